"""Prepares filters for saving, and lists the saved ones."""

from collections.abc import Sequence

from mdcr_explore import limits
from mdcr_explore.analysis.filters import group_filters
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_filters import (
    RUN_STATEMENTS,
    checked_filters,
    expand_saved,
    judging_runs,
    name_of,
    with_runs_stated,
)
from mdcr_explore.reports.case_tasks import BOX_CASES, LINK_CASES, CaseTask, task_of
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def stored_form(
    workspace: Workspace, snapshot: Snapshot, filters: Sequence[str], run: str | None = None
) -> list[str]:
    """Checks the filters, replaces the names of runs with ids, and expands any saved filter among them.

    `run` is the run whose cases the filters were chosen on. It is used only to tell the task.
    """
    if len(filters) > limits.LIST_ITEMS:
        raise MdcrError(f"At most {limits.LIST_ITEMS:,} filters can be saved under one name.")
    task = task_of(snapshot, run) if run else _task_for(snapshot, filters)
    groups = group_filters(with_runs_stated(checked_filters(workspace, snapshot, task, filters)))
    if not groups:
        raise MdcrError("There is no filter to save.")
    if len(saved := groups.pop("saved", [])) > 1:
        raise MdcrError("Two saved filters cannot be saved as one.")
    for other in saved:
        for name, values in group_filters(expand_saved(workspace, snapshot, task, other)).items():
            if set(groups.setdefault(name, values)) != set(values):
                raise MdcrError(
                    f"These cannot be saved together with '{other}', which has its own '{name}' filter."
                )
    return [
        f"{name}:{snapshot.runs[value].id if name in RUN_STATEMENTS else value}"
        for name, values in groups.items()
        for value in values
    ]


def _task_for(snapshot: Snapshot, filters: Sequence[str]) -> CaseTask:
    if run := judging_runs(filters)[0]:
        return task_of(snapshot, run)
    only_for_links = LINK_CASES.facets.keys() - BOX_CASES.facets.keys()
    subsets = {f"subset:{name}" for name in LINK_CASES.subsets if name not in BOX_CASES.subsets}
    is_for_links = any(name_of(text) in only_for_links or text in subsets for text in filters)
    return LINK_CASES if is_for_links else BOX_CASES


def listed_filters(workspace: Workspace) -> dict[str, list[str]]:
    """Lists every saved filter, with the current names of its runs. It needs no corpus."""
    names = {run_id: f"{name} (deleted)" for run_id, name in workspace.run_names.all().items()}
    names |= {info.id: info.name for info in workspace.runs.infos()}

    def readable(text: str) -> str:
        name, _, value = text.partition(":")
        return f"{name}:{names.get(value, value)}" if name in RUN_STATEMENTS else text

    return {name: list(map(readable, filters)) for name, filters in workspace.saved_filters.all().items()}
