"""Filters and orders a run's cases, as the Errors page's URL asks."""

from dataclasses import dataclass, replace
from urllib.parse import parse_qs

import numpy as np

from mdcr_explore.analysis.filters import group_filters
from mdcr_explore.corpus.decisions import PUBLISHED, is_published
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_filters import checked_filters, expand_saved, name_of, with_runs_stated
from mdcr_explore.reports.case_matching import passing
from mdcr_explore.reports.case_tasks import BOX_CASES, task_of
from mdcr_explore.reports.cases import Cases
from mdcr_explore.reports.filter_wording import filter_title
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

ORDERS = {"worst": "Worst first", "best": "Best first"}

_FILTERS_THAT_LIST_CORRECT_MENTIONS = {"cause", "versus", "tag", "note", "note_text", "case", "code"}


@dataclass(frozen=True, slots=True)
class CaseQuery:
    run: str
    versus: str | None = None
    subset: str = "all"
    order: str = "worst"
    filters: tuple[str, ...] = ()
    """Each is written `name:value`."""
    note_text: str = ""

    @property
    def description(self) -> str:
        """Words the query for an export, whose reader cannot see the page's controls."""
        filters = [filter_title(text) or text for text in self.filters]
        notes = [f"notes that contain '{self.note_text}'"] if self.note_text else []
        return "; ".join([self.run, BOX_CASES.subsets.get(self.subset, self.subset), *filters, *notes])

    @property
    def runs(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.run, self.versus))))

    @property
    def pair(self) -> list[str]:
        """Like `runs`, but a run that is compared with itself is listed twice."""
        return [self.run, self.versus] if self.versus else [self.run]

    @property
    def as_filters(self) -> list[str]:
        """Restates the whole query as filters that select the same cases on any page or command."""
        more = [f"subset:{self.subset}"] * (self.subset != "all")
        more += [f"note_text:{self.note_text}"] * bool(self.note_text.strip())
        return with_runs_stated([*self.filters, *more], self.pair)

    def values_of(self, facet: str) -> list[str]:
        return group_filters(self.filters).get(facet, [])

    def without(self, *facets: str) -> "CaseQuery":
        return replace(self, filters=tuple(text for text in self.filters if name_of(text) not in facets))


def default_run(snapshot: Snapshot) -> str:
    """Returns the user's newest box run, or the last baseline if they have none."""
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
    """Lists the cases that the Errors page shows for this query string, under the gold that it names."""
    gold, snapshot = parse_qs(query).get("gold", [PUBLISHED])[-1], snapshot.published
    if not is_published(gold):
        snapshot = workspace.corrected(snapshot, gold)
    table = select_cases(workspace, snapshot, parse_query(snapshot, query)).table
    return list(zip(table["dialogue_id"], table["mention_id"], strict=True))


def select_cases(
    workspace: Workspace, snapshot: Snapshot, query: CaseQuery, correct_too: bool = False
) -> Cases:
    """Returns the query's cases in order.

    A links run's correct mentions are left out, unless `correct_too` or a filter asks for them.
    """
    task = task_of(snapshot, query.run)
    for what, value, allowed in (("subset", query.subset, task.subsets), ("order", query.order, ORDERS)):
        if value not in allowed:
            raise MdcrError(f"There is no {what} '{value[:40]}'. Use one of: {', '.join(allowed)}.")
    cases = (
        task.paired(snapshot, query.run, query.versus) if query.versus else task.cases(snapshot, query.run)
    )
    table, facets = cases
    given = [*query.filters, *[f"note_text:{query.note_text}"] * bool(query.note_text.strip())]
    filters = checked_filters(workspace, snapshot, task, given, query.pair)
    keep = passing(workspace, snapshot, task, cases, filters, query.pair)
    keep &= table[task.subset_column].to_numpy(bool) | (query.subset == "all")
    if "is_error" in table and not correct_too:
        saved = group_filters(filters).get("saved", [])
        held = [text for name in saved for text in expand_saved(workspace, snapshot, task, name)]
        if _FILTERS_THAT_LIST_CORRECT_MENTIONS.isdisjoint(map(name_of, [*filters, *held])):
            keep &= table["is_error"].to_numpy(bool)
    rows = np.flatnonzero(keep)[:: -1 if query.order == "best" else 1]
    return Cases(table.iloc[rows], facets.iloc[rows])
