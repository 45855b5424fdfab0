"""The time from a run's answers to its row of the leaderboard, with the scores stored and the intervals drawn."""

import time
from statistics import median
from typing import Any

from benchmarks import workspaces
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.reports.scope import Scope
from mdcr_explore.reports.task_board import task_board
from mdcr_explore.runs.run import Run
from mdcr_explore.store.workspace import Workspace

_PAIRS = 7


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
    start = time.perf_counter()
    save_run(workspace, run, replace=True)
    task_board(Scope(open_snapshot(workspace), run.info.task), [run.info.name])
    return time.perf_counter() - start
