"""What is known of each entity so far, from its mentions."""

from dataclasses import dataclass, field

from mdcr_explore.runs.links.linker.phrases import Phrase, Words

NOMINAL = ("definite", "indefinite", "bare")


@dataclass(slots=True, eq=False)
class Chain:
    phrases: list[Phrase] = field(default_factory=list)
    wordings: set[Words] = field(default_factory=set)
    cores: set[Words] = field(default_factory=set)
    nouns: set[str] = field(default_factory=set)
    vocabulary: set[str] = field(default_factory=set)
    colours: frozenset[str] = frozenset()
    sides: frozenset[str] = frozenset()
    count: int | None = None

    @property
    def first(self) -> Phrase:
        return self.phrases[0]

    @property
    def last(self) -> Phrase:
        return self.phrases[-1]

    def add(self, phrase: Phrase) -> None:
        self.phrases.append(phrase)
        self.wordings.add(phrase.words)
        self.cores.add(phrase.core)
        self.nouns.add(phrase.noun)
        self.vocabulary.update(phrase.core)
        self.colours = phrase.colours or self.colours
        self.sides = phrase.sides or self.sides
        self.count = phrase.count or self.count
