"""Scoring and comparing runs."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from mdcr_explore.api.base import OnWorkspace, listed, warn
from mdcr_explore.arguments import checked
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.board_figure import write_board_figure
from mdcr_explore.export.comparison import cautions
from mdcr_explore.export.leaderboard import unasked_notes
from mdcr_explore.export.score_notes import mixed_group_notes
from mdcr_explore.files import expanded
from mdcr_explore.reports.comparison import comparison
from mdcr_explore.reports.scope import scope_of
from mdcr_explore.reports.task_board import task_board


class ScoreMethods(OnWorkspace):
    @checked
    def score(
        self,
        *runs: str,
        task: str | None = None,
        subset: str = "all",
        singletons: bool = False,
        threshold: float | None = None,
        filters: str | Sequence[str] = (),
        gold: str | None = None,
        by_group: bool = False,
        figure: str | Path | None = None,
        metric: str | None = None,
    ) -> pd.DataFrame:
        """Scores the named runs or groups, or every run of a task, best first.

        Each metric has the bounds `_low` and `_high`.

        `task` is "boxes" or "links", and defaults to the first named run's, or to boxes. `by_group` gives each
        group's mean, with `_sd`. With a coder's `gold`, the `published_` columns have the scores on the published
        gold. `figure` is a .pdf, .svg or .png file to draw `metric` in.

        >>> board = explorer.score("whole-image", "last-placed")
        >>> board["run"].tolist()
        ['last-placed', 'whole-image']
        """
        if metric and not figure:
            raise MdcrError("score: metric chooses what figure draws, so give figure too.")
        snapshot = self._snapshot(gold)
        scope = scope_of(
            self._workspace,
            snapshot,
            runs,
            task=task,
            subset=subset,
            singletons=singletons,
            threshold=threshold,
            filters=listed(filters),
        )
        board = task_board(scope, runs, by_group)
        warn([*snapshot.damaged_runs, *unasked_notes(board), *mixed_group_notes(scope, board.entrants)])
        if figure:
            write_board_figure(board, metric, expanded(figure))
        return board.table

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
        """Compares the first run or group with each of the others.

        Each row has the `difference` (first minus other), its bounds `low` and `high`, `p_value`, `wins`, `ties`
        and `losses`.

        `metric` is one or several of `score`'s columns, by default mIoU or CoNLL F1. With several rows,
        `p_corrected` has Holm's correction.

        >>> row = explorer.compare("last-placed", "whole-image", metric="acc_50").iloc[0]
        >>> bool(row["low"] <= row["difference"] <= row["high"]), int(row["wins"] + row["ties"] + row["losses"])
        (True, 137)
        """
        scope = scope_of(
            self._workspace,
            self._snapshot(gold),
            runs,
            subset=subset,
            singletons=singletons,
            threshold=threshold,
            filters=listed(filters),
        )
        table = comparison(scope, runs, listed(metric or ()))
        warn(cautions(scope, table))
        return table
