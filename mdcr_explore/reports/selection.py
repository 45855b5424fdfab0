"""Selects the targets, or the dialogues, that pass some filters of the Errors page."""

from collections.abc import Sequence
from dataclasses import dataclass

from mdcr_explore.analysis.slicing import DIALOGUE_FACETS
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_filters import checked_filters, expand_saved, name_of, with_runs_stated
from mdcr_explore.reports.case_matching import passing
from mdcr_explore.reports.case_tasks import BOX_CASES, LINK_CASES
from mdcr_explore.reports.cases import all_targets, annotated_dialogues
from mdcr_explore.reports.filter_wording import describe_filters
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
    """Applies the filters to all targets of the snapshot's gold. Returns None if there are no filters.

    A filter that depends on a run, such as `diagnosis`, is judged on the run that `run:NAME` names, or else on
    the first of `runs`.
    """
    if not filters:
        return None
    of_boxes = task == BOXES
    kind = BOX_CASES if of_boxes else LINK_CASES
    if not of_boxes:
        _require_whole_dialogues(workspace, snapshot, filters)
    stated = with_runs_stated(checked_filters(workspace, snapshot, kind, filters, runs), runs)
    if not stated:
        raise MdcrError(
            f"The filter '{filters[0][:120]}' only names the run on which other filters are judged."
        )
    cases = all_targets(snapshot) if of_boxes else annotated_dialogues(snapshot)
    table = cases.table[passing(workspace, snapshot, kind, cases, stated)]
    description = describe_filters(workspace, snapshot, kind, stated)
    if table.empty:
        raise MdcrError(
            f"No {'target' if of_boxes else 'annotated dialogue'} passes the filters ({description})."
        )
    targets = zip(table["dialogue_id"], table["mention_id"], strict=True) if of_boxes else ()
    return Selection(frozenset(targets), frozenset(table["dialogue_id"]), description)


def _require_whole_dialogues(workspace: Workspace, snapshot: Snapshot, filters: Sequence[str]) -> None:
    for text in filters:
        if name_of(text) == "saved":
            (checked,) = checked_filters(workspace, snapshot, LINK_CASES, [text])
            held = expand_saved(workspace, snapshot, LINK_CASES, checked.partition(":")[2])
            _require_whole_dialogues(workspace, snapshot, held)
        elif name_of(text) not in DIALOGUE_FACETS:
            raise MdcrError(
                f"Links are scored by whole dialogues, which the filter '{text[:80]}' does not select. "
                f"Filters that do: {', '.join(DIALOGUE_FACETS)}."
            )
