"""The leaderboard of whichever task was asked for."""

from collections.abc import Sequence

import pandas as pd

from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.leaderboard import leaderboard
from mdcr_explore.reports.link_scores import link_leaderboard
from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.store.snapshot import Snapshot


def task_of(snapshot: Snapshot, runs: Sequence[str], task: str | None) -> str:
    """Unless it is stated, the task is that of the first run named, or else boxes."""
    if task not in (None, BOXES, LINKS):
        raise MdcrError(f"There is no task '{task}'. Tasks: {BOXES}, {LINKS}.")
    return task or (snapshot.runs.named(runs[0]).task if runs else BOXES)


def task_board(
    snapshot: Snapshot, task: str, runs: Sequence[str], subset: str, threshold: float | None, singletons: bool
) -> pd.DataFrame:
    if task == LINKS:
        if threshold is not None:
            raise MdcrError("Links have no confidences, so they are scored with no threshold.")
        return link_leaderboard(snapshot, runs, subset, singletons)
    if singletons or subset == "concrete":
        option = "Singletons are" if singletons else "The subset 'concrete' is"
        raise MdcrError(f"{option} for links only. Name a links run, or the task links.")
    return leaderboard(
        snapshot, runs, subset, None if threshold is None else dict.fromkeys(snapshot.runs, threshold)
    )
