"""Lists and names a dialogue's entities, for the Chains page."""

import textwrap
from collections import Counter
from typing import TYPE_CHECKING

from mdcr_explore.analysis.forms import form_of
from mdcr_explore.corpus.coreference import Entity
from mdcr_explore.corpus.dialogue import Dialogue

if TYPE_CHECKING:
    pass


def entity_name(entity: Entity) -> str:
    """Returns the entity's first full phrase, or its first mention if it has none."""
    return next((m for m in entity.mentions if form_of(m) == "full phrase"), entity.mentions[0]).typed_text


def shortened(text: str, characters: int) -> str:
    return textwrap.shorten(text, characters, placeholder=" …")


def labels_of(dialogue: Dialogue, entities: list[Entity], name_characters: int) -> dict[str, str]:
    """Gives each entity id a unique label: its name, its first utterance, and a number if two share both."""
    labels = {
        entity.id: f"{shortened(entity_name(entity), name_characters)} · utterance "
        f"{dialogue.line_of(entity.mentions[0]).step}"
        for entity in entities
    }
    totals, seen = Counter(labels.values()), Counter[str]()
    for entity_id, label in labels.items():
        seen[label] += 1
        if totals[label] > 1:
            labels[entity_id] = f"{label}, {seen[label]} of {totals[label]}"
    return labels


def most_interesting(entities: list[Entity]) -> Entity:
    """Picks the entity whose number of blocks varies most. Ties go to the one with more targets, then more mentions."""

    def interest(entity: Entity) -> tuple[int, int, int]:
        grounded = [mention for mention in entity.mentions if mention.is_target]
        return len({len(mention.gold) for mention in grounded}), len(grounded), len(entity.mentions)

    return max(entities, key=interest)


def entities_of(dialogue: Dialogue, with_people: bool = False) -> list[Entity]:
    """Lists entities in order of first mention.

    One that is mentioned once is left out, unless it has blocks or a bridge.
    """
    coreference = dialogue.coreference
    bridged = {end.id for link in coreference.links("bridging") for end in (link.anaphor, link.antecedent)}
    return [
        entity
        for entity in coreference.entities
        if len(entity.mentions) > 1 or entity.mentions[0].is_target or entity.mentions[0].id in bridged
        if with_people or entity.mentions[0].category != "person"
    ]
