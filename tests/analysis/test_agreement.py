import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from nltk.metrics import distance
from nltk.metrics.agreement import AnnotationTask

from mdcr_explore.analysis.agreement import Agreement, agreement, masi_distance

sets = st.frozensets(st.sampled_from("abcde"), max_size=4)
codings = st.lists(st.tuples(sets, sets) | sets.map(lambda both: (both, both)), min_size=1, max_size=25)


def nltk_masi(first, second):
    """NLTK divides by zero for two empty sets."""
    return distance.masi_distance(first, second) if first or second else 0


@given(codings)
def test_the_figures_are_those_of_nltk(pairs):
    assume(len({answer for pair in pairs for answer in pair}) > 1)
    data = [(coder, item, pair[coder]) for item, pair in enumerate(pairs) for coder in (0, 1)]
    nominal = AnnotationTask([(str(coder), *rest) for coder, *rest in data])
    expected = len(pairs), nominal.avg_Ao(), nominal.kappa(), AnnotationTask(data, nltk_masi).alpha()
    assert agreement(pairs) == pytest.approx(expected)


@given(codings)
def test_the_order_of_coders_and_mentions_does_not_matter(pairs):
    assert agreement([pair[::-1] for pair in reversed(pairs)]) == pytest.approx(agreement(pairs))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [("ab", "ab", 0), ("ab", "abcd", 2 / 3), ("ab", "bc", 8 / 9), ("a", "b", 1), ("", "a", 1), ("", "", 0)],
)
def test_masi(first, second, expected):
    assert masi_distance(frozenset(first), frozenset(second)) == pytest.approx(expected)


def test_one_category_leaves_kappa_and_alpha_undefined():
    assert agreement([(frozenset("a"), frozenset("a"))] * 3) == Agreement(3, 1, None, None)
