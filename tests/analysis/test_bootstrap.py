import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mdcr_explore.analysis.bootstrap import estimate


def test_the_interval_is_scipys_over_dialogues():
    random = np.random.default_rng(1)
    dialogues = random.integers(40, size=400)
    values = random.random(40)[dialogues] + random.normal(0, 0.05, 400)
    sums, counts = np.bincount(dialogues, values), np.bincount(dialogues)
    theirs = stats.bootstrap(
        (sums, counts),
        lambda s, c: s.sum() / c.sum(),
        paired=True,
        vectorized=False,
        method="percentile",
        rng=2,
    ).confidence_interval
    assert estimate(values, dialogues) == pytest.approx((values.mean(), *theirs), abs=0.01)


@given(st.lists(st.tuples(st.floats(0, 1), st.sampled_from("abcde")), min_size=1, max_size=30))
def test_repeating_targets_within_dialogues_adds_no_certainty(rows):
    values, dialogues = zip(*rows, strict=True)
    assert estimate(values * 3, dialogues * 3) == pytest.approx(estimate(values, dialogues), nan_ok=True)


def test_one_dialogue_gives_no_interval_and_nan_is_left_out():
    mean, low, high = estimate([0.2, 0.4, np.nan], ["a", "a", "b"])
    assert mean == pytest.approx(0.3)
    assert np.isnan([low, high]).all()
