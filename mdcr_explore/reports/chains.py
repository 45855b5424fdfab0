"""A dialogue's entities: their names over time, and the bridges between them."""

from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from mdcr_explore.analysis.features import form_of
from mdcr_explore.corpus.model import Dialogue, Mention
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot


@dataclass(slots=True)
class Entity:
    id: str
    mentions: list[Mention]

    @property
    def name(self) -> str:
        """Its first full phrase, since a pronoun says little."""
        return next((m for m in self.mentions if form_of(m) == "full phrase"), self.mentions[0]).text

    @property
    def is_person(self) -> bool:
        return self.mentions[0].attributes.get("category") == "person"

    @property
    def interest(self) -> tuple[int, int, int]:
        grounded = [mention for mention in self.mentions if mention.is_target]
        return len({len(mention.gold) for mention in grounded}), len(grounded), len(self.mentions)


class Bridge(NamedTuple):
    mention: Mention
    antecedent: Mention
    relation: str


def bridges_of(dialogue: Dialogue) -> list[Bridge]:
    return [
        Bridge(mention, dialogue.mention(link.antecedent_id), link.relation or "")
        for mention in dialogue.mentions
        for link in mention.links
        if link.kind == "bridging" and link.reading == 1
    ]


def entities_of(dialogue: Dialogue, with_people: bool = False) -> list[Entity]:
    """Chains in order of first mention, less the lone mentions that have no blocks and no bridge."""
    chains: dict[str, list[Mention]] = {}
    for mention in dialogue.mentions:
        chains.setdefault(mention.chain_id, []).append(mention)
    bridged = {end.chain_id for bridge in bridges_of(dialogue) for end in (bridge.mention, bridge.antecedent)}
    entities = [
        Entity(chain_id, mentions)
        for chain_id, mentions in chains.items()
        if len(mentions) > 1 or mentions[0].is_target or chain_id in bridged
    ]
    return [entity for entity in entities if with_people or not entity.is_person]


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
    return snapshot.dataframe(QUERIES["same_blocks"], {"dialogue": dialogue_id})
