"""Turns each dialogue's counts into scores with intervals, and compares runs."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from mdcr_explore.analysis.bootstrap import Estimate, estimate_from_totals
from mdcr_explore.analysis.links.metrics import CLUSTER_METRICS, CONLL_PARTS, Clusters, without_singletons
from mdcr_explore.analysis.permutation import Numbers, p_value_from_totals

METRICS = {
    "muc": "MUC",
    "b3": "B³",
    "ceafe": "CEAF-e",
    "lea": "LEA",
    "conll": "CoNLL",
    "mention": "All mentions",
    "chain_mention": "Mentions in chains",
    "bridging": "Bridging",
    "split": "Split antecedents",
    "discourse_deixis": "Discourse deixis",
}
METRIC_GROUPS = {
    "Coreference": ("conll", "muc", "b3", "ceafe", "lea"),
    "Mentions": ("mention", "chain_mention"),
    "Other links": ("bridging", "split", "discourse_deixis"),
}
MEASURES = ("recall", "precision", "f1")
SUBSETS = {"all": "All mentions", "concrete": "Concrete objects"}

Tally = Mapping[str, Numbers]
"""For each metric that a run attempts, a row of `Counts` for each dialogue."""


class Comparison(NamedTuple):
    """The difference between two sides. Wins, ties and losses count dialogues."""

    difference: Estimate
    wins: int
    ties: int
    losses: int


def tally_of(sides: Iterable[tuple[Clusters, Clusters]]) -> Tally:
    """Counts what CoNLL F1 without singletons needs, from each dialogue's key and response."""
    chains = [(without_singletons(key), without_singletons(response)) for key, response in sides]
    return {
        name: np.array([CLUSTER_METRICS[name](*pair) for pair in chains], float).reshape(-1, 4)
        for name in CONLL_PARTS
    }


def estimates(tally: Tally, metric: str) -> dict[str, Estimate]:
    """Estimates recall, precision and F1. They are NaN for a metric that the run does not attempt."""
    if not attempts(tally, metric):
        return dict.fromkeys(MEASURES, Estimate(np.nan, np.nan, np.nan))
    return dict(zip(MEASURES, estimate_from_totals(_counts(tally, metric), _measures), strict=True))


def overall_f1(tally: Tally, metric: str = "conll") -> float:
    return overall(tally, metric, "f1")


def overall(tally: Tally, metric: str, measure: str) -> float:
    return float(_measures(_counts(tally, metric).sum(axis=0))[MEASURES.index(measure)])


def f1_by_dialogue(tally: Tally, metric: str = "conll") -> Numbers:
    """Returns each dialogue's F1, or NaN where neither side has anything to score."""
    counts = _counts(tally, metric)
    return np.where(counts.any(axis=(1, 2)), _measures(counts)[..., -1], np.nan)


def compare(first: Tally, second: Tally, metric: str = "conll") -> Comparison:
    """Estimates the first run's F1 minus the second's. Each resample draws the same dialogues for both."""
    return compare_groups([first], [second], metric, "f1")


def compare_groups(
    firsts: Sequence[Tally], seconds: Sequence[Tally], metric: str, measure: str
) -> Comparison:
    """Estimates the mean score of the first runs minus that of the second runs."""
    counts = np.stack(_pairs(firsts, seconds, metric), axis=1)

    def difference(totals: Numbers) -> Numbers:
        scores = _mean_over_runs(measure, totals)
        return scores[..., :1] - scores[..., 1:]

    each = difference(counts).round(12)
    (estimate,) = estimate_from_totals(counts, difference)
    return Comparison(estimate, int((each > 0).sum()), int((each == 0).sum()), int((each < 0).sum()))


def p_value(
    firsts: Sequence[Tally], seconds: Sequence[Tally], metric: str = "conll", measure: str = "f1"
) -> float:
    """Tests the difference by swapping some dialogues' counts between the two sides and scoring again."""
    return p_value_from_totals(*_pairs(firsts, seconds, metric), partial(_mean_over_runs, measure))


def summarise(tally: Tally) -> dict[str, float]:
    """Returns every metric's F1, recall and precision, each with `_low` and `_high` bounds."""
    row: dict[str, float] = {}
    for metric in METRICS:
        for measure, estimate in estimates(tally, metric).items():
            row |= estimate.columns(f"{metric}_{measure}")
    return row


def summarise_group(tallies: Sequence[Tally], metrics: Iterable[str] = METRICS) -> dict[str, float]:
    """Returns each score's mean over the runs, its `_sd` between them, and the bounds of the mean.

    They are NaN for a metric that any of the runs does not attempt.
    """
    row: dict[str, float] = {}
    for metric in metrics:
        found, by_run = [Estimate(np.nan, np.nan, np.nan)] * len(MEASURES), np.empty((0, len(MEASURES)))
        if all(attempts(tally, metric) for tally in tallies):
            counts = _by_run(tallies, metric)
            found = estimate_from_totals(counts, lambda totals: _measures(totals).mean(axis=-2))
            by_run = _measures(counts.sum(axis=0))
        for measure, estimate, scores in zip(MEASURES, found, by_run.T, strict=True):
            row |= estimate.group_columns(f"{metric}_{measure}", scores)
    return row


def _by_run(tallies: Iterable[Tally], metric: str) -> Numbers:
    """Stacks the runs' counts on the axes dialogue, run, part and kind of count."""
    return np.stack([_counts(tally, metric) for tally in tallies], axis=1)


def _pairs(firsts: Sequence[Tally], seconds: Sequence[Tally], metric: str) -> tuple[Numbers, Numbers]:
    """Pairs every first run with every second run, so that groups of different sizes can swap counts."""
    ones, others = zip(*product(firsts, seconds), strict=True)
    return _by_run(ones, metric), _by_run(others, metric)


def _mean_over_runs(measure: str, totals: Numbers) -> Numbers:
    means: Numbers = _measures(totals)[..., MEASURES.index(measure)].mean(axis=-1)
    return means


def _parts(metric: str) -> Sequence[str]:
    """Lists the metrics that a metric averages: three for CoNLL, and otherwise just itself."""
    return CONLL_PARTS if metric == "conll" else (metric,)


def attempts(tally: Tally, metric: str) -> bool:
    return all(part in tally for part in _parts(metric))


def _counts(tally: Tally, metric: str) -> Numbers:
    """Stacks a metric's counts on the axes dialogue, part and kind of count."""
    return np.stack([tally[part] for part in _parts(metric)], axis=1)


def _measures(counts: Numbers) -> Numbers:
    """Computes recall, precision and F1, averaged over the parts. The last two axes are part and kind of count."""
    recall, precision = _ratio(counts[..., 0], counts[..., 1]), _ratio(counts[..., 2], counts[..., 3])
    f1 = _ratio(2 * recall * precision, recall + precision)
    means: Numbers = np.stack([recall, precision, f1], axis=-1).mean(axis=-2)
    return means


def _ratio(above: Numbers, below: Numbers) -> Numbers:
    """Divides, and gives 0 where the divisor is 0, as the official scorer does."""
    ratio: Numbers = np.divide(above, below, out=np.zeros_like(above), where=below > 0)
    return ratio
