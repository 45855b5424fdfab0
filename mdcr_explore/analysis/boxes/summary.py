"""From one run's scores, target by target, to its row of the leaderboard."""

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


def summarise(scores: pd.DataFrame) -> dict[str, float]:
    """Every metric with `_low` and `_high` bounds, the count of each status, and coverage."""
    per_target = scores.rename(
        columns={"iou": "miou", "grec_iou": "grec_miou", "grefcoco_exact": "grefcoco_pr"}
    )
    per_target = per_target.assign(**{f"acc_{round(t * 100)}": scores["iou"] > t for t in IOU_THRESHOLDS})
    estimates = estimate_columns(per_target[list(METRICS)].astype(float), scores["dialogue_id"])
    counts = {status: int((scores["status"] == status).sum()) for status in STATUSES}
    row: dict[str, float] = {"targets": len(scores), "coverage": counts["answered"] / max(len(scores), 1)}
    for metric, (mean, low, high) in zip(METRICS, estimates, strict=True):
        row |= {metric: mean, f"{metric}_low": low, f"{metric}_high": high}
    return (
        row
        | counts
        | {"clipped": int(scores["clipped"].sum()), "block_targets": int(scores["block_f1"].count())}
    )
