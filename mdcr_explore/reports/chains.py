"""A dialogue's entities: their names over time, and the bridges between them."""

import pandas as pd

from mdcr_explore.analysis.features import form_of
from mdcr_explore.corpus.coreference import Entity
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot


def name_of(entity: Entity) -> str:
    """Its first full phrase, since a pronoun says little."""
    return next((m for m in entity.mentions if form_of(m) == "full phrase"), entity.mentions[0]).text


def most_interesting(entities: list[Entity]) -> Entity:
    """The one whose number of blocks changes most often, then the one most often grounded or mentioned."""

    def interest(entity: Entity) -> tuple[int, int, int]:
        grounded = [mention for mention in entity.mentions if mention.is_target]
        return len({len(mention.gold) for mention in grounded}), len(grounded), len(entity.mentions)

    return max(entities, key=interest)


def entities_of(dialogue: Dialogue, with_people: bool = False) -> list[Entity]:
    """In order of first mention, less the lone mentions that have no blocks and no bridge."""
    coreference = dialogue.coreference
    bridged = {end.id for link in coreference.links("bridging") for end in (link.anaphor, link.antecedent)}
    return [
        entity
        for entity in coreference.entities
        if len(entity.mentions) > 1 or entity.mentions[0].is_target or entity.mentions[0].id in bridged
        if with_people or entity.mentions[0].category != "person"
    ]


def change_of_blocks(entity: Entity) -> list[str]:
    """For each mention, its number of blocks and how they differ from the last grounded mention's."""
    changes, before = [], None
    for mention in entity.mentions:
        now = set(mention.gold_labels)
        if not mention.is_target:
            changes.append("no blocks annotated")
            continue
        size = f"{len(mention.gold)} block{'s' * (len(mention.gold) != 1)}"
        steps = (
            []
            if before is None
            else [f"{sign}{len(s)}" for sign, s in (("+", now - before), ("−", before - now)) if s]
        )
        changes.append(size if before is None else f"{size} ({', '.join(steps) or 'the same'})")
        before = now
    return changes


def same_blocks(snapshot: Snapshot, dialogue_id: str | None = None) -> pd.DataFrame:
    """Each set of blocks that was given more than one expression, in one dialogue or in all."""
    return snapshot.tables.dataframe(QUERIES["same_blocks"], {"dialogue": dialogue_id})
