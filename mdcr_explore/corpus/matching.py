"""Finds pieces of text among a dialogue's words, in order.

Each source cut the chat in its own way, and some lost a few lines, so texts are compared with case and white
space taken out.
"""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import accumulate

_Placements = tuple[tuple[int, int], ...]
_CANDIDATES_KEPT = 24


class SpokenText:
    """The spoken words joined without case or spaces. `position_at` maps each character back to its word."""

    def __init__(self, words: Sequence[str], is_action: Sequence[bool]) -> None:
        spoken = [position for position, is_done in enumerate(is_action) if not is_done]
        pieces = [squeeze_word(words[position]) for position in spoken]
        self.text = "".join(pieces)
        self.position_at = [position for position, piece in zip(spoken, pieces, strict=True) for _ in piece]
        self.word_starts = {0, *accumulate(map(len, pieces))}


def squeeze(text: str) -> str:
    return "".join(text.lower().split())


squeeze_word = lru_cache(maxsize=4096)(squeeze)
"""`squeeze` with a cache, for single words, which repeat often."""


def place(text: str, pieces: list[str], starts: Container[int]) -> dict[int, int]:
    """Finds the pieces in the text, in order and without overlap, so that they cover as much of it as possible.

    Maps the index of each piece that is found to its offset, which is always one of `starts`.
    """
    offsets = accumulate(map(len, pieces), initial=0)
    end_to_end = {
        index: offset for (index, piece), offset in zip(enumerate(pieces), offsets, strict=False) if piece
    }
    if "".join(pieces) == text and all(offset in starts for offset in end_to_end.values()):
        return end_to_end
    best: dict[int, tuple[int, _Placements]] = {0: (0, ())}
    for index, piece in enumerate(pieces):
        for cursor, (covered, placements) in list(best.items()) if piece else []:
            offset = text.find(piece, cursor)
            while offset >= 0 and offset not in starts:
                offset = text.find(piece, offset + 1)
            end = offset + len(piece)
            if offset >= 0 and covered + len(piece) > best.get(end, (0, ()))[0]:
                best[end] = (covered + len(piece), (*placements, (index, offset)))
        # Rank by characters covered minus characters skipped, so that a distant match cannot push out near ones.
        ranked = sorted(best.items(), key=lambda item: item[0] - 2 * item[1][0])
        best = dict(ranked[:_CANDIDATES_KEPT])
    return dict(max(best.values())[1])
