"""A run of the Builder's actions in words, as in "added 3 red and 2 blue blocks, removed 1 red block"."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from mdcr_explore.corpus.dialogue import Action, Dialogue, Line

_MOST_CHANGES = 3


class Change(NamedTuple):
    verb: str
    colours: Counter[str]
    """How many blocks of each colour, in the order in which the colours came."""


def actions_of(dialogue: Dialogue, line: Line) -> list[Action]:
    return [action for action in dialogue.actions if line.start <= action.position < line.end]


def changes_of(actions: Iterable[Action]) -> list[Change]:
    """In the order of events. A run that goes back and forth more often is summed up by verb, as the viewer does."""
    moves = [(action.verb, colour) for action in actions for colour, _ in action.blocks]
    changes = [
        Change(verb, Counter(colour for _, colour in same))
        for verb, same in groupby(moves, lambda move: move[0])
    ]
    if len(changes) <= _MOST_CHANGES:
        return changes
    totals: dict[str, Counter[str]] = {}
    for verb, colours in changes:
        totals.setdefault(verb, Counter()).update(colours)
    return [Change(*total) for total in totals.items()]


def actions_in_words(actions: Iterable[Action]) -> str:
    """Empty if the actions name no block."""
    return ", ".join(map(_change_in_words, changes_of(actions)))


def _change_in_words(change: Change) -> str:
    *others, last = (f"{count} {colour}" for colour, count in change.colours.items())
    listed = f"{', '.join(others)} and {last}" if others else last
    return f"{change.verb} {listed} {'block' if change.colours.total() == 1 else 'blocks'}"
