"""Every run's metrics, with intervals and coverage."""

from collections.abc import Mapping, Sequence
from functools import partial

import pandas as pd

from mdcr_explore.analysis.bootstrap import Estimate, estimate_columns
from mdcr_explore.analysis.boxes.scoring import Score
from mdcr_explore.analysis.boxes.summary import METRIC_GROUPS, summarise
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.scores import scores_at
from mdcr_explore.runs.boxes.conversion import check_threshold
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

SUBSETS = {"all": "All targets", "paper": "The paper's subset"}


def leaderboard(
    snapshot: Snapshot,
    runs: Sequence[str] | None = None,
    subset: str = "all",
    thresholds: Mapping[str, float] | None = None,
) -> pd.DataFrame:
    """One row for each run, best mIoU first. `thresholds` overrides runs' own, without storing anything."""
    if subset not in SUBSETS:
        raise MdcrError(f"There is no subset '{subset}'. Subsets: {', '.join(SUBSETS)}.")
    rows = []
    for name in dict.fromkeys(runs or snapshot.box_runs):
        info = snapshot.box_runs.named(name)
        threshold = (thresholds or {}).get(name, info.threshold)
        check_threshold(threshold)
        summary = snapshot.remember(
            ("summary", name, subset, threshold), partial(_summary, snapshot, name, subset, threshold)
        )
        about = {"threshold": threshold, "uses_world_state": info.uses_world_state, "images": info.images}
        rows.append({"run": name, "subset": subset, **summary, **about})
    return pd.DataFrame(rows).sort_values("miou", ascending=False, kind="stable", ignore_index=True)


def block_ceiling(snapshot: Snapshot, subset: str = "all") -> dict[str, Estimate]:
    """What a perfect merged box scores at block level."""
    targets = in_subset(snapshot.tables.dataframe(QUERIES["ceilings"]), subset)
    estimates = estimate_columns(targets.filter(like="ceiling_").astype(float), targets["dialogue_id"])
    return dict(zip(METRIC_GROUPS["Blocks"], estimates, strict=True))


def in_subset(targets: pd.DataFrame, subset: str) -> pd.DataFrame:
    return targets[targets["in_paper_subset"]] if subset == "paper" else targets


def _summary(snapshot: Snapshot, run: str, subset: str, threshold: float) -> dict[str, float]:
    if threshold == snapshot.runs[run].threshold:
        scores = snapshot.tables.dataframe(QUERIES["run_scores"], {"run": run})
    else:
        rescored = pd.DataFrame(scores_at(snapshot, run, threshold), columns=list(Score._fields))
        scores = rescored.merge(snapshot.tables.dataframe(QUERIES["subset_flags"]))
    return summarise(in_subset(scores, subset))
