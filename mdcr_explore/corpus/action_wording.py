"""Describes a run of the Builder's actions in words: "added 3 red and 2 blue blocks, removed 1 red block"."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from mdcr_explore.corpus.dialogue import Action, Dialogue, Line

_MOST_GROUPS = 3


class MoveGroup(NamedTuple):
    verb: str
    colours: Counter[str]
    """The number of blocks of each colour, in order of first appearance."""


def actions_of(dialogue: Dialogue, line: Line) -> list[Action]:
    return [action for action in dialogue.actions if line.start <= action.position < line.end]


def move_groups(actions: Iterable[Action]) -> list[MoveGroup]:
    """Groups consecutive moves by verb. If that gives more than three groups, each verb gets one, as in the viewer."""
    moves = [(action.verb, colour) for action in actions for colour, _ in action.blocks]
    groups = [
        MoveGroup(verb, Counter(colour for _, colour in same))
        for verb, same in groupby(moves, lambda move: move[0])
    ]
    if len(groups) <= _MOST_GROUPS:
        return groups
    totals: dict[str, Counter[str]] = {}
    for verb, colours in groups:
        totals.setdefault(verb, Counter()).update(colours)
    return [MoveGroup(*total) for total in totals.items()]


def actions_in_words(actions: Iterable[Action]) -> str:
    """Returns an empty string if the actions name no block."""
    return ", ".join(map(_group_in_words, move_groups(actions)))


def _group_in_words(group: MoveGroup) -> str:
    *others, last = (f"{count} {colour}" for colour, count in group.colours.items())
    listed = f"{', '.join(others)} and {last}" if others else last
    return f"{group.verb} {listed} {'block' if group.colours.total() == 1 else 'blocks'}"
