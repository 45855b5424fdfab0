"""Summarises the scores of targets as the leaderboard's row for a run or a group of runs."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mdcr_explore.analysis.bootstrap import estimate_columns
from mdcr_explore.analysis.boxes.metrics import IOU_THRESHOLDS
from mdcr_explore.analysis.boxes.scoring import STATUSES

METRICS = {
    "miou": "mIoU",
    "acc_25": "Acc@0.25",
    "acc_50": "Acc@0.5",
    "acc_75": "Acc@0.75",
    "grec_miou": "GREC mIoU",
    "f1_25": "F1@0.25",
    "f1_50": "F1@0.5",
    "f1_75": "F1@0.75",
    "grefcoco_pr": "Pr@(F1=1)",
    "block_precision": "Block precision",
    "block_recall": "Block recall",
    "block_f1": "Block F1",
}
METRIC_GROUPS = {
    "REC": ("miou", "acc_25", "acc_50", "acc_75"),
    "GREC": ("grec_miou", "f1_25", "f1_50", "f1_75", "grefcoco_pr"),
    "Blocks": ("block_precision", "block_recall", "block_f1"),
}
METRIC_OF_COLUMN = {"iou": "miou", "grec_iou": "grec_miou", "grefcoco_exact": "grefcoco_pr"}
"""Maps a column of the `scores` table to its metric, where their names differ."""

_TARGET = ["dialogue_id", "mention_id"]


def with_metrics(scores: pd.DataFrame) -> pd.DataFrame:
    """Gives rows of the `scores` table a numeric column for every metric, named as in `METRICS`."""
    accuracies = {f"acc_{round(t * 100)}": scores["iou"] > t for t in IOU_THRESHOLDS}
    return scores.rename(columns=METRIC_OF_COLUMN).assign(**accuracies).astype(dict.fromkeys(METRICS, float))


def on_shared_targets(tables: Sequence[pd.DataFrame]) -> list[pd.DataFrame]:
    """Keeps each run's rows for the targets that all of the runs were asked about, in the same order."""
    shared = tables[0][_TARGET]
    for table in tables[1:]:
        shared = shared.merge(table[_TARGET])
    return [shared.merge(table) for table in tables]


def summarise(scores: pd.DataFrame, unasked: int = 0) -> dict[str, float]:
    """Returns each metric with its `_low` and `_high` bounds, the count of each status, and the coverage.

    `scores` must come from `with_metrics`.
    """
    estimates = estimate_columns(scores[list(METRICS)], scores["dialogue_id"])
    found = scores["status"].value_counts()
    counts = {status: int(found.get(status, 0)) for status in STATUSES}
    coverage = counts["answered"] / max(len(scores) + unasked, 1)
    row: dict[str, float] = {"targets": len(scores), "coverage": coverage}
    for metric, estimate in zip(METRICS, estimates, strict=True):
        row |= estimate.columns(metric)
    return (
        row
        | counts
        | {"clipped": int(scores["clipped"].sum()), "block_targets": int(scores["block_f1"].count())}
    )


def summarise_group(runs: Sequence[pd.DataFrame], n_targets: int) -> dict[str, float]:
    """Returns each metric's mean over the runs, its `_sd` between them, and the bounds of the mean.

    Only the targets that every run was asked about are scored. Coverage is a share of all `n_targets`.
    """
    tables = on_shared_targets(runs)
    values = np.stack([table[list(METRICS)].to_numpy(float) for table in tables])
    estimates = estimate_columns(values.mean(axis=0), tables[0]["dialogue_id"])
    answered = float(np.mean([(table["status"] == "answered").sum() for table in tables]))
    row: dict[str, float] = {"targets": len(tables[0]), "coverage": answered / max(n_targets, 1)}
    by_run = pd.DataFrame([table[list(METRICS)].mean() for table in tables])
    for metric, estimate in zip(METRICS, estimates, strict=True):
        row |= estimate.group_columns(metric, by_run[metric])
    return row | {"block_targets": int(tables[0]["block_f1"].count())}
