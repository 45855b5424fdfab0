"""Bootstrap intervals. They resample whole dialogues, since the targets of one dialogue are not independent."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

RESAMPLES = 2000
_SEED = 0
_BOUNDS = (2.5, 97.5)


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    def columns(self, name: str) -> dict[str, float]:
        """The estimate as the leaderboard columns `name`, `name_low` and `name_high`."""
        return {name: self.mean, f"{name}_low": self.low, f"{name}_high": self.high}

    def group_columns(self, name: str, by_run: ArrayLike) -> dict[str, float]:
        """As `columns`, with `name_sd` in second place for the spread between a group's runs."""
        return {name: self.mean, f"{name}_sd": deviation(by_run)} | self.columns(name)


def estimate(values: ArrayLike, dialogues: ArrayLike) -> Estimate:
    """Returns the mean over targets with its 95% percentile interval. The bounds are NaN for a single dialogue."""
    return estimate_columns(np.asarray(values, float).reshape(-1, 1), dialogues)[0]


def estimate_columns(table: ArrayLike, dialogues: ArrayLike) -> list[Estimate]:
    """Estimates each column's mean. A NaN leaves its target out of that column."""
    values = np.asarray(table, float)
    names, groups = np.unique(np.asarray(dialogues, str), return_inverse=True)
    columns_by_presence: dict[bytes, list[int]] = {}
    for column, absent in enumerate(np.isnan(values).T):
        columns_by_presence.setdefault(absent.tobytes(), []).append(column)
    estimates: dict[int, Estimate] = {}
    # Columns that have the same targets are resampled in one product, which is several times quicker.
    for columns in columns_by_presence.values():
        present = ~np.isnan(values[:, columns[0]])
        counts = np.bincount(groups[present], minlength=len(names))
        sums = np.array([np.bincount(groups[present], values[present, each], len(names)) for each in columns])
        means = _means_of(sums[:, counts > 0].astype(float), counts[counts > 0].astype(float))
        estimates |= zip(columns, means, strict=True)
    return [estimates[column] for column in range(values.shape[1])]


def estimate_from_totals(
    counts: NDArray[np.float64], statistics: Callable[[NDArray[np.float64]], NDArray[np.float64]]
) -> list[Estimate]:
    """Estimates scores, such as F1, that sum counts over dialogues before dividing them.

    The first axis of `counts` is the dialogue. `statistics` takes totals, with or without a first axis of
    resamples, and returns its scores on the last axis.
    """
    values = statistics(counts.sum(axis=0))
    if len(counts) < 2:
        return [Estimate(float(value), np.nan, np.nan) for value in values]
    resampled = statistics(np.tensordot(_draws(len(counts)), counts, axes=1))
    lows, highs = np.percentile(resampled, _BOUNDS, axis=0)
    return [Estimate(*map(float, numbers)) for numbers in zip(values, lows, highs, strict=True)]


def estimate_gap(values: ArrayLike, dialogues: ArrayLike, is_first: ArrayLike) -> Estimate:
    """Estimates the mean of the values marked `is_first` minus the mean of the rest.

    Both sides use the same resamples of dialogues. The bounds are NaN if either side lies in a single dialogue.
    """
    names, groups = np.unique(np.asarray(dialogues, str), return_inverse=True)
    places = groups, np.where(np.asarray(is_first, bool), 0, 1)
    sums, counts = np.zeros((2, len(names), 2))
    np.add.at(sums, places, np.asarray(values, float))
    np.add.at(counts, places, 1)
    first, second = sums.sum(axis=0) / counts.sum(axis=0)
    if np.count_nonzero(counts, axis=0).min() < 2:
        return Estimate(float(first - second), np.nan, np.nan)
    draws = _draws(len(names))
    draws = draws[(draws @ counts).all(axis=1)]
    means = (draws @ sums) / (draws @ counts)
    low, high = np.percentile(means[:, 0] - means[:, 1], _BOUNDS)
    return Estimate(float(first - second), float(low), float(high))


def deviation(scores: ArrayLike) -> float:
    """Returns the sample standard deviation of the runs' scores, or NaN for a single run."""
    values = np.asarray(scores, float)
    return float(values.std(ddof=1)) if len(values) > 1 else np.nan


def _means_of(sums: NDArray[np.float64], counts: NDArray[np.float64]) -> list[Estimate]:
    """`sums` has a row for each estimate and a column for each dialogue."""
    means = [float(row.sum() / counts.sum()) if len(counts) else np.nan for row in sums]
    if len(counts) < 2:
        return [Estimate(mean, np.nan, np.nan) for mean in means]
    totals = np.vstack([sums, counts]) @ _draws(len(counts)).T
    lows, highs = np.percentile(totals[:-1] / totals[-1], _BOUNDS, axis=1).tolist()
    return list(map(Estimate, means, lows, highs))


@lru_cache(8)
def _draws(n_dialogues: int) -> NDArray[np.float64]:
    """Counts how often each resample draws each dialogue. The seed is fixed, so that tables can be reproduced."""
    picks = np.random.default_rng(_SEED).integers(n_dialogues, size=(RESAMPLES, n_dialogues))
    picks += np.arange(RESAMPLES)[:, None] * n_dialogues
    return np.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape).astype(float)
