"""The `sql` verb."""

from typing import Annotated

import typer

from mdcr_explore.cli.messages import say
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import Gold, PrintFormat
from mdcr_explore.cli.output import print_rows
from mdcr_explore.store.console import query_rows
from mdcr_explore.store.query_process import start_early


def sql(
    query: Annotated[str, typer.Argument(help="One SELECT statement, in DuckDB's dialect.")],
    output_format: PrintFormat = "table",
    gold: Gold = None,
) -> None:
    """Query the corpus and the scores with SQL.

    For example: mdcr-explore sql "SELECT text FROM mentions LIMIT 5"
    """
    try:
        start_early()
        print_rows(*query_rows(current_snapshot(gold).tables, query), output_format)
    except KeyboardInterrupt:
        say("The query was interrupted.")
        raise typer.Exit(130) from None
