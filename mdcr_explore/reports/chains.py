"""A dialogue's entities: their names over time, and the bridges between them."""

import textwrap
from collections import Counter
from typing import TYPE_CHECKING, Any, Literal

from mdcr_explore.analysis.forms import form_of
from mdcr_explore.corpus.coreference import Entity
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

if TYPE_CHECKING:
    import pandas as pd

_Absence = Literal["not standing", "out of view", "in view", "unknown"]
"""Where a block is at a mention that does not name it. Gold leaves out what the Builder cannot see."""
_GAINS: dict[_Absence, str] = {
    "not standing": "newly placed",
    "out of view": "came into view",
    "in view": "in view before but not included",
    "unknown": "more included",
}
_LOSSES: dict[_Absence, str] = {
    "not standing": "removed",
    "out of view": "out of view",
    "in view": "in view but left out",
    "unknown": "left out",
}


def name_of(entity: Entity) -> str:
    """The entity's first full phrase, or its first mention if it has none."""
    return next((m for m in entity.mentions if form_of(m) == "full phrase"), entity.mentions[0]).typed_text


def shortened(text: str, characters: int) -> str:
    return textwrap.shorten(text, characters, placeholder=" …")


def labels_of(dialogue: Dialogue, entities: list[Entity], name_characters: int) -> dict[str, str]:
    """A unique label for each entity id: its name, its first utterance, and a number if two share both."""
    labels = {
        entity.id: f"{shortened(name_of(entity), name_characters)} · utterance "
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
    """The one whose number of blocks changes most often, then the one most often grounded or mentioned."""

    def interest(entity: Entity) -> tuple[int, int, int]:
        grounded = [mention for mention in entity.mentions if mention.is_target]
        return len({len(mention.gold) for mention in grounded}), len(grounded), len(entity.mentions)

    return max(entities, key=interest)


def entities_of(dialogue: Dialogue, with_people: bool = False) -> list[Entity]:
    """In order of first mention. An entity with one mention is left out unless it has blocks or a bridge."""
    coreference = dialogue.coreference
    bridged = {end.id for link in coreference.links("bridging") for end in (link.anaphor, link.antecedent)}
    return [
        entity
        for entity in coreference.entities
        if len(entity.mentions) > 1 or entity.mentions[0].is_target or entity.mentions[0].id in bridged
        if with_people or entity.mentions[0].category != "person"
    ]


def change_of_blocks(snapshot: Snapshot, dialogue: Dialogue, entity: Entity) -> list[str]:
    """For each mention, its number of blocks, and how and why they differ from the last grounded mention's."""
    visible = set(snapshot.tables.rows(QUERIES["visible_blocks"], {"dialogue": dialogue.id}))
    blocks = {block.label: block for block in dialogue.blocks}

    def absence(label: str, mention: Mention) -> _Absence:
        if label in blocks and not blocks[label].stands_in(mention.frame):
            return "not standing"
        if label not in blocks or dialogue.pose_in(mention.frame) is None:
            return "unknown"
        return "in view" if (mention.frame, label) in visible else "out of view"

    def differences(having: Mention, lacking: Mention, wording: dict[_Absence, str]) -> list[str]:
        labels = set(having.gold_labels) - set(lacking.gold_labels)
        counts = Counter(absence(label, lacking) for label in labels)
        return [f"{counts[why]} {words}" for why, words in wording.items() if counts[why]]

    changes, before = [], None
    for mention in entity.mentions:
        if not mention.is_target:
            changes.append("no blocks annotated")
            continue
        change = f"{len(mention.gold)} block{'s' * (len(mention.gold) != 1)}"
        if before is not None:
            steps = differences(mention, before, _GAINS) + differences(before, mention, _LOSSES)
            change += f" ({', '.join(steps) or 'the same'})"
        changes.append(change)
        before = mention
    return changes


def same_blocks(snapshot: Snapshot) -> "pd.DataFrame":
    """Each set of blocks that was given more than one expression."""
    return snapshot.tables.dataframe(QUERIES["same_blocks"], {"dialogue": None, "as_typed": False})


def same_block_sets(snapshot: Snapshot, dialogue_id: str | None) -> list[dict[str, Any]]:
    """The rows of `same_blocks` for one dialogue or for all, with the words as they were typed."""
    return snapshot.tables.records(QUERIES["same_blocks"], {"dialogue": dialogue_id, "as_typed": True})
