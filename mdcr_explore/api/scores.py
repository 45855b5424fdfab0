"""Scoring and comparing runs."""

from collections.abc import Sequence

import pandas as pd

from mdcr_explore.api.base import OnWorkspace, listed, warn
from mdcr_explore.arguments import checked
from mdcr_explore.reports.comparison import comparison
from mdcr_explore.reports.scope import scope_of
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

    @checked
    def compare(
        self,
        *runs: str,
        metric: str | Sequence[str] | None = None,
        filters: str | Sequence[str] = (),
        gold: str | None = None,
        subset: str = "all",
        singletons: bool = False,
        threshold: float | None = None,
    ) -> pd.DataFrame:
        """The first run or group minus each of the others: `difference`, `low`, `high`, `p_value`, wins and losses.

        `metric` is one or several of `score`'s columns, by default mIoU or CoNLL F1. With several rows,
        `p_corrected` has Holm's correction.

        >>> row = explorer.compare("last-placed", "whole-image", metric="acc_50").iloc[0]
        >>> bool(row["low"] <= row["difference"] <= row["high"]), int(row["wins"] + row["ties"] + row["losses"])
        (True, 137)
        """
        scope = scope_of(
            self._workspace,
            self._now(gold),
            runs,
            subset=subset,
            singletons=singletons,
            threshold=threshold,
            filters=listed(filters),
        )
        return comparison(scope, runs, listed(metric or ()))
