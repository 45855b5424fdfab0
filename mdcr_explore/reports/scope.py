"""What runs are scored on: whose gold, which task, and which of its targets or dialogues."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import pandas as pd

from mdcr_explore.analysis.links.summary import Tally
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports import leaderboard, link_scores
from mdcr_explore.reports.entrants import entrant_named
from mdcr_explore.reports.selection import Selection, select
from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.store.run_catalogue import RunCatalogue
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Scope:
    snapshot: Snapshot
    task: str = BOXES
    subset: str = "all"
    singletons: bool = False
    thresholds: Mapping[str, float] = field(default_factory=dict)
    """Confidence thresholds that override the runs' own, by run name."""
    selection: Selection | None = None
    published: "Scope | None" = None
    """The same scope under the published gold.

    It is None without a coder's gold, or if nothing passes the filters there.
    """

    @property
    def runs(self) -> RunCatalogue:
        return self.snapshot.link_runs if self.task == LINKS else self.snapshot.box_runs

    @property
    def targets(self) -> leaderboard.Targets:
        return self.selection.targets if self.selection else None

    @property
    def dialogue_ids(self) -> frozenset[str] | None:
        return self.selection.dialogue_ids if self.selection else None

    @property
    def columns(self) -> dict[str, str]:
        """Returns the `gold` and `filter` columns that each row of a result needs, if a coder or a filter is in use."""
        said = {"gold": self.snapshot.coder, "filter": self.selection and self.selection.description}
        return {name: text for name, text in said.items() if text}

    def with_thresholds(self, thresholds: Mapping[str, float]) -> "Scope":
        published = self.published and self.published.with_thresholds(thresholds)
        return replace(self, thresholds=thresholds, published=published)

    def threshold_of(self, run: str) -> float:
        return self.thresholds.get(run, self.runs[run].threshold)

    def scores(self, run: str) -> pd.DataFrame:
        return leaderboard.target_scores(
            self.snapshot, run, self.subset, self.threshold_of(run), self.targets
        )

    def count_missing(self, run: str) -> int:
        """Counts the scored targets (or dialogues, for links) for which the run has no answer."""
        if self.task == LINKS:
            scored = link_scores.scored_dialogues(self.snapshot, self.dialogue_ids)
            return len(set(scored).intersection(link_scores.unanswered(self.snapshot, run)))
        return int((self.scores(run)["status"] == "missing").sum())

    def tally(self, run: str, subset: str | None = None) -> Tally:
        return link_scores.tally(
            self.snapshot, run, subset or self.subset, self.singletons, self.dialogue_ids
        )


def scope_of(
    workspace: Workspace,
    snapshot: Snapshot,
    names: Sequence[str] = (),
    *,
    task: str | None = None,
    subset: str = "all",
    singletons: bool = False,
    threshold: float | None = None,
    filters: Sequence[str] = (),
) -> Scope:
    """Builds the scope for some named runs or groups. The task defaults to that of the first name, or to boxes."""
    if task not in (None, BOXES, LINKS):
        raise MdcrError(f"There is no task '{task}'. Tasks: {BOXES}, {LINKS}.")
    task = task or (snapshot.runs[entrant_named(snapshot.runs, names[0]).runs[0]].task if names else BOXES)
    _check_options(task, subset, singletons, threshold)
    thresholds = {} if threshold is None else dict.fromkeys(snapshot.runs, threshold)
    scope = Scope(snapshot, task, subset, singletons, thresholds)
    # A filter that depends on a run is judged on the first run named. A group stands for its first run.
    runs = [entrant_named(scope.runs, name).runs[0] for name in names]

    def under(gold: Snapshot) -> Scope:
        return replace(scope, snapshot=gold, selection=select(workspace, gold, filters, runs, task))

    chosen = under(snapshot)
    if snapshot.correction:
        with suppress(MdcrError):
            return replace(chosen, published=under(snapshot.published))
    return chosen


def _check_options(task: str, subset: str, singletons: bool, threshold: float | None) -> None:
    if task == LINKS:
        if threshold is not None:
            raise MdcrError("Links have no confidences, so they are scored with no threshold.")
        link_scores.check_subset(subset)
    elif singletons or subset == "concrete":
        option = "Singletons are" if singletons else "The subset 'concrete' is"
        raise MdcrError(f"{option} for links only. Name a links run, or the task links.")
    else:
        leaderboard.check_subset(subset)
