"""Chooses the targets, or the dialogues, that a model is asked about."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.targets import target_mentions
from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

if TYPE_CHECKING:
    from mdcr_explore.reports.selection import Selection


def chosen_targets(
    workspace: Workspace, snapshot: Snapshot, filters: Sequence[str]
) -> list[tuple[Dialogue, Mention]]:
    """Takes the targets of both the coder's gold and the published gold, so that the run can be scored on either."""
    targets: dict[tuple[str, str], tuple[Dialogue, Mention]] = {}
    errors = []
    for gold in dict.fromkeys([snapshot, snapshot.published]):
        try:
            selection = _selection(workspace, gold, filters, BOXES)
            targets |= {
                (dialogue.id, mention.id): (dialogue, mention)
                for dialogue, mention in target_mentions(gold)
                if selection is None or (dialogue.id, mention.id) in selection.targets
            }
        except MdcrError as error:
            errors.append(error)
    if not targets:
        raise errors[0]
    order = {dialogue_id: place for place, dialogue_id in enumerate(snapshot.corpus.dialogue_ids)}
    return sorted(targets.values(), key=lambda target: (order[target[0].id], target[1].positions[0]))


def chosen_dialogues(workspace: Workspace, snapshot: Snapshot, filters: Sequence[str]) -> list[str]:
    selection = _selection(workspace, snapshot, filters, LINKS)
    return [
        name for name in snapshot.corpus.annotated_ids if selection is None or name in selection.dialogue_ids
    ]


def _selection(
    workspace: Workspace, snapshot: Snapshot, filters: Sequence[str], task: str
) -> "Selection | None":
    if not filters:
        return None
    # Imported late, because it loads pandas, which a run without filters does not need.
    from mdcr_explore.reports.selection import select

    return select(workspace, snapshot, filters, task=task)
