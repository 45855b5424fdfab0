"""Tells whether a mention is part of a correction, a clarification question or the answer to one."""

from collections.abc import Iterable, Mapping

from mdcr_explore.corpus.discourse import CLARIFICATION_QUESTION, CORRECTION, Discourse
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


def roles_of_words(discourse: Discourse) -> dict[int, str]:
    """Maps word positions to roles. Actions, and words whose role is `ELSEWHERE`, are left out.

    MSDC often marks just the "no" of "no, the other side" as the Correction, and the rest as its Elaboration. So a
    role extends to the units in which the same speaker carries on.
    """
    spoken = [each for each in discourse.relations if not each.target.is_action]
    next_units: dict[int, list[int]] = {}
    for each in spoken:
        if each.name in _CARRYING_ON and each.source.speaker == each.target.speaker:
            next_units.setdefault(each.source.id, []).append(each.target.id)

    corrections = _reached(next_units, (each.target.id for each in spoken if each.name == CORRECTION))
    questions = _reached(
        next_units, (each.target.id for each in spoken if each.name == CLARIFICATION_QUESTION)
    )
    answers = _reached(
        next_units,
        (each.target.id for each in spoken if each.name == _ANSWER and each.source.id in questions),
    )
    return {
        position: role
        for role, units in ((IN_ANSWER, answers), (IN_QUESTION, questions), (IN_CORRECTION, corrections))
        for unit in units
        for position in discourse.units[unit].positions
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
