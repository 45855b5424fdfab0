"""The permutation test against SciPy's, and Holm's correction against its definition."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import permutation_test

from mdcr_explore.analysis.links import summary as links
from mdcr_explore.analysis.permutation import MOST_DIALOGUES_FOR_EXACT, holm, p_value

shares = st.sampled_from([0, 0.1, 0.2, 0.3, 1]) | st.floats(0.001, 1).map(lambda share: round(share, 3))
targets = st.lists(st.tuples(shares, shares, st.sampled_from("abcdefgh")), min_size=2, max_size=30).filter(
    lambda rows: len({dialogue for *_, dialogue in rows}) > 1
)


def scipys(n_dialogues, score, resamples=np.inf):
    """SciPy swaps the numbers 0…n-1, for the first run's dialogues, with n…2n-1, for the second's."""
    sides = np.arange(n_dialogues), np.arange(n_dialogues) + n_dialogues
    return permutation_test(
        sides,
        lambda first, second, axis: (score(first) - score(second)).round(11),
        permutation_type="samples",
        vectorized=True,
        n_resamples=resamples,
        rng=1,
    ).pvalue


def scipys_for_means(first, second, dialogues, resamples=np.inf):
    names = sorted(set(dialogues))
    sums = np.array(
        [np.array(side)[np.array(dialogues) == name].sum() for side in (first, second) for name in names]
    )
    return scipys(len(names), lambda chosen: sums[chosen].sum(axis=-1) / len(first), resamples)


@given(targets)
def test_few_dialogues_give_scipys_exact_p_value(rows):
    first, second, dialogues = zip(*rows, strict=True)
    assert p_value(first, second, dialogues) == pytest.approx(scipys_for_means(first, second, dialogues))


@given(targets)
def test_neither_the_order_of_the_runs_nor_repeating_every_target_changes_it(rows):
    first, second, dialogues = zip(*rows, strict=True)
    found = p_value(first, second, dialogues)
    assert 0 < found <= 1
    assert p_value(second, first, dialogues) == found == p_value(first * 3, second * 3, dialogues * 3)
    assert p_value(first, first, dialogues) == 1


@pytest.mark.parametrize("shift", [0, 0.03, 0.5])
def test_many_dialogues_give_scipys_within_sampling_error_and_the_same_each_time(shift):
    random = np.random.default_rng(3)
    dialogues = random.integers(60, size=400).astype(str)
    first, second = random.random(400) + shift, random.random(400)
    found = p_value(first, second, dialogues)
    assert found == pytest.approx(scipys_for_means(first, second, dialogues, 9999), abs=0.03)
    assert found == p_value(first, second, dialogues) >= 1 / 10_000


def test_dialogues_on_which_the_runs_agree_leave_it_exact():
    first = [1] * MOST_DIALOGUES_FOR_EXACT + [0] * 50
    assert p_value(first, [0] * len(first), range(len(first))) == 2 / 2**MOST_DIALOGUES_FOR_EXACT
    assert np.isnan(p_value([1, 1], [0, 0], ["one", "one"]))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("measure", links.MEASURES)
def test_links_swap_counts_and_compute_the_score_again(seed, measure):
    counts = np.random.default_rng(seed).integers(1, 9, size=(14, 4)).astype(float)
    counts[:, [1, 3]] += counts[:, [0, 2]]

    def score(chosen):
        found, gold, right, given = np.moveaxis(counts[chosen].sum(axis=-2), -1, 0)
        recall, precision = found / gold, right / given
        return {"recall": recall, "precision": precision, "f1": 2 / (1 / recall + 1 / precision)}[measure]

    first, second = {"muc": counts[:7]}, {"muc": counts[7:]}
    assert links.p_value([first], [second], "muc", measure) == pytest.approx(scipys(7, score))
    assert links.p_value([first] * 2, [second] * 3, "muc", measure) == pytest.approx(scipys(7, score))


@given(st.lists(st.floats(0.0001, 1), min_size=1, max_size=8), st.floats(0.001, 0.5))
def test_holm_rejects_what_the_step_down_procedure_does(p_values, level):
    rejected = []
    for rank, p in enumerate(sorted(p_values)):
        if p * (len(p_values) - rank) > level:
            break
        rejected.append(p)
    corrected = holm(p_values)
    assert sorted(p for p, after in zip(p_values, corrected, strict=True) if after <= level) == rejected
    assert all(p <= after <= 1 for p, after in zip(p_values, corrected, strict=True))


def test_holm_leaves_out_what_has_no_p_value():
    assert holm([0.04, np.nan, 0.01, 0.03]) == pytest.approx([0.06, np.nan, 0.03, 0.06], nan_ok=True)
