"""Scoring and comparing runs."""

import pandas as pd

from mdcr_explore.api.base import OnWorkspace, warn
from mdcr_explore.arguments import checked
from mdcr_explore.reports.task_board import task_board, task_of


class ScoreMethods(OnWorkspace):
    @checked
    def score(
        self,
        *runs: str,
        task: str | None = None,
        subset: str = "all",
        singletons: bool = False,
        threshold: float | None = None,
    ) -> pd.DataFrame:
        """The leaderboard, for these runs or all of a task, best first. Each metric has `_low` and `_high` bounds.

        `task` is "boxes" or "links": by default that of the runs named, or else boxes.

        >>> board = explorer.score("whole-image", "last-placed")
        >>> board["run"].tolist()
        ['last-placed', 'whole-image']
        """
        snapshot = self._now()
        warn(snapshot.damaged_runs)
        return task_board(snapshot, task_of(snapshot, runs, task), runs, subset, threshold, singletons)
