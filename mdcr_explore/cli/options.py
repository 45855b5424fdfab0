"""Options that several verbs take."""

from typing import Annotated

import typer

Gold = Annotated[
    str | None, typer.Option(metavar="CODER", help="Lay this coder's decisions over the published gold.")
]
Filters = Annotated[
    list[str] | None,
    typer.Option(
        "--filter",
        help="Only the targets that pass this filter, as form:pronoun or saved:NAME; may be repeated.",
    ),
]
Group = Annotated[str | None, typer.Option(help="Put the run in this group, as one of several seeds.")]
