"""A mention in context: who says it, when, and what the words round it show."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.conversation import Conversation
from mdcr_explore.runs.links.linker import lexicon
from mdcr_explore.runs.links.linker.description import Description, Words, describe

_LISTENER = {"builder": "architect", "architect": "builder"}


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
    span: Span
    text: str
    said: Description
    speaker: str | None
    row: int
    """The index of the row in which the mention ends."""
    line: int
    """The number of spoken rows up to and including that row."""
    before: Words
    next_word: str
    is_nested: bool
    is_modifier: bool
    """Whether it modifies the noun of another mention, as “red” does in “a red block”."""

    @property
    def previous_word(self) -> str:
        return self.before[-1] if self.before else ""

    @property
    def person(self) -> str | None:
        """The participant that a personal pronoun means.

        The Architect's “you” and the Builder's “I” are both “builder”.
        """
        if self.said.form != "person":
            return None
        meaning = lexicon.PERSONS[self.said.words[0]]
        roles = {"speaker": self.speaker, "listener": _LISTENER.get(self.speaker or "")}
        return roles.get(meaning) or meaning

    @property
    def is_thing(self) -> bool:
        """Whether a pronoun could stand for it."""
        return self.said.form != "person" and not self.is_modifier and self.said.noun not in lexicon.TIMES

    @property
    def is_request(self) -> bool:
        """Whether it seems to name something for the Builder to make."""
        return (
            self.speaker == "architect"
            and not self.is_nested
            and not self.is_landmark
            and self.said.form in ("indefinite", "bare", "number")
            and self.said.noun not in lexicon.NO_OBJECTS
        )

    @property
    def is_landmark(self) -> bool:
        return self.previous_word in lexicon.PREPOSITIONS and self.previous_word not in ("like", "with")

    def locates(self, other: "Phrase") -> bool:
        """Whether this is the landmark of `other`, as “that” is in “put a block on that”.

        The two cannot then corefer.
        """
        gap = self.span[0] - other.span[1] - 1
        if other.row != self.row or gap < 0 or not self.is_landmark:
            return False
        return lexicon.CLAUSE_ENDS.isdisjoint(self.before[len(self.before) - gap :])

    def holds(self, other: "Phrase") -> bool:
        return self.span[0] <= other.span[0] and other.span[1] <= self.span[1]


def read_phrases(conversation: Conversation) -> Iterator[Phrase]:
    """Yields the mentions row by row, with each before any that are nested in it."""
    rows, words = conversation.rows, conversation.words
    starts = [row.start for row in rows]
    spans_by_row: list[list[Span]] = [[] for _ in rows]
    for span in sorted(conversation.spans, key=lambda span: (span[0], -span[1])):
        spans_by_row[bisect_right(starts, span[1]) - 1].append(span)
    lines = accumulate(not row.is_action for row in rows)
    for index, (row, spans, line) in enumerate(zip(rows, spans_by_row, lines, strict=True)):
        earlier: list[Phrase] = []
        for first, last in spans:
            outer = next((phrase for phrase in reversed(earlier) if last <= phrase.span[1]), None)
            before = tuple(word.lower() for word in words[row.start : first])
            written = tuple(words[first : last + 1])
            lacks_article = before[-1:] == ("the",) and not outer
            phrase = Phrase(
                span=(first, last),
                text=" ".join(written),
                said=describe(("the", *written) if lacks_article else written),
                speaker=row.speaker,
                row=index,
                line=line,
                before=before,
                next_word=words[last + 1].lower() if last + 1 < row.end else "",
                is_nested=outer is not None,
                is_modifier=outer is not None and last < outer.span[0] + len(outer.said.head) - 1,
            )
            earlier.append(phrase)
            yield phrase
