"""Converts a mention's two numbers, which may count words, subwords or characters, to word positions."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.runs.links.readers.dialogues import mismatch, plain
from mdcr_explore.runs.links.readers.document import Report, StatedMention

_SPECIAL = frozenset({"[CLS]", "[SEP]", "[PAD]", "[SPL]", "<s>", "</s>", "<pad>"})
_UNKNOWN = frozenset({"[UNK]", "<unk>"})


class Offsets(NamedTuple):
    unit: str = "words"
    word_of: Sequence[int] | None = None
    """The word position of each subword or character, or None if the numbers count words."""
    has_exclusive_ends: bool = False

    def mention(self, report: Report, place: str, first: int, end: int) -> StatedMention:
        written, last = f"[{first}, {end}]", end - self.has_exclusive_ends
        if first == end > last:
            cause = "is empty, as the ends are taken to be exclusive. If they are not, use --column clusters=HEADING"
            raise report.error(place, f"the span {written} {cause}")
        if self.word_of is None:
            return StatedMention((first, last), place, written, numbers=(first, end))
        if not 0 <= first <= last < len(self.word_of):
            cause = f"is outside its dialogue, which has {len(self.word_of):,} {self.unit}"
            raise report.error(
                place, f"the span {written} {'ends before it starts' if last < first else cause}"
            )
        return StatedMention(
            (self.word_of[first], self.word_of[last]), place, written, variant=written, numbers=(first, end)
        )


def check_subwords(
    report: Report, place: str, subwords: Sequence[str], word_of: Sequence[int], dialogue: Dialogue
) -> None:
    """Checks that the subwords spell the dialogue. Non-ASCII words are skipped, since tokenisers respell them."""
    for position, group in groupby(zip(word_of, subwords, strict=False), lambda pair: pair[0]):
        pieces = [piece for _, piece in group if piece not in _SPECIAL]
        ours = dialogue.words[position] if position < len(dialogue.words) else None
        if not pieces or _UNKNOWN.intersection(pieces) or (ours and not ours.isascii()):
            continue
        word = "".join(re.sub(r"\A##|[Ġ▁]", "", piece) for piece in pieces)
        if ours is None or plain(word) != plain(ours):
            raise report.error(place, mismatch(dialogue, position, word))
    if (count := max(word_of, default=-1) + 1) != len(dialogue.words):
        cause = f"its subtoken_map counts {count:,} words, and {dialogue.id} has {len(dialogue.words):,}"
        raise report.error(place, f"the words do not match ours: {cause}")


def words_of_characters(report: Report, place: str, text: str, dialogue: Dialogue) -> list[int]:
    """Returns the word position of each character. The text must be the dialogue's words, in any spacing."""
    ours = [(letter, at) for at, word in enumerate(dialogue.words) for letter in _letters(word)]
    theirs, wanted = _letters(text), "".join(letter for letter, _ in ours)
    if theirs != wanted:
        same = next(at for at, (one, other) in enumerate(zip_longest(theirs, wanted)) if one != other)
        position = ours[same][1] if same < len(ours) else len(dialogue.words)
        start = sum(at < position for _, at in ours)
        raise report.error(place, mismatch(dialogue, position, theirs[start : same + 10] or None))
    word_of, read = [], 0
    for character in text:
        word_of.append(ours[min(read, len(ours) - 1)][1])
        read += len(_letters(character))
    return word_of


def is_on_word_bounds(text: str, first: int, end: int) -> bool:
    """Whether the numbers, taken as characters, start and end at word boundaries. Word positions seldom do."""
    if not 0 <= first < end <= len(text) or text[first].isspace() or text[end - 1].isspace():
        return False
    return not any(at and text[at - 1 : at + 1].isalnum() and at < len(text) for at in (first, end))


def _letters(text: str) -> str:
    return re.sub(r"[\s_]", "", unicodedata.normalize("NFKD", text).casefold())
