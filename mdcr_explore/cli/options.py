"""Options that several verbs take."""

from pathlib import Path
from typing import Annotated, Any

import typer

from mdcr_explore.errors import MdcrError

STANDARD_OUTPUT = Path("-")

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
Output = Annotated[Path, typer.Option("-o", "--output", help="The file to write, or - for standard output.")]
OneDialogue = Annotated[
    str | None, typer.Option(help="The dialogue; by default the one that the app opens on.")
]
ShownRuns = Annotated[list[str] | None, typer.Option("--run", help="A run to show; may be repeated.")]


def output_path(what: str) -> Any:
    """`-o` for an export that cannot go to standard output."""

    def checked(path: Path) -> Path:
        if path == STANDARD_OUTPUT:
            raise MdcrError(f"This export cannot go to standard output. Name {what} with -o.")
        return path

    return typer.Option("-o", "--output", help=f"Where to write: {what}.", callback=checked)


def refuse_together(option: str, value: object, **others: object) -> None:
    for other, other_value in others.items():
        if value is not None and other_value is not None:
            raise MdcrError(f"--{other} cannot be used with {option}.")


Dialogues = Annotated[
    list[str] | None, typer.Option("--dialogue", help="Only this dialogue; may be repeated.")
]
