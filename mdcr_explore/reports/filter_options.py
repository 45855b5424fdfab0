"""Lists the filters that a page offers for a run."""

from collections.abc import Iterable
from contextlib import suppress

from mdcr_explore.analysis.slicing import DIALOGUE_FACETS, OUTCOMES
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_discourse import offered
from mdcr_explore.reports.case_filters import CORRECT_FILTERS, checked_filters, name_of, saved_names
from mdcr_explore.reports.case_tasks import task_of
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def filters_that_apply(
    workspace: Workspace, snapshot: Snapshot, run: str, filters: Iterable[str]
) -> list[str]:
    """Returns the filters that are still valid when the page switches to this run from a run of the other task."""
    kept = []
    for text in filters:
        with suppress(MdcrError):
            kept += checked_filters(workspace, snapshot, task_of(snapshot, run), [text], [run])
    return [text for text in kept if name_of(text) != "case"]


def filter_options(
    workspace: Workspace, snapshot: Snapshot, run: str, comparing: bool, codes: Iterable[str] = ()
) -> list[str]:
    """Lists saved filters first, and the long lists of dialogues, structures and people last."""
    task = task_of(snapshot, run)
    facets = task.cases(snapshot, run).facets

    def values_of(names: Iterable[str]) -> list[str]:
        texts = (f"{name}:{value}" for name in names for value in facets[name].cat.categories.tolist())
        return [text for text in texts if text not in CORRECT_FILTERS]

    return [
        *(f"saved:{name}" for name in saved_names(workspace)),
        *values_of(name for name in offered(snapshot, task.facets) if name not in DIALOGUE_FACETS),
        *(f"versus:{outcome}" for outcome in OUTCOMES if comparing),
        "every_run:fails",
        "note:any",
        *(f"tag:{tag}" for tag in workspace.notes.all_tags()),
        *(f"code:{code}" for code in codes),
        *values_of(DIALOGUE_FACETS),
    ]
