"""Describes each task's cases, so that one list of cases serves both boxes and links."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from mdcr_explore.analysis.boxes import slices as box_slices
from mdcr_explore.analysis.links import slices as link_slices
from mdcr_explore.analysis.links import summary
from mdcr_explore.analysis.slicing import DIALOGUE_FACETS, Facet
from mdcr_explore.reports import cases, leaderboard, link_cases
from mdcr_explore.reports.cases import Cases
from mdcr_explore.reports.statistics import facet_counts
from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.store.snapshot import Snapshot


class CaseTask(NamedTuple):
    name: str
    facets: Mapping[str, Facet]
    subsets: Mapping[str, str]
    subset_column: str
    """The column that is true for the cases in the task's subset (`paper` or `concrete`)."""
    cases: Callable[[Snapshot, str], Cases]
    paired: Callable[[Snapshot, str, str], Cases]
    """Returns the cases with a second run's columns and the facet `versus`."""
    failed_by_every_run: Callable[[Snapshot], list[str]]
    known_values: Callable[[Snapshot, str], list[str]]
    """Lists a facet's values in this corpus. What users type is respelt to match them."""


def _values_among_targets(snapshot: Snapshot, facet: str) -> list[str]:
    facets = cases.all_targets(snapshot).facets
    return list(facets[facet].cat.categories) if facet in facets else []


def _values_among_mentions(snapshot: Snapshot, facet: str) -> list[str]:
    if facet in DIALOGUE_FACETS:
        return list(cases.annotated_dialogues(snapshot).facets[facet].cat.categories)
    counted = facet_counts(snapshot, "mentions") if facet in ("category", "speaker") else {}
    return list(counted.get(facet, {}))


BOX_CASES = CaseTask(
    BOXES,
    box_slices.FACETS,
    leaderboard.SUBSETS,
    "in_paper_subset",
    cases.all_cases,
    cases.paired_cases,
    cases.failed_by_every_run,
    _values_among_targets,
)
LINK_CASES = CaseTask(
    LINKS,
    link_slices.FACETS,
    summary.SUBSETS,
    "in_concrete_subset",
    link_cases.all_cases,
    link_cases.paired_cases,
    link_cases.failed_by_every_run,
    _values_among_mentions,
)


def task_of(snapshot: Snapshot, run: str) -> CaseTask:
    return LINK_CASES if snapshot.runs.named(run).name in snapshot.link_runs else BOX_CASES
