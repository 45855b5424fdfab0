"""The `compare` verb."""

from typing import TYPE_CHECKING, Annotated

import typer

from mdcr_explore.cli.messages import say
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import Filters, Gold
from mdcr_explore.cli.output import print_table
from mdcr_explore.cli.score_options import ScoreFormat, Singletons, Subset, Threshold
from mdcr_explore.store.workspace import Workspace

if TYPE_CHECKING:
    pass


def compare(
    runs: Annotated[
        list[str],
        typer.Argument(help="Two or more runs or groups. The first is compared with each of the others."),
    ],
    metric: Annotated[
        list[str] | None,
        typer.Option(
            metavar="METRIC",
            help="The metric to compare, named as in `score --format csv`. By default, miou or conll_f1. May "
            "be repeated.",
        ),
    ] = None,
    filters: Filters = None,
    gold: Gold = None,
    subset: Subset = "all",
    singletons: Singletons = False,
    threshold: Threshold = None,
    output_format: ScoreFormat = "table",
) -> None:
    """Test whether one run scores better than another.

    Prints the first run's score minus each other's, with a 95% interval and a p-value.
    """
    from mdcr_explore.export import comparison as wording
    from mdcr_explore.reports.comparison import comparison
    from mdcr_explore.reports.scope import scope_of

    scope = scope_of(
        Workspace(),
        current_snapshot(gold),
        runs,
        subset=subset,
        singletons=singletons,
        threshold=threshold,
        filters=filters or (),
    )
    table = comparison(scope, runs, metric or ())
    if output_format == "latex":
        print(wording.latex(scope, table), end="")
    elif output_format == "table":
        print_table(wording.readable(scope, table))
        print("", *wording.notes(scope, table), sep="\n")
    else:
        print_table(table, output_format)
    if output_format != "table":
        for note in wording.cautions(scope, table):
            say(note)
