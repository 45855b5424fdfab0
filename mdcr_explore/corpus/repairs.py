"""Finds the corrections in a dialogue's discourse layer, and the blocks that each one changed."""

from typing import NamedTuple

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.discourse import CORRECTION, Unit
from mdcr_explore.corpus.responses import net_change

SPOKEN = "What is corrected was said, not built, so there is no before and after."
UNMENDED = "No actions are marked as mending it, so there is no after."
UNPLACED = "Its actions could not be placed in this dialogue, so there is no before and after."
BACKWARD = "The mending actions come before the faulty ones, so there is no before and after."
UNCHANGED = "The mending actions leave the blocks as they were after the faulty ones."


class Mending(NamedTuple):
    before: int
    """The frame after the last faulty action."""
    after: int
    """The frame after the last mending action."""
    removed: list[Block]
    added: list[Block]
    other_actions: int
    """The number of unrelated actions between the two frames. Their blocks are in neither list."""


class Repair(NamedTuple):
    """A unit and all the units that correct it. One repair's mending actions can be the next one's faulty unit."""

    faulty: Unit
    said: list[Unit]
    mends: list[Unit]
    outcome: Mending | str
    """The mending, or a sentence that says why there is none to show."""


def repairs_of(dialogue: Dialogue) -> list[Repair]:
    """Lists the repairs in the order of their first correcting units."""
    correcting: dict[Unit, list[Unit]] = {}
    for relation in sorted(dialogue.discourse.relations, key=lambda each: (each.target.id, each.source.id)):
        if relation.name == CORRECTION:
            correcting.setdefault(relation.source, []).append(relation.target)
    repairs = []
    for faulty, units in correcting.items():
        said, mends = (
            [unit for unit in units if not unit.is_action],
            [unit for unit in units if unit.is_action],
        )
        repairs.append(Repair(faulty, said, mends, _outcome(dialogue, faulty, mends)))
    return repairs


def _outcome(dialogue: Dialogue, faulty: Unit, mends: list[Unit]) -> Mending | str:
    if not faulty.is_action:
        return SPOKEN
    if not mends:
        return UNMENDED
    if not all(unit.positions for unit in (faulty, *mends)):
        return UNPLACED
    frame_at = {action.position: action.frame for action in dialogue.actions}
    last_faulty = faulty.positions[-1]
    mending = {position for unit in mends for position in unit.positions if position > last_faulty}
    if not mending:
        return BACKWARD
    last_mending = max(mending)
    before, after = frame_at[last_faulty], frame_at[last_mending]
    change = net_change(dialogue.blocks, before, after)
    frames = {frame_at[position] for position in mending}
    removed = [block for block in change.removed if block.removed in frames]
    added = [block for block in change.added if block.placed in frames]
    if not removed and not added:
        return UNCHANGED
    others = sum(last_faulty < position < last_mending and position not in mending for position in frame_at)
    return Mending(before, after, removed, added, others)
