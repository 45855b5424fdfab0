"""Arranges a dialogue's entities in the rows of a timeline, so that every bridge is short."""

from collections.abc import Sequence
from typing import NamedTuple

from mdcr_explore.corpus.coreference import Coreference, Entity, Link


class EntityGroup(NamedTuple):
    """Entities that are joined by bridges, in order of first mention."""

    separate: list[Entity]
    """The entities that have a row each."""
    folded: list[Entity]
    """The entities that are mentioned once and share a row. There are none, or at least two."""


def bridges_among(coreference: Coreference, entities: Sequence[Entity]) -> list[Link]:
    mentions = {mention.id for entity in entities for mention in entity.mentions}
    return [
        link for link in coreference.links("bridging") if {link.anaphor.id, link.antecedent.id} <= mentions
    ]


def entity_groups(coreference: Coreference, entities: Sequence[Entity], chosen: Entity) -> list[EntityGroup]:
    """Groups the entities.

    The chosen entity's group is first, and it and the entities bridged to it keep their own rows.

    Entities with one mention and no bridge make the last group.
    """
    family = {entity.id: {entity.id} for entity in entities}
    unfolded = {chosen.id, *(entity.id for entity in entities if len(entity.mentions) > 1)}
    for link in bridges_among(coreference, entities):
        ends = [coreference.entity_of(mention).id for mention in (link.anaphor, link.antecedent)]
        joined = family[ends[0]] | family[ends[1]]
        family |= dict.fromkeys(joined, joined)
        if chosen.id in ends:
            unfolded.update(ends)

    members: dict[frozenset[str], list[Entity]] = {frozenset(family[chosen.id]): []}
    loners = []
    for entity in entities:
        if entity.id in unfolded or len(family[entity.id]) > 1:
            members.setdefault(frozenset(family[entity.id]), []).append(entity)
        else:
            loners.append(entity)

    def group(related: list[Entity]) -> EntityGroup:
        folded = [entity for entity in related if entity.id not in unfolded]
        if len(folded) < 2:
            return EntityGroup(related, [])
        return EntityGroup([entity for entity in related if entity.id in unfolded], folded)

    return [group(related) for related in (*members.values(), loners) if related]
