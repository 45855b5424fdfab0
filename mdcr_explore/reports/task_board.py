"""Builds the leaderboard of either task, by run or by group."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pandas as pd

from mdcr_explore.analysis.boxes import summary as boxes
from mdcr_explore.analysis.links import summary as links
from mdcr_explore.reports.entrants import Entrant, grouped, runs_named
from mdcr_explore.reports.leaderboard import count_targets, leaderboard
from mdcr_explore.reports.link_scores import link_leaderboard, scored_dialogues
from mdcr_explore.reports.metrics import HEADLINE, TITLES
from mdcr_explore.reports.scope import Scope
from mdcr_explore.runs.run import LINKS

BoardRow = dict[Hashable, Any]


@dataclass(frozen=True, slots=True)
class Board:
    scope: Scope
    table: pd.DataFrame
    """Best first. Its first column is `run`, or `group`."""
    entrants: Sequence[Entrant]
    """The run or group of each row."""

    @property
    def by_group(self) -> bool:
        return "group" in self.table

    @property
    def runs(self) -> list[str]:
        return [run for entrant in self.entrants for run in entrant.runs]

    def rows(self) -> list[tuple[Entrant, BoardRow]]:
        return list(zip(self.entrants, self.table.to_dict("records"), strict=True))


def task_board(scope: Scope, names: Sequence[str] = (), by_group: bool = False) -> Board:
    """Scores the named runs and groups, or every run.

    Under a coder's gold, the `published_` columns have the scores on the published gold.
    """
    runs = runs_named(scope.runs, names)
    entrants = grouped(scope.runs, runs) if by_group else [Entrant(run, (run,)) for run in runs]
    make, key = (_of_groups, "group") if by_group else (_of_runs, "run")
    table = make(scope, entrants)
    if scope.snapshot.correction:
        shown = [*TITLES[scope.task], "dialogues" if scope.task == LINKS else "targets"]
        published = make(scope.published, entrants) if scope.published else table.iloc[:0]
        table = table.join(published.set_index(key)[shown].add_prefix("published_"), on=key)
    by_name = {entrant.name: entrant for entrant in entrants}
    return Board(scope, table.assign(**scope.columns), [by_name[name] for name in table[key]])


def _of_runs(scope: Scope, entrants: Sequence[Entrant]) -> pd.DataFrame:
    runs = [entrant.name for entrant in entrants]
    if scope.task == LINKS:
        return link_leaderboard(scope.snapshot, runs, scope.subset, scope.singletons, scope.dialogue_ids)
    return leaderboard(scope.snapshot, runs, scope.subset, scope.thresholds, scope.targets)


def _of_groups(scope: Scope, entrants: Sequence[Entrant]) -> pd.DataFrame:
    summarise = _links_group if scope.task == LINKS else _box_group
    rows = []
    for entrant in entrants:
        thresholds = tuple(map(scope.threshold_of, entrant.runs))
        key = "group summary", entrant.runs, thresholds, scope.subset, scope.singletons, scope.selection
        summary = scope.snapshot.remember(key, partial(summarise, scope, entrant.runs))
        rows.append({"group": entrant.name, "runs": len(entrant.runs), "subset": scope.subset, **summary})
    table = pd.DataFrame(rows, columns=None if rows else ["group", "runs", "dialogues", *TITLES[scope.task]])
    return table.sort_values(HEADLINE[scope.task], ascending=False, kind="stable", ignore_index=True)


def _box_group(scope: Scope, runs: Sequence[str]) -> dict[str, object]:
    n_targets = count_targets(scope.snapshot, scope.subset, scope.targets)
    summary = boxes.summarise_group([scope.scores(run) for run in runs], n_targets)
    unasked = {"unasked": n_targets - summary["targets"]} if scope.snapshot.correction else {}
    uses_world_state = any(scope.runs[run].uses_world_state for run in runs)
    return {"targets": summary["targets"], **unasked, **summary, "uses_world_state": uses_world_state}


def _links_group(scope: Scope, runs: Sequence[str]) -> dict[str, object]:
    concrete = links.summarise_group([scope.tally(run, "concrete") for run in runs], ["conll"])
    return {
        **links.summarise_group([scope.tally(run) for run in runs]),
        **{f"concrete_{name}": value for name, value in concrete.items() if name.startswith("conll_f1")},
        "singletons": scope.singletons,
        "gold_mentions": any(scope.runs[run].gold_mentions for run in runs),
        "dialogues": len(scored_dialogues(scope.snapshot, scope.dialogue_ids)),
    }
