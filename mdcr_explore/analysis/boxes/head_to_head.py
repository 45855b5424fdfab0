"""Compares two box runs target by target."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from mdcr_explore.analysis.bootstrap import Estimate, estimate
from mdcr_explore.analysis.slicing import OUTCOMES

TIE_WITHIN_IOU = 0.01


class Comparison(NamedTuple):
    difference: Estimate
    outcomes: Mapping[str, int]


def outcomes_of(first: "pd.Series[float]", second: "pd.Series[float]") -> "pd.Series[str]":
    gap = first - second
    return pd.Series(
        np.select([gap > TIE_WITHIN_IOU, gap < -TIE_WITHIN_IOU], ["win", "loss"], "tie"), first.index
    )


def compare(first: "pd.Series[float]", second: "pd.Series[float]", dialogues: "pd.Series[str]") -> Comparison:
    """Estimates the mean of `first` minus `second`, target by target, and counts wins, ties and losses."""
    outcomes = outcomes_of(first, second)
    return Comparison(
        estimate(first - second, dialogues), {name: int((outcomes == name).sum()) for name in OUTCOMES}
    )
