import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.responses import response_ends, response_to
from tests.support.needs import BELL_DIALOGUE

SPEAKERS = {"A": "architect", "B": "builder", "+": "builder", "H": "architect"}


def dialogue_of(turns, blocks=()):
    """A and B speak, H is the Architect's greeting, and each + is an action in a frame of its own."""
    lines = [
        Line(
            at, at + 1, 0, turns[: at + 1].count("+"), turn == "+", SPEAKERS[turn], "greeting" * (turn == "H")
        )
        for at, turn in enumerate(turns)
    ]
    return Dialogue("d", list(turns), [], [], lines, None, list(blocks), [], [], set())


@pytest.mark.parametrize(
    ("turns", "ends"),
    [
        ("A+A+", [1, None, 2, None]),
        ("HAA++A", [None, 2, 2, None, None, None]),
        ("AB+B+A+", [2, 2, None, 2, None, 3, None]),
        ("AB", [None, None]),
    ],
)
def test_a_response_lasts_from_the_next_action_until_the_architect_speaks(turns, ends):
    assert response_ends(dialogue_of(turns)) == ends


@settings(max_examples=60, derandomize=True)
@given(st.text("AB+", max_size=14))
def test_no_response_takes_in_what_was_done_after_the_architect_spoke_again(turns):
    for at, end in enumerate(response_ends(dialogue_of(turns))):
        acted = turns.find("+", at)
        if turns[at] == "+" or acted < 0:
            assert end is None
        else:
            assert end == (turns + "A")[: (turns + "A").index("A", acted)].count("+")


def test_scaffolding_and_a_block_put_back_are_no_part_of_the_response():
    blocks = [
        Block("gone", (0, 0, 0), "red", 0, 1),
        Block("lifted", (1, 0, 0), "red", 0, 2),
        Block("scaffold", (2, 0, 0), "red", 1, 3),
        Block("back", (1, 0, 0), "red", 3),
        Block("recoloured", (0, 0, 0), "blue", 3),
    ]
    dialogue = dialogue_of("A+++", blocks)
    added, removed = response_to(dialogue, dialogue.lines[0], 0)
    assert ([b.label for b in added], [b.label for b in removed]) == (["recoloured"], ["gone"])


@pytest.mark.parametrize(
    ("dialogue_id", "mention_id", "added", "removed"),
    [
        (BELL_DIALOGUE, "markable_103", ["orange"] * 4, []),
        ("B31-A41-C25-1523029167770", "markable_57", [], ["a4", "a5", "a6"]),
    ],
)
def test_real_responses(real_dialogues, dialogue_id, mention_id, added, removed):
    dialogue, _ = real_dialogues[dialogue_id]
    mention = dialogue.mention(mention_id)
    response = response_to(dialogue, dialogue.line_of(mention), mention.frame)
    assert ([b.colour for b in response.added], sorted(b.label for b in response.removed)) == (added, removed)
