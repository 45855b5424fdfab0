"""The metrics against published worked examples, and against their definitions on random clusters."""

from itertools import combinations, permutations

import numpy as np
import pytest
from hypothesis import given
from scipy import stats

from mdcr_explore.analysis.links import metrics, summary
from mdcr_explore.analysis.links.metrics import CLUSTER_METRICS
from tests.support.clusters import clusterings, words

# The example of Pradhan et al. (2014), which Moosavi and Strube (2016) use too.
KEY, RESPONSE = words("abc", "defg"), words("ab", "cd", "fghi")


def shares(counts):
    return counts.recall_hits / counts.recall_total, counts.precision_hits / counts.precision_total


@pytest.mark.parametrize(
    ("metric", "recall", "precision"),
    [("muc", 0.4, 0.4), ("b3", 35 / 84, 0.5), ("ceafe", 0.65, 13 / 30), ("lea", 5 / 21, 1 / 3)],
)
def test_the_worked_example(metric, recall, precision):
    assert shares(CLUSTER_METRICS[metric](KEY, RESPONSE)) == pytest.approx((recall, precision))


def test_mentions_must_match_exactly():
    assert metrics.mentions([[(0, 1), (4, 4)]], [[(0, 2)], [(4, 4)], [(6, 6)]]) == (1, 2, 1, 3)


@given(clusterings(), clusterings())
def test_recall_is_precision_with_the_sides_swapped(key, response):
    for metric in CLUSTER_METRICS.values():
        counts = metric(key, response)
        assert counts[:2] == pytest.approx(metric(response, key)[2:])
        assert 0 <= counts.recall_hits <= counts.recall_total + 1e-9


@given(clusterings())
def test_the_key_itself_is_perfect(key):
    for metric in CLUSTER_METRICS.values():
        counts = metric(key, key[::-1])
        assert counts == pytest.approx([counts.recall_total] * 4)


@given(clusterings(), clusterings())
def test_each_metric_is_its_definition(key, response):
    def with_(span):
        return next((set(cluster) for cluster in response if span in cluster), set())

    def pairs_found(entity):
        if len(entity) == 1:
            return with_(entity[0]) == set(entity)
        return np.mean([second in with_(first) for first, second in combinations(entity, 2)])

    def similarity(one, other):
        return 2 * len(set(one) & set(other)) / (len(one) + len(other))

    parts = [{frozenset(with_(span) or [span]) for span in entity} for entity in key]
    assert metrics.muc(key, response).recall_hits == sum(map(len, key)) - sum(map(len, parts))
    assert metrics.b_cubed(key, response).recall_hits == pytest.approx(
        sum(len(with_(span) & set(entity)) / len(entity) for entity in key for span in entity)
    )
    assert metrics.lea(key, response).recall_hits == pytest.approx(sum(len(e) * pairs_found(e) for e in key))
    few, many = sorted((key, response), key=len)
    assert metrics.ceaf_e(key, response).recall_hits == pytest.approx(
        max(sum(map(similarity, few, chosen)) for chosen in permutations(many, len(few)))
    )


def random_tally(seed, dialogues=40):
    totals = np.random.default_rng(0).integers(5, 40, (dialogues, 2))
    hits = np.random.default_rng(seed).binomial(totals.min(axis=1), 0.7)
    return {"muc": np.stack([hits, totals[:, 0], hits, totals[:, 1]], axis=1).astype(float)}


def scipys_interval(statistic, *tallies):
    def on(rows):
        f1 = (2 * t["muc"][rows, 0].sum() / t["muc"][rows][:, [1, 3]].sum() for t in tallies)
        return statistic(*f1)

    rows = np.arange(len(tallies[0]["muc"]))
    found = stats.bootstrap(
        (rows,), on, method="percentile", vectorized=False, n_resamples=4000, random_state=1
    )
    return [on(rows), *found.confidence_interval]


def test_intervals_are_scipys_over_dialogues():
    first, second = random_tally(1), random_tally(2)
    assert list(summary.estimates(first, "muc")["f1"]) == pytest.approx(
        scipys_interval(float, first), abs=0.005
    )
    comparison = summary.compare(first, second, "muc")
    assert list(comparison.difference) == pytest.approx(
        scipys_interval(np.subtract, first, second), abs=0.005
    )
    signs = np.sign(first["muc"][:, 0] - second["muc"][:, 0]).tolist()
    assert comparison[1:] == (signs.count(1), signs.count(0), signs.count(-1))


def test_one_dialogue_has_no_interval_and_a_kind_not_attempted_no_score():
    tally = random_tally(1, dialogues=1)
    mean, low, high = summary.estimates(tally, "muc")["f1"]
    assert mean > 0
    assert np.isnan([low, high, *summary.estimates(tally, "bridging")["f1"]]).all()
