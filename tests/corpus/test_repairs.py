from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mdcr_explore.corpus import repairs
from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue import Action, Dialogue
from mdcr_explore.corpus.discourse import CORRECTION, Discourse, Unit
from mdcr_explore.corpus.repairs import Mending, repairs_of


def dialogue_of(script, corrections):
    """Units are parted by spaces. `!` is said, `?` is unplaced actions, and a digit puts or takes a block there."""
    units, actions, blocks, standing, words = [], [], [], {}, []
    for number, text in enumerate(script.split()):
        positions = () if text == "?" else tuple(range(len(words), len(words) + len(text)))
        units.append(Unit(number, "builder", text, text != "!", positions))
        for position, word in zip(positions, text, strict=False):
            words.append(word)
            if word == "!":
                continue
            frame = len(actions) + 1
            actions.append(Action(position, frame, "", []))
            if word in standing:
                standing.pop(word).removed = frame
            else:
                standing[word] = Block(label=word, cell=(int(word), 0, 0), colour="red", placed=frame)
                blocks.append(standing[word])
    discourse = Discourse.of(units, [(source, target, CORRECTION) for source, target in corrections])
    return Dialogue("d", words, [], actions, [], None, blocks, [], [], {"discourse"}, discourse=discourse)


def summary(outcome):
    if isinstance(outcome, str):
        return outcome
    removed, added = ("".join(block.label for block in blocks) for blocks in (outcome.removed, outcome.added))
    return outcome.before, outcome.after, removed, added, outcome.other_actions


@pytest.mark.parametrize(
    ("script", "corrections", "outcomes"),
    [
        ("12 ! 23", [(0, 1), (0, 2)], [(2, 4, "2", "3", 0)]),
        ("1 ! 929", [(0, 2)], [(1, 4, "", "2", 0)]),
        ("1 5 ! 12", [(0, 2), (0, 3)], [(1, 4, "1", "2", 1)]),
        ("1 1 ! 2", [(0, 1), (0, 3)], [(1, 3, "1", "2", 0)]),
        ("1 ! 12 ! 23", [(2, 4), (2, 3), (0, 1), (0, 2)], [(1, 3, "1", "2", 0), (3, 5, "2", "3", 0)]),
        ("! ! 1", [(0, 1), (0, 2)], [repairs.SPOKEN]),
        ("1 ! 2", [(0, 1)], [repairs.UNMENDED]),
        ("1 ! ?", [(0, 1), (0, 2)], [repairs.UNPLACED]),
        ("1 2", [(1, 0)], [repairs.BACKWARD]),
        ("1 ! 11", [(0, 1), (0, 2)], [repairs.UNCHANGED]),
    ],
)
def test_a_correction_has_its_frames_or_says_why_not(script, corrections, outcomes):
    assert [summary(repair.outcome) for repair in repairs_of(dialogue_of(script, corrections))] == outcomes


def check(dialogue):
    """Counts the relations by whether they play."""
    plays = Counter()
    for repair in repairs_of(dialogue):
        outcome = repair.outcome
        plays[isinstance(outcome, Mending)] += len(repair.said) + len(repair.mends)
        if isinstance(outcome, Mending):
            before, after = outcome.before, outcome.after
            assert before < after and outcome.removed + outcome.added
            assert all(block.stands_in(before) and not block.stands_in(after) for block in outcome.removed)
            assert all(block.stands_in(after) and not block.stands_in(before) for block in outcome.added)
    assert plays.total() == sum(relation.name == CORRECTION for relation in dialogue.discourse.relations)
    return plays


@settings(max_examples=150, derandomize=True)
@given(
    st.lists(st.sampled_from("!?") | st.text("123", min_size=1, max_size=3), min_size=5, max_size=5),
    st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)), max_size=6),
)
def test_marked_blocks_stand_on_one_side_only(units, corrections):
    check(dialogue_of(" ".join(units), corrections))


def test_every_real_correction_of_actions_plays(real_dialogues):
    plays = sum((check(dialogue) for dialogue, _ in real_dialogues.values()), Counter())
    assert plays == {True: 306, False: 40}
