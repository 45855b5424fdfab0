"""What a list of cases needs to know of a run's task."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from mdcr_explore.analysis.boxes import slices as box_slices
from mdcr_explore.analysis.links import slices as link_slices
from mdcr_explore.analysis.links import summary
from mdcr_explore.analysis.slicing import Facet
from mdcr_explore.reports import cases, leaderboard, link_cases
from mdcr_explore.reports.cases import Cases
from mdcr_explore.store.snapshot import Snapshot


class CaseTask(NamedTuple):
    facets: Mapping[str, Facet]
    subsets: Mapping[str, str]
    subset_column: str
    """Tells the cases of the one subset that is not `all`."""
    cases: Callable[[Snapshot, str], Cases]
    paired: Callable[[Snapshot, str, str], Cases]
    """With a second run's columns, and the facet `versus`."""
    failed_by_every_run: Callable[[Snapshot], list[str]]


BOX_CASES = CaseTask(
    box_slices.FACETS,
    leaderboard.SUBSETS,
    "in_paper_subset",
    cases.all_cases,
    cases.paired_cases,
    cases.failed_by_every_run,
)
LINK_CASES = CaseTask(
    link_slices.FACETS,
    summary.SUBSETS,
    "in_concrete_subset",
    link_cases.all_cases,
    link_cases.paired_cases,
    link_cases.failed_by_every_run,
)


def task_of(snapshot: Snapshot, run: str) -> CaseTask:
    return LINK_CASES if snapshot.runs.named(run).name in snapshot.link_runs else BOX_CASES
