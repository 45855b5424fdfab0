import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.analysis.wording import has_left_or_right, has_ordinal, has_relation, has_words


@pytest.mark.parametrize(
    ("test", "found", "not_found"),
    [
        (
            has_ordinal,
            ["the Second one", "the 11th", "a twelfth block", "the fourteenth"],
            ["the last one", "the 2 reds", "its length", "five seconds"],
        ),
        (
            has_left_or_right,
            ["the leftmost", "top right", "the one just left of it", "the right-hand one"],
            ["the upright one", "the one you just left", "the one right above it", "where it is right now"],
        ),
        (
            has_relation,
            ["the one below the red", "yellow next to that", "the two on top of it", "one to the left of it"],
            ["the top of the tower", "the one closest to you", "the one nearest to me", "the one below"],
        ),
    ],
)
def test_word_lists(test, found, not_found):
    assert [text for text in [*found, *not_found] if test(text)] == found


def test_words_are_found_whole():
    assert has_words("The  RED block's top", "red block") and has_words("a 3x3+1", "+")
    assert not has_words("the coloured blocks", "red") and not has_words("the red block", "r.d")


@given(st.text(min_size=1).filter(str.strip))
def test_any_text_is_found_in_a_phrase_that_has_it(words):
    assert has_words(f"the {words} block", words)
