"""The verbs that print a leaderboard and a comparison. pandas is imported only where it is needed."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mdcr_explore.analysis.boxes.scoring import STATUSES
from mdcr_explore.cli.options import Filters, Gold
from mdcr_explore.cli.output import Format, current_snapshot, print_rows, say
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

if TYPE_CHECKING:
    import pandas as pd

_Subset = Annotated[
    Literal["all", "paper", "concrete"], typer.Option(help="`paper` is for boxes, and `concrete` for links.")
]
_Singletons = Annotated[bool, typer.Option("--singletons", help="Score clusters of one mention too.")]
_Threshold = Annotated[float | None, typer.Option(help="Score boxes at this confidence, not the runs' own.")]
_Format = Annotated[Literal["table", "csv", "json", "latex"], typer.Option("--format")]


def score(
    runs: Annotated[list[str] | None, typer.Argument(help="By default every run of the task.")] = None,
    task: Annotated[
        Literal["boxes", "links"] | None,
        typer.Option(help="By default that of the runs named, or else boxes."),
    ] = None,
    subset: _Subset = "all",
    singletons: _Singletons = False,
    output_format: _Format = "table",
    threshold: _Threshold = None,
) -> None:
    """Print the leaderboard."""
    from mdcr_explore.export.leaderboard import fitted_notes
    from mdcr_explore.export.link_leaderboard import NO_RUNS
    from mdcr_explore.reports.task_board import task_board, task_of

    snapshot = current_snapshot()
    chosen = task_of(snapshot, runs or [], task)
    board = task_board(snapshot, chosen, runs or [], subset, threshold, singletons)
    if board.empty:
        say(NO_RUNS)
    if output_format == "csv" or output_format == "json":
        _print_table(board, output_format)
    elif chosen != LINKS:
        _print_boxes(snapshot, board, subset, as_latex=output_format == "latex")
    elif not board.empty:
        _print_links(snapshot, board, as_latex=output_format == "latex")
    for note in fitted_notes(snapshot, board["run"]):
        say(note)
    if snapshot.link_runs and not (runs or task):
        say("These are the box runs. `score --task links` scores the links runs.")


def compare(
    runs: Annotated[
        list[str], typer.Argument(help="Two or more runs or groups; each is compared with the first.")
    ],
    metric: Annotated[
        list[str] | None,
        typer.Option(help="A column of `score`, by default miou or conll_f1; may be repeated."),
    ] = None,
    filters: Filters = None,
    gold: Gold = None,
    subset: _Subset = "all",
    singletons: _Singletons = False,
    threshold: _Threshold = None,
    output_format: _Format = "table",
) -> None:
    """Print paired differences, with intervals and p-values."""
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
        _print_table(wording.readable(scope, table))
        print("", *wording.notes(scope, table), sep="\n")
    else:
        _print_table(table, output_format)


def _print_boxes(snapshot: Snapshot, board: "pd.DataFrame", subset: str, as_latex: bool) -> None:
    from mdcr_explore.analysis.boxes.summary import METRIC_GROUPS, METRICS
    from mdcr_explore.export import leaderboard as wording
    from mdcr_explore.reports.leaderboard import block_ceiling

    if as_latex:
        print(*(wording.latex(snapshot, board, metrics) for metrics in METRIC_GROUPS.values()), sep="\n")
        return
    tables = {title: wording.readable(board, metrics) for title, metrics in METRIC_GROUPS.items()}
    tables["Answers"] = board[["run", "targets", *STATUSES, "clipped", "threshold"]]
    tables["Reported in the paper, on all 101 dialogues (not runs)"] = wording.reported_figures()
    for title, table in tables.items():
        print(title)
        _print_table(table)
        if title == "Blocks":
            ceilings = (
                f"{METRICS[m]} {wording.percent(e.mean)}" for m, e in block_ceiling(snapshot, subset).items()
            )
            print(f"Ceiling, for a perfect merged box: {', '.join(ceilings)}")
            for note in wording.block_notes(board, METRIC_GROUPS[title]):
                print(note)
        print()
    print(wording.FOOTNOTE)


def _print_links(snapshot: Snapshot, board: "pd.DataFrame", as_latex: bool) -> None:
    from mdcr_explore.export import link_leaderboard as wording

    groups = wording.groups_with_scores(board)
    if as_latex:
        print(*(wording.latex(snapshot, board, metrics) for metrics in groups.values()), sep="\n")
        return
    for title, metrics in groups.items():
        print(title)
        _print_table(wording.readable(board, metrics))
        print()
    print(*wording.notes(board), sep="\n")


def _print_table(table: "pd.DataFrame", output_format: Format = "table") -> None:
    from mdcr_explore.export.tables import dataframe_rows

    print_rows(list(table.columns), dataframe_rows(table), output_format)
