"""Turns a dialogue's lines into words to set, with a mention and its antecedents highlighted."""

from collections.abc import Collection

from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.prose import Word, cut
from mdcr_explore.scene import palette
from mdcr_explore.scene.fonts import Font, printable


def line_words(
    dialogue: Dialogue, line: Line, size: float, mention: Mention | None, antecedents: Collection[int] = ()
) -> list[Word]:
    """`antecedents` holds positions of words."""
    mentioned = set(mention.positions if mention else ())
    colour = style.MUTED if line.is_action else palette.INK
    words = []
    for position in range(line.start, line.end):
        is_mentioned = position in mentioned
        fill = highlight(is_mentioned, position in antecedents)
        text = " ".join(printable(dialogue.words[position]).split()) or "?"
        clings = position - 1 in dialogue.joined
        words.append(Word(text, Font(size, bold=is_mentioned), colour, fill, position, clings))
    return words


def highlight(is_mentioned: bool, is_linked: bool) -> str | None:
    return style.MENTION_FILL if is_mentioned else style.ANTECEDENT_FILL if is_linked else None


def phrase_of(dialogue: Dialogue, mention: Mention) -> str:
    """Puts the mention in quotes, without any comma or full stop at the end of its span."""
    phrase = dialogue.typed_text(mention.positions)
    return f"“{phrase.rstrip(',. ') or phrase}”"


def speaker_of(line: Line, font: Font, width: float) -> str:
    return cut(printable(line.speaker or "unknown").capitalize(), font, width)


def ends_of(mention: Mention | None) -> set[int]:
    """Returns the mention's first and last positions, which must stay when a long line is cut."""
    return {mention.positions[0], mention.positions[-1]} if mention else set()
