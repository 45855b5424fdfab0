"""Explains how an entity's gold blocks change from one mention to the next."""

from collections import Counter
from typing import TYPE_CHECKING, Literal

from mdcr_explore.corpus.coreference import Entity
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

if TYPE_CHECKING:
    pass

_Absence = Literal["not standing", "out of view", "in view", "unknown"]
"""Why a block may be missing from a mention's gold, which leaves out what the Builder cannot see."""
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


def change_of_blocks(snapshot: Snapshot, dialogue: Dialogue, entity: Entity) -> list[str]:
    """Words each mention's number of blocks, and how and why they differ from those of the last grounded mention."""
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
