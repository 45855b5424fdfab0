"""The targets, or the dialogues, that some filters of the Errors page leave."""

from collections.abc import Sequence
from dataclasses import dataclass

from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_filters import filter_title
from mdcr_explore.reports.case_selection import CaseQuery, select_cases
from mdcr_explore.runs.run import BOXES
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Selection:
    targets: frozenset[tuple[str, str]]
    """Dialogue and mention ids. Empty for links, which are scored by whole dialogues."""
    dialogue_ids: frozenset[str]
    description: str


def select(
    workspace: Workspace,
    snapshot: Snapshot,
    filters: Sequence[str],
    runs: Sequence[str] = (),
    task: str = BOXES,
) -> Selection | None:
    """None if there are no filters. One that depends on a run, as `diagnosis` does, is judged on the first run."""
    if not filters:
        return None
    query = CaseQuery(runs[0] if runs else "whole-image", filters=tuple(filters))
    table = select_cases(workspace, snapshot, query, correct_too=True).table
    description = "; ".join(filter_title(text) or text for text in filters)
    if table.empty:
        raise MdcrError(f"Nothing passes the filters: {description}.")
    targets = zip(table["dialogue_id"], table["mention_id"], strict=True) if task == BOXES else ()
    return Selection(frozenset(targets), frozenset(table["dialogue_id"]), description)
