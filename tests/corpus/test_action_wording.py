from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.action_wording import actions_in_words, move_groups
from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.corpus.dialogue import Action


def actions(*moves):
    return [Action(0, 0, verb, [(colour, (0, 0, 0))]) for verb, colour in map(str.split, moves)]


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([], ""),
        (["added red"], "added 1 red block"),
        (["added red", "added blue", "added red", "added green"], "added 2 red, 1 blue and 1 green blocks"),
        (
            ["added red", "removed red", "added blue"],
            "added 1 red block, removed 1 red block, added 1 blue block",
        ),
        (["removed red", "added red"] * 2, "removed 2 red blocks, added 2 red blocks"),
    ],
)
def test_a_short_run_is_told_in_order_and_a_long_one_is_summed_up(moves, words):
    assert actions_in_words(actions(*moves)) == words


@given(st.lists(st.sampled_from([f"{verb} {colour}" for verb in ("added", "removed") for colour in COLOURS])))
def test_every_block_is_counted_once_in_at_most_three_changes(moves):
    changes = move_groups(actions(*moves))
    told = [f"{verb} {colour}" for verb, colours in changes for colour in colours.elements()]
    assert Counter(told) == Counter(moves)
    assert len(changes) <= 3
