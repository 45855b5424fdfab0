"""A run's cases, filtered and ordered as the Errors page's URL says."""

from dataclasses import dataclass, replace
from urllib.parse import parse_qs

import numpy as np

from mdcr_explore.analysis.slicing import group_filters
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_filters import cases_matching, checked_filter, filter_title
from mdcr_explore.reports.case_tasks import BOX_CASES, task_of
from mdcr_explore.reports.cases import Cases
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

ORDERS = {"worst": "Worst first", "best": "Best first"}

_FILTERS_THAT_LIST_CORRECT_MENTIONS = {"cause", "versus", "tag", "note", "case"}


@dataclass(frozen=True, slots=True)
class CaseQuery:
    run: str
    versus: str | None = None
    subset: str = "all"
    order: str = "worst"
    filters: tuple[str, ...] = ()
    """`facet:value` texts."""
    note_text: str = ""

    @property
    def description(self) -> str:
        """For an export, which is read far from the page's controls."""
        filters = [filter_title(text) or text for text in self.filters]
        notes = [f"notes that contain '{self.note_text}'"] if self.note_text else []
        return "; ".join([self.run, BOX_CASES.subsets.get(self.subset, self.subset), *filters, *notes])

    @property
    def runs(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.run, self.versus))))

    def values_of(self, facet: str) -> list[str]:
        return group_filters(self.filters).get(facet, [])

    def without(self, *facets: str) -> "CaseQuery":
        return replace(
            self, filters=tuple(text for text in self.filters if text.partition(":")[0] not in facets)
        )


def default_run(snapshot: Snapshot) -> str:
    """The user's newest run, else the most telling baseline."""
    return max(reversed([*snapshot.box_runs.values()]), key=lambda info: info.created).name


def parse_query(snapshot: Snapshot, query: str) -> CaseQuery:
    parameters = parse_qs(query)
    last = {name: values[-1] for name, values in parameters.items()}
    return CaseQuery(
        run=last.get("run") or default_run(snapshot),
        versus=last.get("versus"),
        subset=last.get("subset", "all"),
        order=last.get("order", "worst"),
        filters=tuple(parameters.get("filter", [])),
        note_text=last.get("note", ""),
    )


def case_list(workspace: Workspace, snapshot: Snapshot, query: str) -> list[tuple[str, str]]:
    table = select_cases(workspace, snapshot, parse_query(snapshot, query)).table
    return list(zip(table["dialogue_id"], table["mention_id"], strict=True))


def select_cases(
    workspace: Workspace, snapshot: Snapshot, query: CaseQuery, correct_too: bool = False
) -> Cases:
    """A links run's correct mentions are left out, unless `correct_too` or a filter asks for them."""
    task = task_of(snapshot, query.run)
    for what, value, allowed in (("subset", query.subset, task.subsets), ("order", query.order, ORDERS)):
        if value not in allowed:
            raise MdcrError(f"There is no {what} '{value[:40]}'. Use one of: {', '.join(allowed)}.")
    table, facets = (
        task.paired(snapshot, query.run, query.versus) if query.versus else task.cases(snapshot, query.run)
    )
    notes = {
        f"{dialogue}/{mention}": note
        for (dialogue, mention), note in workspace.notes.of_run(snapshot.runs[query.run].id).items()
    }
    keep = table[task.subset_column].to_numpy(bool) | (query.subset == "all")
    filters = [checked_filter(snapshot, query.run, bool(query.versus), text) for text in query.filters]
    groups = group_filters(filters)
    asked = correct_too or query.note_text or _FILTERS_THAT_LIST_CORRECT_MENTIONS & groups.keys()
    if "is_error" in table and not asked:
        keep &= table["is_error"].to_numpy(bool)
    for name, values in groups.items():
        if name in facets:
            keep &= facets[name].isin(values).to_numpy()
        else:
            keep &= table.index.isin(cases_matching(snapshot, query.run, notes, name, values))
    if wanted := query.note_text.casefold():
        keep &= table.index.isin([case for case, note in notes.items() if wanted in note.text.casefold()])
    rows = np.flatnonzero(keep)[:: -1 if query.order == "best" else 1]
    return Cases(table.iloc[rows], facets.iloc[rows])
