"""Measures agreement between two coders who each gave every item a set. `docs/metrics.md` has the definitions."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

Category = frozenset[Hashable]
Pair = tuple[Category, Category]


class Agreement(NamedTuple):
    """κ and α are None if there is only one category, because chance alone then explains the agreement."""

    mentions: int
    exact: float
    kappa: float | None
    alpha_masi: float | None


def agreement(pairs: Sequence[Pair]) -> Agreement:
    """Computes exact agreement, Cohen's κ and Krippendorff's α. `pairs` must not be empty."""
    exact = sum(first == second for first, second in pairs) / len(pairs)
    if len({category for pair in pairs for category in pair}) == 1:
        return Agreement(len(pairs), exact, None, None)
    return Agreement(len(pairs), exact, _cohens_kappa(pairs, exact), _krippendorffs_alpha(pairs))


def masi_distance(first: Category, second: Category) -> float:
    """One minus the Jaccard index, weighted by 2/3 for a subset and by 1/3 for any other overlap."""
    if first == second:
        return 0.0
    monotonicity = 2 / 3 if first < second or second < first else 1 / 3
    return 1 - monotonicity * len(first & second) / len(first | second)


def _cohens_kappa(pairs: Sequence[Pair], exact: float) -> float:
    firsts, seconds = (Counter(side) for side in zip(*pairs, strict=True))
    by_chance = sum(count * seconds[category] for category, count in firsts.items()) / len(pairs) ** 2
    return (exact - by_chance) / (1 - by_chance)


def _krippendorffs_alpha(pairs: Sequence[Pair]) -> float:
    observed = sum(masi_distance(*pair) for pair in pairs) / len(pairs)
    return 1 - observed / _mean_distance(Counter(category for pair in pairs for category in pair))


def _mean_distance(counts: Counter[Category]) -> float:
    """Averages the MASI distance over all pairs of answers.

    Disjoint sets are always 1 apart, so only the sets that overlap are compared.
    """
    holding: dict[Hashable, list[Category]] = defaultdict(list)
    for category in counts:
        for member in category:
            holding[member].append(category)
    similarity = math.fsum(
        count * counts[other] * (1 - masi_distance(category, other))
        for category, count in counts.items()
        for other in {category}.union(*(holding[member] for member in category))
    )
    total = counts.total()
    return (total**2 - similarity) / (total * (total - 1))
