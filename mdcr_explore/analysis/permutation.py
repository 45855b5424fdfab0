"""Permutation tests that swap whole dialogues between two runs, and Holm's correction for several tests."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

PERMUTATIONS = 9999
MOST_DIALOGUES_FOR_EXACT = 13
"""Up to this many dialogues, all possible swaps fit within `PERMUTATIONS`, so the test is exact."""

_SEED = 0
_ROUNDING = 1e-12

Numbers = NDArray[np.float64]


def p_value_from_totals(first: Numbers, second: Numbers, score: Callable[[Numbers], Numbers]) -> float:
    """Returns the two-sided p-value for a score of counts that are summed over dialogues.

    The first axis of `first` and `second` is the dialogue. `score` takes totals with a first axis of permutations.
    The result is NaN for a single dialogue.
    """
    if len(first) < 2:
        return np.nan
    gaps = second - first
    # Swapping a dialogue on which the runs agree changes nothing.
    gaps = gaps[np.abs(gaps).reshape(len(gaps), -1).max(axis=1) > _ROUNDING]
    moved = np.tensordot(_swaps(len(gaps)), gaps, axes=1)
    sizes = np.abs(score(first.sum(axis=0) + moved) - score(second.sum(axis=0) - moved))
    return float(np.mean(sizes >= sizes[0] - _ROUNDING))


def p_value(first: ArrayLike, second: ArrayLike, dialogues: ArrayLike) -> float:
    """Returns the two-sided p-value for the difference of two means over the same targets."""
    _, groups = np.unique(np.asarray(dialogues, str), return_inverse=True)
    sums = [np.bincount(groups, np.asarray(side, float)).astype(float) for side in (first, second)]
    return p_value_from_totals(sums[0], sums[1], lambda totals: totals / len(groups))


def holm(p_values: Sequence[float]) -> list[float]:
    """Applies Holm's step-down correction, keeping the order given. A NaN stays NaN and is not counted as a test."""
    values = np.asarray(p_values, float)
    order = np.argsort(values)[: np.count_nonzero(~np.isnan(values))]
    corrected = np.full(len(values), np.nan)
    corrected[order] = np.maximum.accumulate(values[order] * np.arange(len(order), 0, -1)).clip(max=1)
    return [float(value) for value in corrected]


@lru_cache(4)
def _swaps(n_dialogues: int) -> Numbers:
    """Returns a row for each permutation, with 1 for each dialogue that it swaps. The first row swaps nothing."""
    if n_dialogues <= MOST_DIALOGUES_FOR_EXACT:
        return (np.arange(2**n_dialogues)[:, None] >> np.arange(n_dialogues) & 1).astype(float)
    drawn = np.random.default_rng(_SEED).integers(2, size=(PERMUTATIONS, n_dialogues))
    return np.vstack([np.zeros(n_dialogues), drawn])
