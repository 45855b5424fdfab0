"""The `sql` verb."""

from typing import Annotated

import typer

from mdcr_explore.cli.messages import say
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import Gold
from mdcr_explore.cli.output import Format, print_rows
from mdcr_explore.store.console import query_rows
from mdcr_explore.store.query_process import start_early


def sql(
    query: Annotated[str, typer.Argument(help="A single SELECT.")],
    output_format: Annotated[Format, typer.Option("--format")] = "table",
    gold: Gold = None,
) -> None:
    """Query the tables."""
    try:
        start_early()
        print_rows(*query_rows(current_snapshot(gold).tables, query), output_format)
    except KeyboardInterrupt:
        say("The query was interrupted.")
        raise typer.Exit(130) from None
