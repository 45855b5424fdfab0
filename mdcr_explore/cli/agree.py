"""The verb that measures agreement between coders."""

from typing import Annotated

import typer

from mdcr_explore.analysis.agreement import Agreement
from mdcr_explore.cli.messages import say
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import PrintFormat
from mdcr_explore.cli.output import print_rows
from mdcr_explore.store.workspace import Workspace


def agree(
    first: Annotated[str, typer.Argument(help="A coder's name, or `published` for the corpus's own gold.")],
    second: Annotated[str, typer.Argument(help="Another coder's name, or `published`.")],
    output_format: PrintFormat = "table",
) -> None:
    """Measure how well two coders agree.

    Only the mentions for which both have chosen blocks are compared.
    """
    from mdcr_explore.reports.agreement import compare_coders

    comparison = compare_coders(Workspace(), current_snapshot(), first, second)
    print_rows(Agreement._fields, [comparison.agreement], output_format)
    for note in comparison.notes:
        say(note)
