"""The facets by which a box run's cases can be sliced, and the cost of each cause of error."""

import pandas as pd

from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.analysis.boxes.scoring import STATUSES
from mdcr_explore.analysis.facets import BLOCK_BINS, Bins
from mdcr_explore.analysis.measure import Measure
from mdcr_explore.analysis.slicing import (
    DIALOGUE_FACETS,
    DISCOURSE,
    DISTANCE,
    FORM,
    SPEAKER,
    WORDING_FACETS,
    Facet,
)

_SHARE_BINS = Bins((0.05, 0.25, 0.5), ("under 5%", "5-25%", "25-50%", "50%+"))
TARGET_FACETS = {
    "blocks": Facet("Gold blocks", "n_blocks", BLOCK_BINS),
    "hidden": Facet("Hidden by other blocks", "hidden_share", _SHARE_BINS),
    "cut_off": Facet("Cut off by the edge", "cut_off_share", _SHARE_BINS),
    "camera": Facet(
        "Distance from the camera", "camera_distance", Bins((2, 4, 7), ("under 2", "2-4", "4-7", "7+"))
    ),
    "distractors": Facet(
        "Distractors", "distractors", Bins((1, 4, 10, 20), ("0", "1-3", "4-9", "10-19", "20+"))
    ),
    "same_colour": Facet(
        "Same-colour distractors",
        "same_colour_distractors",
        Bins((1, 3, 6, 11), ("0", "1-2", "3-5", "6-10", "11+")),
    ),
    "gold_fault": Facet("Gold box fault", "gold_fault", values=("none", "hidden", "inflated")),
    "form": FORM,
    "givenness": Facet("New, old or bridging", "givenness", values=("new", "old", "bridging", "other")),
    "distance": DISTANCE,
    "ambiguity": Facet("Ambiguity", "ambiguity", values=("ambiguous", "unambiguous")),
    "speaker": SPEAKER,
    "act": Facet("Dialogue act", "dialogue_act"),
    "discourse": DISCOURSE,
}
FACETS = {
    "diagnosis": Facet("Cause", "diagnosis", values=tuple(DIAGNOSES)),
    **TARGET_FACETS,
    **WORDING_FACETS,
    "status": Facet("Answer", "status", values=STATUSES),
    **DIALOGUE_FACETS,
}
FACETS_WITHOUT_A_RUN = TARGET_FACETS | WORDING_FACETS | DIALOGUE_FACETS


MIOU = Measure(
    title="mIoU",
    column="iou",
    mean="miou",
    unit="targets",
    higher_is_better=True,
    searched_facets=TARGET_FACETS,
    smallest_slice=15,
)


def cost_by_cause(cases: pd.DataFrame) -> pd.DataFrame:
    """Returns the mIoU that is lost to each cause. The costs and the run's mIoU add up to 1."""
    lost = (1 - cases["iou"]).groupby(cases["diagnosis"])
    costs = pd.DataFrame({"targets": lost.size(), "cost": lost.sum() / len(cases)})
    return costs.sort_values("cost", ascending=False).reset_index()
