"""What is known at a point in the dialogue: the entities so far, and what the Builder did about each."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from mdcr_explore.corpus.blocks import Cell
from mdcr_explore.runs.links.conversation import Row
from mdcr_explore.runs.links.linker import lexicon
from mdcr_explore.runs.links.linker.description import QUALITIES, Number, Words
from mdcr_explore.runs.links.linker.phrases import Phrase


@dataclass(slots=True, eq=False)
class Chain:
    """An entity's mentions, and all that they have said of it."""

    phrases: list[Phrase] = field(default_factory=list)
    wordings: set[Words] = field(default_factory=set)
    nouns: set[str] = field(default_factory=set)
    vocabulary: set[str] = field(default_factory=set)
    """The words of its mentions' cores."""
    colours: frozenset[str] = frozenset()
    built_colours: frozenset[str] = frozenset()
    """If the entity was requested, the colours of the blocks that the Builder then placed."""
    sides: frozenset[str] = frozenset()
    count: int | None = None
    number: Number | None = None

    @property
    def first(self) -> Phrase:
        return self.phrases[0]

    @property
    def last(self) -> Phrase:
        return self.phrases[-1]

    @property
    def is_object(self) -> bool:
        """Whether it could be made of blocks."""
        said = self.first.said
        is_other = said.form in ("person", "place", *QUALITIES) or said.noun in lexicon.NO_OBJECTS
        return self.first.is_request or not is_other

    @property
    def familiarity(self) -> float:
        """From 0 for one mention to 1 for four or more."""
        return min(len(self.phrases) - 1, 3) / 3

    def differs_in_number(self, phrase: Phrase) -> bool:
        return {self.number, phrase.said.number} == {"singular", "plural"}

    def add(self, phrase: Phrase) -> None:
        said = phrase.said
        self.phrases.append(phrase)
        self.wordings.add(said.words)
        self.nouns.add(said.noun)
        self.vocabulary.update(said.core)
        self.colours = said.colours or self.colours
        self.sides = said.sides or self.sides
        self.count = said.count or self.count
        self.number = said.number or self.number


class Memory:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.last_built: list[Chain] = []
        """The requests that the Builder's latest blocks answered."""
        self.last_action_row = -1
        self._chains: list[Chain] = []
        self._requests: list[Chain] = []
        self._rows = rows
        self._next_row = 0

    def chains_before(self, phrase: Phrase) -> list[Chain]:
        """Lists the chains, latest first, except any whose last mention contains the phrase."""
        return [chain for chain in reversed(self._chains) if not chain.last.holds(phrase)]

    def advance_to(self, phrase: Phrase) -> None:
        for index in range(self._next_row, phrase.row):
            if self._rows[index].is_action:
                self._watch(self._rows[index])
                self.last_action_row = index
        self._next_row = phrase.row

    def add(self, phrase: Phrase, antecedent: Phrase | None) -> None:
        """Adds a phrase to the chain whose last mention is `antecedent`, or to a new chain if that is None."""
        if antecedent:
            chain = next(chain for chain in reversed(self._chains) if chain.last is antecedent)
            self._chains.remove(chain)
        else:
            chain = Chain()
            if phrase.is_request:
                self._requests.append(chain)
        self._chains.append(chain)
        chain.add(phrase)

    def _watch(self, row: Row) -> None:
        """Notes what a run of actions built for the open requests. A block that it removes again does not count."""
        kept: dict[Cell, str] = {}
        for move in row.moves:
            if move.is_removal:
                kept.pop(move.cell, None)
            else:
                kept[move.cell] = move.colour
        if kept and self._requests:
            self.last_built, self._requests = self._requests, []
            for chain in self.last_built:
                chain.built_colours = frozenset(kept.values())
