"""Puts filters into words, for the pages and for the notes under a table."""

from collections.abc import Sequence

from mdcr_explore.analysis.filters import group_filters
from mdcr_explore.reports.case_filters import CORRECT_FILTERS, OTHER_FILTERS, expand_saved
from mdcr_explore.reports.case_tasks import BOX_CASES, LINK_CASES, CaseTask
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

_TITLES = OTHER_FILTERS | {
    name: facet.title for task in (BOX_CASES, LINK_CASES) for name, facet in task.facets.items()
}


def filter_title(text: str) -> str | None:
    """Words one filter, such as "Form: pronoun". Returns None if the text is not a filter."""
    if text in CORRECT_FILTERS:
        return "Outcome: correct"
    name, _, value = text.partition(":")
    return f"{_TITLES[name]}: {_in_words(name, value)}" if name in _TITLES and value else None


def describe_filters(workspace: Workspace, snapshot: Snapshot, task: CaseTask, filters: Sequence[str]) -> str:
    """Words checked filters as one phrase, and spells out what each saved filter holds."""

    def words(name: str, value: str) -> str:
        if name != "saved":
            return _in_words(name, value)
        held = expand_saved(workspace, snapshot, task, value)
        return f"{value} ({describe_filters(workspace, snapshot, task, held)})"

    return "; ".join(
        f"{_TITLES[name]}: {' or '.join(words(name, value) for value in values)}"
        for name, values in group_filters(filters).items()
    )


def _in_words(name: str, value: str) -> str:
    return value.replace("_", " ") if name in ("diagnosis", "cause", "act") else value
