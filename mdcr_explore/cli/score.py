"""The `score` verb. It imports pandas only when it runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mdcr_explore.analysis.boxes.scoring import STATUSES
from mdcr_explore.cli.messages import say
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import Filters, Gold
from mdcr_explore.cli.output import print_table
from mdcr_explore.cli.score_options import ScoreFormat, Singletons, Subset, Threshold
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.workspace import Workspace

if TYPE_CHECKING:
    from mdcr_explore.reports.task_board import Board


def score(
    runs: Annotated[
        list[str] | None,
        typer.Argument(help="The runs or groups to score. By default, every run of the task."),
    ] = None,
    task: Annotated[
        Literal["boxes", "links"] | None,
        typer.Option(
            help="What to score. By default, the task of the first run named, or boxes if none is named."
        ),
    ] = None,
    subset: Subset = "all",
    singletons: Singletons = False,
    output_format: ScoreFormat = "table",
    threshold: Threshold = None,
    filters: Filters = None,
    gold: Gold = None,
    by_group: Annotated[
        bool,
        typer.Option(
            "--by-group", help="Print a row for each group, with the mean and standard deviation of its runs."
        ),
    ] = False,
    figure: Annotated[
        Path | None, typer.Option(help="Also draw the leaderboard in this .pdf, .svg or .png file.")
    ] = None,
    metric: Annotated[
        str | None,
        typer.Option(metavar="METRIC", help="The metric that --figure draws. By default, miou or conll_f1."),
    ] = None,
) -> None:
    """Print the runs' scores, best first."""
    from mdcr_explore.export.leaderboard import unasked_notes
    from mdcr_explore.export.link_leaderboard import NO_RUNS
    from mdcr_explore.export.score_notes import fitted_notes, mixed_group_notes
    from mdcr_explore.reports.scope import scope_of
    from mdcr_explore.reports.task_board import task_board

    if metric and not figure:
        raise MdcrError("--metric chooses what --figure draws, so give --figure too.")
    snapshot = current_snapshot(gold)
    scope = scope_of(
        Workspace(),
        snapshot,
        runs or (),
        task=task,
        subset=subset,
        singletons=singletons,
        threshold=threshold,
        filters=filters or (),
    )
    board = task_board(scope, runs or (), by_group)
    if not board.entrants:
        say(NO_RUNS)
    if figure:
        from mdcr_explore.export.board_figure import write_board_figure

        write_board_figure(board, metric, figure)
        say(f"Wrote {figure}")
    if output_format == "csv" or output_format == "json":
        print_table(board.table, output_format)
        for note in mixed_group_notes(scope, board.entrants):
            say(note)
    elif scope.task != LINKS:
        _print_boxes(board, as_latex=output_format == "latex")
    elif board.entrants:
        _print_links(board, as_latex=output_format == "latex")
    for note in fitted_notes(snapshot, board.runs) + unasked_notes(board, advise=True):
        say(note)
    if snapshot.link_runs and not (runs or task):
        say("These are the box runs. `score --task links` scores the links runs.")


def _print_boxes(board: "Board", as_latex: bool) -> None:
    from mdcr_explore.analysis.boxes.summary import METRIC_GROUPS, METRICS
    from mdcr_explore.export import leaderboard as wording
    from mdcr_explore.export.score_text import percent

    if as_latex:
        print(*(wording.latex(board, metrics) for metrics in METRIC_GROUPS.values()), sep="\n")
        return
    narrower = {f"{title} published": "published" for title in METRICS.values()}
    tables = {
        title: wording.readable(board, metrics).rename(columns=narrower)
        for title, metrics in METRIC_GROUPS.items()
    }
    counts = ["run", "group", "runs", "targets", "unasked", *STATUSES, "clipped", "threshold"]
    tables["Answers"] = board.table.filter(counts)
    comparable = "" if not board.scope.columns else ", and not comparable with these scores"
    tables[f"Reported in the paper, on all 101 dialogues (not runs{comparable})"] = wording.reported_figures()
    for title, table in tables.items():
        print(title)
        print_table(table)
        if title == "Blocks":
            ceiling = wording.ceiling_row(board)
            ceilings = (f"{METRICS[metric]} {percent(ceiling[metric])}" for metric in METRIC_GROUPS[title])
            print(f"Ceiling, for a perfect merged box: {', '.join(ceilings)}")
            for note in wording.block_notes(board, METRIC_GROUPS[title]):
                print(note)
        print()
    print(*wording.board_notes(board), wording.FOOTNOTE, sep="\n")


def _print_links(board: "Board", as_latex: bool) -> None:
    from mdcr_explore.export import link_leaderboard as wording

    groups = wording.groups_with_scores(board)
    if as_latex:
        print(*(wording.latex(board, metrics) for metrics in groups.values()), sep="\n")
        return
    for title, metrics in groups.items():
        print(title)
        print_table(wording.readable(board, metrics))
        print()
    print(*wording.notes(board), sep="\n")
