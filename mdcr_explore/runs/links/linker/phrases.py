"""What the words of a mention, and those around it, say of its referent."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, cast

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.conversation import Conversation, Row
from mdcr_explore.runs.links.linker import lexicon

Words = tuple[str, ...]
Form = Literal[
    "person", "it", "they", "pointer", "place", "colour", "number", "side", "definite", "indefinite", "bare"
]
"""As in “you”, “its”, “them”, “that one”, “here”, “red”, “3”, “left”, “the row”, “two reds” and “bricks”."""

_OTHER_SPEAKER = {"builder": "architect", "architect": "builder"}


@dataclass(slots=True, eq=False)
class Phrase:
    span: Span
    words: Words
    text: str
    """As it was written, for reasons to quote."""
    row: int
    line: int
    """Counts spoken rows only."""
    speaker: str | None
    before: Words
    after: Words
    """The rest of its row."""
    parent: "Phrase | None"
    """The shortest mention that holds it."""
    form: Form
    person: str | None
    core: Words
    """The words up to the first preposition or clause, less the determiner and with synonyms made one."""
    noun: str
    colours: frozenset[str]
    count: int | None
    sides: frozenset[str]
    is_plural: bool
    is_modifier: bool
    """As “red” in “a red block”."""
    has_tail: bool
    """Whether a preposition or a clause follows the noun."""

    @property
    def previous_word(self) -> str:
        return self.before[-1] if self.before else ""

    @property
    def next_word(self) -> str:
        return self.after[0] if self.after else ""

    def holds(self, other: "Phrase") -> bool:
        return self.span[0] <= other.span[0] and other.span[1] <= self.span[1]


def read_phrases(conversation: Conversation) -> list[Phrase]:
    """In text order, a mention before those that it holds."""
    rows, words = conversation.rows, conversation.words
    starts = [row.start for row in rows]
    lines = list(accumulate(not row.is_action for row in rows))
    phrases: list[Phrase] = []
    for first, last in sorted(conversation.spans, key=lambda span: (span[0], -span[1])):
        index = bisect_right(starts, first) - 1
        parent = next(
            (p for p in reversed(phrases) if p.row == index and last <= p.span[1] < rows[index].end), None
        )
        phrases.append(
            _phrase((first, last), words[first : last + 1], rows[index], index, lines[index], parent)
        )
    return phrases


def _phrase(span: Span, written: list[str], row: Row, index: int, line: int, parent: Phrase | None) -> Phrase:
    said = tuple(word.lower() for word in written)
    words = tuple(word for word in said if any(map(str.isalnum, word))) or said
    head = _head(words)
    determined = len(head) > 1 and (head[0] in lexicon.DEFINITE or head[0] in ("a", "an"))
    core = tuple(map(_lemma, head[determined:]))
    count = next(filter(None, map(_number, head[:-1] or head)), None)
    form = _form(words, head)
    noun = _noun(core, form)
    return Phrase(
        span=span,
        words=words,
        text=" ".join(written),
        row=index,
        line=line,
        speaker=row.speaker,
        before=tuple(word.lower() for word in row.words[: span[0] - row.start]),
        after=tuple(word.lower() for word in row.words[span[1] + 1 - row.start :]),
        parent=parent,
        form=form,
        person=_person(words[0], row.speaker) if form == "person" else None,
        core=core,
        noun=noun,
        colours=frozenset(core).intersection(COLOURS),
        count=count,
        sides=frozenset(lexicon.SIDES[word] for word in head if word in lexicon.SIDES),
        is_plural=_is_plural(head[-1])
        or head[0] in lexicon.PLURALS
        or (noun == "block" and (count or 1) > 1),
        is_modifier=parent is not None and span[1] < parent.span[0] + len(_head(parent.words)) - 1,
        has_tail=len(head) < len(words),
    )


def _head(words: Words) -> Words:
    """The words up to the first preposition or clause; “all of” goes on."""
    for index, word in enumerate(words[1:], 1):
        before = words[index - 1]
        if before in lexicon.QUANTIFIERS or before in ("the", "a", "an"):
            continue
        if word in lexicon.PREPOSITIONS or word in lexicon.CLAUSE_OPENERS:
            return words[:index]
    return words


def _form(words: Words, head: Words) -> Form:
    first = words[0]
    if len(words) == 1:
        if first in lexicon.PERSONS:
            return "person"
        if first in lexicon.PRONOUNS:
            return cast(Form, lexicon.PRONOUNS[first])
        if first in COLOURS:
            return "colour"
        if _number(first):
            return "number"
        if first in lexicon.SIDES:
            return "side"
    if first in lexicon.DEMONSTRATIVES and words[1:] in (("one",), ("ones",)):
        return "pointer"
    if first in lexicon.DEFINITE or (first in lexicon.QUANTIFIERS and not lexicon.DEFINITE.isdisjoint(head)):
        return "definite"
    return "indefinite" if first in lexicon.INDEFINITE or _number(first) else "bare"


def _person(word: str, speaker: str | None) -> str | None:
    meaning = lexicon.PERSONS[word]
    return {"speaker": speaker, "listener": _OTHER_SPEAKER.get(speaker or "")}.get(meaning, meaning)


def _noun(core: Words, form: Form) -> str:
    """“The red” and “two more” are blocks."""
    last = core[-1]
    if form in ("definite", "indefinite", "bare") and (
        last in COLOURS or last in ("one", "more") or _number(last)
    ):
        return "block"
    return last


def _number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 4 else lexicon.NUMBERS.get(word)


def _is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "is", "us"))


def _lemma(word: str) -> str:
    singular = word[:-1] if _is_plural(word) else word
    return lexicon.SYNONYMS.get(singular, singular)
