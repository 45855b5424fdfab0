"""The cost of scoring a run, and of querying the stored scores."""

import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from benchmarks import workspaces
from benchmarks.bench import MANY_RUNS, Bench
from benchmarks.commands import cost_of
from benchmarks.ratio import Ratio
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.reports.scope import Scope
from mdcr_explore.reports.task_board import task_board
from mdcr_explore.runs.run import Run
from mdcr_explore.store.workspace import Workspace

_PAIRS = 7
_LONG_OUTPUT_CHARACTERS = 20_000


def ratios(bench: Bench) -> Iterator[Ratio]:
    wordy = bench.workspace("wordy", 0, bench.corpus, bench.logs)
    workspaces.add_runs(Workspace(wordy), MANY_RUNS, _LONG_OUTPUT_CHARACTERS)
    # The count goes first, so that nothing has been warmed for it.
    queries = ("SELECT count(*) FROM scores", "SELECT 1")
    pairs = [[cost_of(wordy, "sql", sql) for sql in queries] for _ in range(_PAIRS)]
    counting, trivial = (median(pair[side].seconds for pair in pairs) for side in (0, 1))
    yield Ratio("Counting `scores` / `SELECT 1`", counting, trivial, "s", 1.5)
    yield Ratio("Its peak memory / 400 MB", max(count.megabytes for count, _ in pairs), 400, "MB", 1)

    empty = Workspace(bench.workspace("scored", 0, bench.corpus, bench.logs))
    yield Ratio("Scoring a links run / a box run", *links_and_boxes_seconds(empty), "s", 2)


def links_and_boxes_seconds(workspace: Workspace) -> tuple[float, float]:
    snapshot = open_snapshot(workspace)
    pairs = [
        (
            _seconds(workspace, workspaces.links_run(snapshot, number)),
            _seconds(workspace, workspaces.box_run(snapshot, number)),
        )
        for number in range(_PAIRS)
    ]
    return median(links for links, _ in pairs), median(boxes for _, boxes in pairs)


def _seconds(workspace: Workspace, run: Run[Any]) -> float:
    """From a run's answers to its row of the leaderboard, with the scores stored and the intervals drawn."""
    start = time.perf_counter()
    save_run(workspace, run, replace=True)
    task_board(Scope(open_snapshot(workspace), run.info.task), [run.info.name])
    return time.perf_counter() - start
