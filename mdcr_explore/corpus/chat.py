"""Finds the log's chat lines among the corpus's words.

The corpus tokenised the chat, split lines into utterances and lost a few lines, so the two are
compared with case and white space taken out.
"""

from dataclasses import dataclass
from itertools import accumulate

from mdcr_explore.corpus.talk import ChatLine, Talk

_Placements = tuple[tuple[int, int], ...]
_CANDIDATES_KEPT = 24


@dataclass(slots=True)
class ChatAlignment:
    line_at: dict[int, ChatLine]
    missing: list[tuple[ChatLine, int | None]]
    """Each line that the words lack, with the position of the last word before it, if any."""


def align_chat(talk: Talk, chat: list[ChatLine]) -> ChatAlignment:
    spoken = [position for position, is_action in enumerate(talk.is_action) if not is_action]
    pieces = [_squeeze(talk.words[position]) for position in spoken]
    position_at = [position for position, piece in zip(spoken, pieces, strict=True) for _ in piece]
    lines = [_squeeze(line.text) for line in chat]
    starts = {0, *accumulate(map(len, pieces))}
    offset_of = dict(_place("".join(pieces), lines, starts))

    alignment = ChatAlignment({}, [])
    last_position = None
    for index, line in enumerate(chat):
        if index in offset_of:
            for last_position in position_at[offset_of[index] : offset_of[index] + len(lines[index])]:
                alignment.line_at[last_position] = line
        elif lines[index]:
            alignment.missing.append((line, last_position))
    return alignment


def _squeeze(text: str) -> str:
    return "".join(text.lower().split())


def _place(text: str, lines: list[str], word_starts: set[int]) -> _Placements:
    """(line, offset) pairs, in order and apart, that cover as much of the text as can be."""
    best: dict[int, tuple[int, _Placements]] = {0: (0, ())}
    for index, line in enumerate(lines):
        for cursor, (covered, placements) in list(best.items()) if line else []:
            offset = text.find(line, cursor)
            while offset >= 0 and offset not in word_starts:
                offset = text.find(line, offset + 1)
            end = offset + len(line)
            if offset >= 0 and covered + len(line) > best.get(end, (0, ()))[0]:
                best[end] = (covered + len(line), (*placements, (index, offset)))
        # Rank by what is covered less what was jumped over, so that a far match cannot crowd out near ones.
        ranked = sorted(best.items(), key=lambda item: item[0] - 2 * item[1][0])
        best = dict(ranked[:_CANDIDATES_KEPT])
    return max(best.values())[1]
