"""Paired comparisons of runs or groups, on any metric of either task."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from mdcr_explore.analysis import permutation
from mdcr_explore.analysis.bootstrap import Estimate, deviation
from mdcr_explore.analysis.boxes import head_to_head
from mdcr_explore.analysis.boxes.summary import on_shared_targets
from mdcr_explore.analysis.links import summary as links
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.entrants import Entrant, entrant_named
from mdcr_explore.reports.metrics import HEADLINE, TITLES, checked_metric, link_metric_parts
from mdcr_explore.reports.scope import Scope
from mdcr_explore.runs.run import LINKS

CORRECTION = "Holm"


class _Result(NamedTuple):
    difference: Estimate
    p_value: float
    outcomes: Sequence[int]
    """Wins, ties and losses."""
    scores: Sequence[float]
    """The score of each run, with those of the first side first."""
    dialogues: int


def comparison(scope: Scope, names: Sequence[str], metrics: Sequence[str] = ()) -> pd.DataFrame:
    """Compares the first run or group with each of the others. There is a row for each pair and metric."""
    if len(names) < 2:
        raise MdcrError("A comparison needs two runs or groups.")
    first = entrant_named(scope.runs, names[0])
    others = dict.fromkeys(entrant_named(scope.runs, name) for name in names[1:])
    chosen = dict.fromkeys(checked_metric(scope.task, metric) for metric in metrics or [HEADLINE[scope.task]])
    table = pd.DataFrame([_row(scope, first, other, metric) for metric in chosen for other in others])
    if len(table) > 1:
        after = list(table).index("p_value") + 1
        table.insert(after, "p_corrected", permutation.holm(table["p_value"].tolist()))
        table.insert(after + 1, "correction", CORRECTION)
    if not any(entrant.is_group for entrant in (first, *others)):
        table = table.drop(columns=["first_sd", "first_runs", "second_sd", "second_runs"])
    return table


def _row(scope: Scope, first: Entrant, second: Entrant, metric: str) -> dict[str, object]:
    result = (_of_links if scope.task == LINKS else _of_boxes)(scope, first, second, metric)
    row: dict[str, object] = {"first": first.name, "second": second.name, "metric": metric}
    row |= zip(("difference", "low", "high"), result.difference, strict=True)
    row["p_value"] = result.p_value
    row |= zip(("wins", "ties", "losses"), result.outcomes, strict=True)
    count = len(first.runs)
    for side, scores in (("first", result.scores[:count]), ("second", result.scores[count:])):
        row[f"{side}_score"] = float(np.mean(scores))
        row |= {f"{side}_sd": deviation(scores), f"{side}_runs": len(scores)}
    row |= {"singletons": scope.singletons} if scope.task == LINKS else {"targets": sum(result.outcomes)}
    return {**row, "dialogues": result.dialogues, "subset": scope.subset, **scope.columns}


def _of_boxes(scope: Scope, first: Entrant, second: Entrant, metric: str) -> _Result:
    tables = on_shared_targets([scope.scores(run) for run in (*first.runs, *second.runs)])
    values = pd.concat([table[metric] for table in tables], axis=1).dropna()
    if values.empty:
        title = TITLES[scope.task][metric]
        raise MdcrError(f"There is no target on which both {first.name} and {second.name} have a {title}.")
    dialogues, count = tables[0]["dialogue_id"][values.index], len(first.runs)
    sides = values.iloc[:, :count].mean(axis=1), values.iloc[:, count:].mean(axis=1)
    difference, outcomes = head_to_head.compare(*sides, dialogues)
    p_value = permutation.p_value(*sides, dialogues)
    return _Result(difference, p_value, list(outcomes.values()), values.mean().tolist(), dialogues.nunique())


def _of_links(scope: Scope, first: Entrant, second: Entrant, name: str) -> _Result:
    subset, metric, measure = link_metric_parts(name)
    tallies = {run: scope.tally(run, subset) for run in (*first.runs, *second.runs)}
    if lacking := [run for run, tally in tallies.items() if not links.attempts(tally, metric)]:
        raise MdcrError(f"{lacking[0]} has no score for {name}: it gives no such links, or there is no gold.")
    firsts, seconds = ([tallies[run] for run in side.runs] for side in (first, second))
    difference, *outcomes = links.compare_groups(firsts, seconds, metric, measure)
    scores = [links.overall(tally, metric, measure) for tally in (*firsts, *seconds)]
    return _Result(
        difference, links.p_value(firsts, seconds, metric, measure), outcomes, scores, sum(outcomes)
    )
