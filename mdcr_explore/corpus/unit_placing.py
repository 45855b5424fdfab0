"""Finds each discourse unit's words: spoken units by their text, and then action units between them."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, pairwise
from typing import NamedTuple

from mdcr_explore.corpus.blocks import Move
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.discourse import Unit, own_words
from mdcr_explore.corpus.matching import SpokenText, place, squeeze

_LEAST_LIKENESS = 0.8
# Comparing two texts takes time in proportion to the product of their lengths.
_LONGEST_COMPARED = 2000


class StatedUnit(NamedTuple):
    """A unit as its source states it, without positions. An action unit is one that has moves."""

    speaker: str
    text: str
    moves: list[Move]


class _Event(NamedTuple):
    place: int
    """The unit's index if the event is from the discourse ("theirs"), or the word's position if from the dialogue."""
    what: Move | int
    """A move, or the index of a spoken unit."""

    @property
    def is_move(self) -> bool:
        return isinstance(self.what, Move)


def placed_units(dialogue: Dialogue, stated: list[StatedUnit]) -> list[Unit]:
    acted = {action.position for action in dialogue.actions}
    extents = _spoken_extents(dialogue, stated, acted)
    extents |= _action_extents(dialogue, stated, extents)
    return [
        Unit(index, speaker, text, bool(moves), own_words(extents.get(index, ()), bool(moves), acted))
        for index, (speaker, text, moves) in enumerate(stated)
    ]


def _spoken_extents(dialogue: Dialogue, stated: list[StatedUnit], acted: set[int]) -> dict[int, range]:
    spoken = SpokenText(dialogue.words, [position in acted for position in range(len(dialogue.words))])
    pieces = ["" if unit.moves else squeeze(unit.text) for unit in stated]
    # A unit may begin inside a word, as in "ok.now". That is allowed only if the two texts are equal, or a unit
    # that the dialogue lacks might be found inside some other word.
    starts = range(len(spoken.text)) if "".join(pieces) == spoken.text else spoken.word_starts
    found = {
        index: range(offset, offset + len(pieces[index]))
        for index, offset in place(spoken.text, pieces, starts).items()
    }
    found |= dict(_near_matches(spoken.text, pieces, found))
    return {
        index: range(spoken.position_at[characters[0]], spoken.position_at[characters[-1]] + 1)
        for index, characters in found.items()
    }


def _near_matches(text: str, pieces: list[str], found: dict[int, range]) -> Iterator[tuple[int, range]]:
    """Looks for each piece that was not found exactly, in the text between its neighbours that were."""
    start = 0
    runs = [
        list(run) for _, run in groupby((i for i, piece in enumerate(pieces) if piece), found.__contains__)
    ]
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        if run[0] in found:
            start = found[run[-1]].stop
            continue
        stop = found[following[0]].start if following else len(text)
        for index in run:
            if characters := _near_match(text, range(start, stop), pieces[index]):
                yield index, characters
                start = characters.stop


def _near_match(text: str, within: range, piece: str) -> range | None:
    if max(len(within), len(piece)) > _LONGEST_COMPARED:
        return None
    matcher = SequenceMatcher(None, text[within.start : within.stop], piece, autojunk=False)
    blocks = matcher.get_matching_blocks()[:-1]
    if not blocks:
        return None
    characters = within[blocks[0].a : blocks[-1].a + blocks[-1].size]
    likeness = 2 * sum(block.size for block in blocks) / (len(characters) + len(piece))
    return characters if likeness >= _LEAST_LIKENESS else None


def _action_extents(
    dialogue: Dialogue, stated: list[StatedUnit], spoken: dict[int, range]
) -> dict[int, range]:
    """Aligns the units' moves with the dialogue's. Moves repeat, so the spoken units serve as landmarks."""
    theirs: list[_Event] = []
    for index, unit in enumerate(stated):
        theirs += [_Event(index, index)] if index in spoken else [_Event(index, move) for move in unit.moves]
    ours = [_Event(positions[0], index) for index, positions in spoken.items()]
    ours += [_Event(action.position, move) for action in dialogue.actions for move in action.moves]
    ours.sort(key=lambda event: event.place)
    pairs = [
        (their, our)
        for their, our in _matches(theirs, range(len(theirs)), ours, range(len(ours)))
        if theirs[their].is_move
    ]
    # The two sources can disagree on whether a move came before a line or after it.
    for (their, our), (next_their, next_our) in pairwise([(-1, -1), *pairs, (len(theirs), len(ours))]):
        if next_their > their + 1 and (
            left := [at for at in range(their + 1, next_their) if theirs[at].is_move]
        ):
            pairs += _matches(theirs, left, ours, range(our + 1, next_our))
    extents: dict[int, range] = {}
    for their, our in sorted(pairs):
        index, position = theirs[their].place, ours[our].place
        extents[index] = range(extents[index].start if index in extents else position, position + 1)
    return extents


def _matches(
    theirs: list[_Event], their_indexes: Sequence[int], ours: list[_Event], our_indexes: Sequence[int]
) -> list[tuple[int, int]]:
    """Aligns the events at the given indexes, and returns the pairs of indexes whose events are equal."""
    their_events, our_events = (
        [theirs[at].what for at in their_indexes],
        [ours[at].what for at in our_indexes],
    )
    if their_events == our_events:
        return list(zip(their_indexes, our_indexes, strict=True))
    matcher = SequenceMatcher(None, their_events, our_events, autojunk=False)
    return [
        (their_indexes[block.a + offset], our_indexes[block.b + offset])
        for block in matcher.get_matching_blocks()
        for offset in range(block.size)
    ]
