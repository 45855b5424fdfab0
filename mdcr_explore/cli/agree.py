"""The verb that measures agreement between coders."""

from typing import Annotated

import typer

from mdcr_explore.analysis.agreement import Agreement
from mdcr_explore.cli.messages import say
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.output import Format, print_rows
from mdcr_explore.store.workspace import Workspace


def agree(
    first: Annotated[str, typer.Argument(help="A coder, or `published` for the corpus's own gold.")],
    second: Annotated[str, typer.Argument(help="Another.")],
    output_format: Annotated[Format, typer.Option("--format")] = "table",
) -> None:
    """Print how far two coders agree, on the mentions whose blocks both decided."""
    from mdcr_explore.reports.agreement import compare_coders

    comparison = compare_coders(Workspace(), current_snapshot(), first, second)
    print_rows(Agreement._fields, [comparison.agreement], output_format)
    for note in comparison.notes:
        say(note)
