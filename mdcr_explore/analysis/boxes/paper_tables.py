"""The paper's Tables 4 and 5 for any run, beside the published values."""

import numpy as np
import pandas as pd

from mdcr_explore.analysis import published
from mdcr_explore.analysis.boxes.diagnosis import CORRECT_ABOVE_IOU

MOST_BLOCKS_CORRELATED = 10
OUR_MEASURES = {
    "hidden_share": "Share hidden by other blocks",
    "cut_off_share": "Share cut off by the edge",
    "camera_distance": "Distance from the camera",
    "distractors": "Visible distractors",
    "same_colour_distractors": "Same-colour distractors",
    "antecedent_distance": "Utterances to the antecedent",
}


def by_block_count(cases: pd.DataFrame) -> pd.DataFrame:
    """Reproduces Table 4: mIoU and Acc@0.5 by the number of gold blocks, in percent."""
    groups = cases["iou"].groupby(cases["n_blocks"])
    correct = (cases["iou"] > CORRECT_ABOVE_IOU).groupby(cases["n_blocks"])
    ours = pd.DataFrame(
        {"Targets": groups.size(), "mIoU": groups.mean() * 100, "Acc@0.5": correct.mean() * 100}
    )
    theirs = pd.DataFrame.from_dict(
        published.TABLE_4, orient="index", columns=["Paper mIoU", "Paper Acc@0.5", "Paper targets"]
    )
    table = ours.join(theirs, how="outer").astype({"Targets": "Int64", "Paper targets": "Int64"})
    return table.rename_axis("Blocks").reset_index()


def correlations(cases: pd.DataFrame) -> pd.DataFrame:
    """Reproduces Table 5 by the rules of the authors' notebook, and adds rows for our own measures."""
    kept = cases[(cases["status"] == "answered") & (cases["n_blocks"] <= MOST_BLOCKS_CORRELATED)]
    blocks, added, removed = kept["n_blocks"], kept["add_actions"], kept["remove_actions"]
    architect, builder = kept["architect_utterances"], kept["builder_utterances"] + added + removed
    scene = added - removed + 1
    theirs = (
        *(blocks, scene, blocks / scene.where(scene > 0), scene - blocks),
        (kept["x2"] - kept["x1"]) * (kept["y2"] - kept["y1"]),
        *(architect + builder, architect, builder, removed, added),
    )
    measures = dict(zip(published.TABLE_5, theirs, strict=True))
    measures |= {title: kept[column] for column, title in OUR_MEASURES.items()}
    rows = [
        (
            title,
            int(values.count()),
            _pearson(values.astype(float), kept["iou"]),
            published.TABLE_5.get(title),
        )
        for title, values in measures.items()
    ]
    return pd.DataFrame(rows, columns=["Measure", "Targets", "Pearson", "Paper"])


def _pearson(values: "pd.Series[float]", ious: "pd.Series[float]") -> float:
    known = values.notna()
    varies = known.sum() > 2 and values.nunique() > 1 and ious[known].nunique() > 1
    return float(values.corr(ious)) if varies else np.nan
