"""The ways to cut a run's cases, and what each cut shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from mdcr_explore.analysis.bootstrap import Estimate, estimate
from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.analysis.boxes.scoring import STATUSES
from mdcr_explore.analysis.facets import BLOCK_BINS, DISTANCE_BINS, Bins

SMALLEST_SLICE_TARGETS = 15
SMALLEST_SLICE_DIALOGUES = 5
NOT_KNOWN = "n/a"


class Facet(NamedTuple):
    title: str
    column: str
    bins: Bins | None = None
    values: tuple[str, ...] = ()
    """With no bins, the values that any corpus may have. Empty where the corpus makes up its own."""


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
    "form": Facet("Form", "form", values=("pronoun", "demonstrative", "here", "full phrase")),
    "givenness": Facet("New, old or bridging", "givenness", values=("new", "old", "bridging", "other")),
    "distance": Facet("Utterances to the antecedent", "antecedent_distance", DISTANCE_BINS),
    "ambiguity": Facet("Ambiguity", "ambiguity", values=("ambiguous", "unambiguous")),
    "speaker": Facet("Speaker", "speaker", values=("architect", "builder")),
    "act": Facet("Dialogue act", "dialogue_act"),
}
FACETS = {
    "diagnosis": Facet("Cause", "diagnosis", values=tuple(DIAGNOSES)),
    **TARGET_FACETS,
    "status": Facet("Answer", "status", values=STATUSES),
    "dialogue": Facet("Dialogue", "dialogue_id"),
}


def facet_values(cases: pd.DataFrame) -> pd.DataFrame:
    """For each case, its value of each facet, as ordered categories."""
    columns = {}
    for name, facet in FACETS.items():
        values = cases[facet.column]
        if facet.bins:
            binned = pd.cut(
                values.astype(float),
                [-np.inf, *facet.bins.edges, np.inf],
                right=False,
                labels=facet.bins.names,
            )
            columns[name] = (
                binned.cat.add_categories(NOT_KNOWN).fillna(NOT_KNOWN).cat.remove_unused_categories()
            )
        else:
            columns[name] = values.astype(object).fillna(NOT_KNOWN).astype(str).astype("category")
    return pd.DataFrame(columns, index=cases.index)


def group_filters(filters: Sequence[str]) -> dict[str, list[str]]:
    """`facet:value` texts by facet. Values of one facet are alternatives; facets narrow each other."""
    groups: dict[str, list[str]] = {}
    for text in filters:
        name, _, value = text.partition(":")
        groups.setdefault(name, []).append(value)
    return groups


def slice_by(cases: pd.DataFrame, values: "pd.Series[str]") -> pd.DataFrame:
    """Targets, dialogues and mIoU with its interval, for each value."""
    rows = [
        (value, len(group), group["dialogue_id"].nunique(), *estimate(group["iou"], group["dialogue_id"]))
        for value, group in cases[["iou", "dialogue_id"]].groupby(values, observed=True)
    ]
    return pd.DataFrame(rows, columns=["value", "targets", "dialogues", "miou", "low", "high"])


def worst_slices(cases: pd.DataFrame, facets: pd.DataFrame) -> pd.DataFrame:
    """Slices below the mean of all the cases, worst first, without those too small to mean anything."""
    slices = pd.concat([slice_by(cases, facets[name]).assign(facet=name) for name in TARGET_FACETS])
    large = (slices["targets"] >= SMALLEST_SLICE_TARGETS) & (slices["dialogues"] >= SMALLEST_SLICE_DIALOGUES)
    worse = (slices["miou"] < cases["iou"].mean()) & (slices["targets"] < len(cases))
    kept: pd.DataFrame = slices[large & worse & (slices["value"] != NOT_KNOWN)]
    return kept.sort_values("miou", ignore_index=True)


def cost_by_cause(cases: pd.DataFrame) -> pd.DataFrame:
    """The mIoU that each cause loses. The costs and the mIoU add up to 1."""
    lost = (1 - cases["iou"]).groupby(cases["diagnosis"])
    costs = pd.DataFrame({"targets": lost.size(), "cost": lost.sum() / len(cases)})
    return costs.sort_values("cost", ascending=False).reset_index()


class Comparison(NamedTuple):
    difference: Estimate
    outcomes: Mapping[str, int]


TIE_WITHIN_IOU = 0.01
OUTCOMES = ("win", "tie", "loss")


def outcomes_of(first: "pd.Series[float]", second: "pd.Series[float]") -> "pd.Series[str]":
    gap = first - second
    return pd.Series(
        np.select([gap > TIE_WITHIN_IOU, gap < -TIE_WITHIN_IOU], ["win", "loss"], "tie"), first.index
    )


def compare(first: "pd.Series[float]", second: "pd.Series[float]", dialogues: "pd.Series[str]") -> Comparison:
    """Paired: each resample of dialogues is applied to the differences, target by target."""
    outcomes = outcomes_of(first, second)
    return Comparison(
        estimate(first - second, dialogues), {name: int((outcomes == name).sum()) for name in OUTCOMES}
    )
