"""A mention's place in the discourse, and how one slice stands against another."""

import math

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.analysis.bootstrap import estimate, estimate_gap
from mdcr_explore.analysis.boxes.slices import MIOU
from mdcr_explore.analysis.discourse_roles import (
    ELSEWHERE,
    IN_ANSWER,
    IN_CORRECTION,
    IN_QUESTION,
    SpokenRelation,
    role_of,
    roles_of_words,
)

ASKS, ANSWERS = "Clarification_question", "Question-answer_pair"


def roles(speakers, *relations):
    """One word for each unit. `A` and `B` speak, and `+` is a run of actions."""
    return roles_of_words(
        [
            SpokenRelation(name, source, target, speakers[source] == speakers[target], target, target)
            for source, target, name in relations
            if speakers[target] != "+"
        ]
    )


def test_a_correction_is_what_is_said_and_not_the_actions_before_or_after():
    found = roles("+A+", (0, 1, "Correction"), (0, 2, "Correction"), (1, 2, "Result"))
    assert found == {1: IN_CORRECTION}


def test_a_role_extends_only_to_where_the_same_speaker_carries_on():
    relations = [(0, 1, "Correction"), (1, 2, "Elaboration"), (2, 3, "Continuation")]
    others = [(3, 4, "Comment"), (3, 5, "Elaboration"), (3, 6, "Narration"), (6, 7, "Elaboration")]
    assert roles("+AAAABAA", *relations, *others) == dict.fromkeys((1, 2, 3), IN_CORRECTION)


def test_only_the_answer_to_a_clarification_question_is_after_one():
    asked = [(0, 1, ASKS), (1, 2, "Alternation"), (2, 3, ANSWERS), (3, 4, "Elaboration")]
    confirmed = [(5, 6, "Confirmation_question"), (6, 7, ANSWERS)]
    found = roles("ABBAA+BA", *asked, (4, 5, "Result"), *confirmed)
    assert found == {1: IN_QUESTION, 2: IN_QUESTION, 3: IN_ANSWER, 4: IN_ANSWER}


def test_a_correction_goes_before_a_question_and_that_before_an_answer():
    found = roles("ABAB", (0, 1, ASKS), (1, 2, ANSWERS), (1, 2, ASKS), (2, 3, ANSWERS), (1, 3, "Correction"))
    assert found == {1: IN_QUESTION, 2: IN_QUESTION, 3: IN_CORRECTION}
    spans = {(0, 0): ELSEWHERE, (0, 1): IN_QUESTION, (2, 9): IN_CORRECTION, (4, 9): ELSEWHERE}
    assert {span: role_of(found, span) for span in spans} == spans


def test_a_role_skips_the_action_words_inside_a_unit_and_a_unit_with_no_place():
    relations = [
        SpokenRelation("Correction", 0, 1, False, 4, 7),
        SpokenRelation(ASKS, 1, 2, False, None, None),
    ]
    assert roles_of_words(relations, {5, 6}) == dict.fromkeys((4, 7), IN_CORRECTION)


def test_relations_that_form_a_circle_are_followed_once():
    found = roles("+AA", (0, 2, "Correction"), (2, 1, "Elaboration"), (1, 2, "Elaboration"))
    assert found == dict.fromkeys((1, 2), IN_CORRECTION)


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), min_size=2, max_size=12))
def test_a_gap_between_paired_values_is_the_estimate_of_their_differences(pairs):
    first, second = zip(*pairs, strict=True)
    dialogues, sides = list(range(len(pairs))), [True] * len(pairs) + [False] * len(pairs)
    expected = estimate([one - other for one, other in pairs], dialogues)
    assert estimate_gap(first + second, dialogues * 2, sides) == pytest.approx(expected, abs=1e-9)


def test_a_gap_has_an_interval_only_if_each_side_has_two_dialogues():
    alone = estimate_gap([1, 1, 0, 0.5], list("aabc"), [True, True, False, False])
    assert alone.mean == 0.75 and math.isnan(alone.low)
    assert estimate_gap([1, 1, 0, 0], list("abcd"), [True, True, False, False]) == (1, 1, 1)


def test_a_slice_is_called_worse_only_if_it_is_large_and_clearly_so():
    scores = {"base": [0.4, 0.6] * 10, "low": [0.1] * 20, "alike": [0.6, 0.4] * 10, "small": [0.0] * 14}
    cases = pd.DataFrame(
        [(value, iou, str(place)) for value, ious in scores.items() for place, iou in enumerate(ious)],
        columns=["value", "iou", "dialogue_id"],
    )

    def verdicts(measure, baseline="base"):
        gaps = measure.against(cases, cases["value"], [*scores, "absent"], baseline)
        return {gap.value: gap.verdict for gap in gaps}

    assert verdicts(MIOU) == {"low": "worse", "alike": "no clear difference", "small": "too few to tell"}
    assert verdicts(MIOU._replace(higher_is_better=False))["low"] == "better"
    assert verdicts(MIOU, "absent") == {}
