"""Computes the metrics of box runs, with intervals and coverage."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import Any

import pandas as pd

from mdcr_explore.analysis.bootstrap import Estimate, estimate_columns
from mdcr_explore.analysis.boxes.scoring import Score
from mdcr_explore.analysis.boxes.summary import METRIC_GROUPS, summarise, with_metrics
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.scores import scores_at
from mdcr_explore.runs.boxes.conversion import check_threshold
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

SUBSETS = {"all": "All targets", "paper": "The paper's subset"}

Targets = frozenset[tuple[str, str]] | None
"""The dialogue and mention ids of the targets that pass some filters, or None for all targets."""


def leaderboard(
    snapshot: Snapshot,
    runs: Sequence[str] | None = None,
    subset: str = "all",
    thresholds: Mapping[str, float] | None = None,
    targets: Targets = None,
) -> pd.DataFrame:
    """Returns a row for each run, best mIoU first. `thresholds` overrides the runs' own, and nothing is stored."""
    check_subset(subset)
    rows = []
    for name in dict.fromkeys(runs or snapshot.box_runs):
        info = snapshot.box_runs.named(name)
        which = name, subset, (threshold := (thresholds or {}).get(name, info.threshold)), targets
        summary = snapshot.remember(("summary", *which), partial(_summary, snapshot, *which))
        about = {"threshold": threshold, "uses_world_state": info.uses_world_state, "images": info.images}
        rows.append({"run": name, "subset": subset, **summary, **about})
    return pd.DataFrame(rows).sort_values("miou", ascending=False, kind="stable", ignore_index=True)


def check_subset(subset: str) -> None:
    if subset not in SUBSETS:
        raise MdcrError(f"There is no subset '{subset}'. Subsets: {', '.join(SUBSETS)}.")


def target_scores(
    snapshot: Snapshot, run: str, subset: str, threshold: float, targets: Targets = None
) -> pd.DataFrame:
    """Returns a row for each target that the run was asked about, with a column for each metric."""
    check_threshold(threshold)
    if threshold == snapshot.box_runs.named(run).threshold:
        of_all_runs, rows = _stored_scores(snapshot)
        scores = of_all_runs.iloc[rows.get(run, [])]
    else:
        scores = snapshot.remember(("rescored", run, threshold), partial(_rescored, snapshot, run, threshold))
    return _among(in_subset(scores, subset), targets)


def count_targets(snapshot: Snapshot, subset: str, targets: Targets = None) -> int:
    return len(_among(in_subset(_all_targets(snapshot), subset), targets))


def block_ceiling(snapshot: Snapshot, subset: str = "all", targets: Targets = None) -> dict[str, Estimate]:
    """Estimates the block metrics of a model that always gives the perfect merged box."""
    chosen = _among(in_subset(_all_targets(snapshot), subset), targets)
    estimates = estimate_columns(chosen.filter(like="ceiling_").astype(float), chosen["dialogue_id"])
    return dict(zip(METRIC_GROUPS["Blocks"], estimates, strict=True))


def in_subset(targets: pd.DataFrame, subset: str) -> pd.DataFrame:
    return targets[targets["in_paper_subset"]] if subset == "paper" else targets


def _among(table: pd.DataFrame, targets: Targets) -> pd.DataFrame:
    if targets is None:
        return table
    keys = zip(table["dialogue_id"].tolist(), table["mention_id"].tolist(), strict=True)
    return table.loc[[key in targets for key in keys]]


def _all_targets(snapshot: Snapshot) -> pd.DataFrame:
    return snapshot.remember("ceilings", lambda: snapshot.tables.dataframe(QUERIES["ceilings"]))


def _stored_scores(snapshot: Snapshot) -> tuple[pd.DataFrame, Mapping[Hashable, Any]]:
    """Returns all runs' scores, and the row numbers of each run. One query is much quicker than one for each run."""

    def load() -> tuple[pd.DataFrame, Mapping[Hashable, Any]]:
        scores = with_metrics(snapshot.tables.long_dataframe(QUERIES["run_scores"]))
        return scores, scores.groupby("run").indices

    return snapshot.remember("run scores", load)


def _rescored(snapshot: Snapshot, run: str, threshold: float) -> pd.DataFrame:
    scores = pd.DataFrame(scores_at(snapshot, run, threshold), columns=list(Score._fields))
    return with_metrics(scores.merge(_all_targets(snapshot)))


def _summary(
    snapshot: Snapshot, run: str, subset: str, threshold: float, targets: Targets
) -> dict[str, float]:
    scores = target_scores(snapshot, run, subset, threshold, targets)
    if not snapshot.correction:
        return summarise(scores)
    unasked = count_targets(snapshot, subset, targets) - len(scores)
    return {"targets": len(scores), "unasked": unasked} | summarise(scores, unasked)
