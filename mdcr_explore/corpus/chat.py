"""Finds the log's chat lines among the corpus's words, which were tokenised and lack a few lines."""

from dataclasses import dataclass

from mdcr_explore.corpus.matching import SpokenText, place, squeeze
from mdcr_explore.corpus.talk import ChatLine, Talk


@dataclass(slots=True)
class ChatAlignment:
    line_at: dict[int, ChatLine]
    missing: list[tuple[ChatLine, int | None]]
    """The chat lines that were not found, each with the position of the word before it, or None at the start."""


def align_chat(talk: Talk, chat: list[ChatLine]) -> ChatAlignment:
    spoken = SpokenText(talk.words, talk.is_action)
    lines = [squeeze(line.text) for line in chat]
    offset_of = place(spoken.text, lines, spoken.word_starts)

    alignment = ChatAlignment({}, [])
    last_position = None
    for index, line in enumerate(chat):
        if index in offset_of:
            for last_position in spoken.position_at[offset_of[index] : offset_of[index] + len(lines[index])]:
                alignment.line_at[last_position] = line
        elif lines[index]:
            alignment.missing.append((line, last_position))
    return alignment
