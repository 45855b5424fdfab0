"""Tells whether a mention is part of a correction, a clarification question or the answer to one."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from mdcr_explore.corpus.discourse import CLARIFICATION_QUESTION, CORRECTION
from mdcr_explore.corpus.mention import Span

IN_CORRECTION = "correction"
IN_QUESTION = "clarification question"
IN_ANSWER = "after clarification"
ELSEWHERE = "elsewhere"
ROLES = (IN_CORRECTION, IN_QUESTION, IN_ANSWER, ELSEWHERE)
"""If several roles apply to a mention, the first one wins."""

_ANSWER = "Question-answer_pair"
_CARRYING_ON = frozenset(
    ("Elaboration", "Continuation", "Explanation", "Contrast", "Alternation", "Conditional", "Q-Elab")
)
RELATIONS = sorted({CORRECTION, CLARIFICATION_QUESTION, _ANSWER, *_CARRYING_ON})
"""No other relation affects a role."""


class SpokenRelation(NamedTuple):
    """A discourse relation whose target is spoken."""

    name: str
    source: int
    target: int
    has_one_speaker: bool
    first_position: int | None
    """With `last_position`, the extent of the target. Both are None if the unit could not be placed."""
    last_position: int | None


def roles_of_words(relations: Sequence[SpokenRelation], action_words: Container[int] = ()) -> dict[int, str]:
    """Maps word positions to roles. Action words, and words whose role is `ELSEWHERE`, are left out.

    MSDC often marks just the "no" of "no, the other side" as the Correction, and the rest as its Elaboration. So a
    role extends to the units in which the same speaker carries on.
    """
    next_units: dict[int, list[int]] = {}
    for each in relations:
        if each.name in _CARRYING_ON and each.has_one_speaker:
            next_units.setdefault(each.source, []).append(each.target)

    corrections = _reached(next_units, (each.target for each in relations if each.name == CORRECTION))
    questions = _reached(
        next_units, (each.target for each in relations if each.name == CLARIFICATION_QUESTION)
    )
    answers = _reached(
        next_units, (each.target for each in relations if each.name == _ANSWER and each.source in questions)
    )
    return {
        position: role
        for role, units in ((IN_ANSWER, answers), (IN_QUESTION, questions), (IN_CORRECTION, corrections))
        for _, _, target, _, first, last in relations
        if target in units and first is not None and last is not None
        for position in range(first, last + 1)
        if position not in action_words
    }


def role_of(roles: Mapping[int, str], span: Span) -> str:
    """Returns the earliest of `ROLES` that any word of the span has."""
    found = (roles.get(position, ELSEWHERE) for position in range(span[0], span[1] + 1))
    return min(found, key=ROLES.index)


def _reached(next_units: Mapping[int, list[int]], starts: Iterable[int]) -> set[int]:
    """Returns the starting units, and every unit that can be reached from them through `next_units`."""
    reached: set[int] = set()
    waiting = list(starts)
    while waiting:
        if (unit := waiting.pop()) not in reached:
            reached.add(unit)
            waiting += next_units.get(unit, [])
    return reached
