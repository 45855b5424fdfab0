"""Writes a dialogue as plain text, for people to read."""

from collections.abc import Collection, Sequence

from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention


def transcript_of(
    dialogue: Dialogue, mention: Mention | None = None, lines: Sequence[Line] | None = None
) -> str:
    """Writes `lines` with the mention in double brackets. By default it writes every line up to the mention's last."""
    marked = set(mention.positions) if mention else set()
    if lines is None:
        lines = [line for line in dialogue.lines if not marked or line.start <= max(marked)]
    width = len(str(max((line.step for line in lines), default=0)))
    return "\n".join(
        f"{'':{width}} (Builder {_words(dialogue, line, marked)})"
        if line.is_action
        else f"{line.step:{width}} {(line.speaker or 'unknown').capitalize()}: {_words(dialogue, line, marked)}"
        for line in lines
    )


def _words(dialogue: Dialogue, line: Line, marked: Collection[int]) -> str:
    text = ""
    for position in range(line.start, line.end):
        is_first, is_last = position == line.start, position == line.end - 1
        if not is_first:
            text += "; " if line.is_action else " " * dialogue.is_spaced(position - 1, position)
        opens = position in marked and (is_first or position - 1 not in marked)
        closes = position in marked and (is_last or position + 1 not in marked)
        text += "[[" * opens + dialogue.words[position] + "]]" * closes
    return text
