"""Mentions, the entities that they form and the links between them, whether gold or predicted."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

from mdcr_explore.corpus.mention import Mention, Span

LinkKind = Literal["identity", "split", "bridging", "discourse_deixis"]


@dataclass(frozen=True, slots=True)
class Link:
    anaphor: Mention
    antecedent: Mention
    kind: LinkKind
    relation: str | None = None
    reading: int = 1
    """2 for the second reading of an ambiguous anaphor."""


@dataclass(slots=True)
class Entity:
    """One thing that is talked about. The list of its mentions, in text order, is its chain."""

    id: str
    mentions: list[Mention]


class Coreference:
    """Only `all_links` and `all_links_from` include the second readings of ambiguous mentions."""

    def __init__(
        self, mentions: Iterable[Mention], links: Iterable[Link], entity_ids: Mapping[str, str]
    ) -> None:
        """`entity_ids` maps a mention's id to its entity's. A mention that it omits is an entity by itself."""
        self.mentions = list(mentions)
        self.all_links = list(links)
        self._entity_of: dict[str, Entity] = {}
        self._links_from: dict[str, list[Link]] = {}
        entities: dict[str, Entity] = {}
        for mention in self.mentions:
            entity_id = entity_ids.get(mention.id, mention.id)
            entity = self._entity_of[mention.id] = entities.setdefault(entity_id, Entity(entity_id, []))
            entity.mentions.append(mention)
        self.entities = list(entities.values())
        for link in self.all_links:
            self._links_from.setdefault(link.anaphor.id, []).append(link)

    @classmethod
    def from_links(cls, mentions: list[Mention], links: list[Link]) -> Self:
        """Identity links join mentions into entities, each of which takes the id of its first mention."""
        index_of = {mention.id: index for index, mention in enumerate(mentions)}
        parent = list(range(len(mentions)))

        def root(index: int) -> int:
            while parent[index] != index:
                parent[index] = parent[parent[index]]
                index = parent[index]
            return index

        for link in _first_readings(links, "identity"):
            earlier, later = sorted(root(index_of[end.id]) for end in (link.anaphor, link.antecedent))
            parent[later] = earlier
        return cls(mentions, links, {m.id: mentions[root(index)].id for index, m in enumerate(mentions)})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Coreference) and self._content == other._content

    @property
    def _content(self) -> object:
        return self.mentions, self.all_links, self.entities

    @cached_property
    def clusters(self) -> list[list[Span]]:
        """The spans of each entity's mentions, sorted."""
        return [sorted(mention.span for mention in entity.mentions) for entity in self.entities]

    def scored(self) -> "Coreference":
        """Returns the gold that predictions are scored against: only referring phrases, and only one for each span.

        If several mentions have the same span, the one in the longest chain is kept, and then the one with the lowest
        number. All links other than identity are kept, because their ends need not be referring phrases.
        """
        entity_ids = {mention.id: self.entity_of(mention).id for mention in self.mentions if mention.refers}
        sizes = Counter(entity_ids.values())
        kept: dict[Span, Mention] = {}
        for mention in sorted(
            (mention for mention in self.mentions if mention.refers),
            key=lambda mention: (mention.span, -sizes[entity_ids[mention.id]], len(mention.id), mention.id),
        ):
            kept.setdefault(mention.span, mention)
        kept_ids = {mention.id for mention in kept.values()}
        links = [
            link
            for link in self.links()
            if link.kind != "identity" or {link.anaphor.id, link.antecedent.id} <= kept_ids
        ]
        return Coreference(kept.values(), links, entity_ids)

    @cached_property
    def antecedents(self) -> dict[Span, Span]:
        """Maps each anaphor's span to its antecedent's, for the identity links that point backwards."""
        pairs = ((link.anaphor.span, link.antecedent.span) for link in self.links("identity"))
        return {anaphor: antecedent for anaphor, antecedent in pairs if antecedent < anaphor}

    def entity_of(self, mention: Mention) -> Entity:
        """A mention that is not part of this coreference gets an entity of its own."""
        return self._entity_of.get(mention.id) or Entity(mention.id, [mention])

    def links(self, kind: LinkKind | None = None) -> list[Link]:
        return _first_readings(self.all_links, kind)

    def links_from(self, anaphor: Mention) -> list[Link]:
        return _first_readings(self.all_links_from(anaphor))

    def all_links_from(self, anaphor: Mention) -> list[Link]:
        return self._links_from.get(anaphor.id, [])


def _first_readings(links: list[Link], kind: LinkKind | None = None) -> list[Link]:
    return [link for link in links if link.reading == 1 and kind in (None, link.kind)]
