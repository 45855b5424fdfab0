"""A box run's cases. A case is one run on one target, with its score and all that is known of the target."""

from collections.abc import Mapping
from typing import NamedTuple

import pandas as pd

from mdcr_explore.analysis.boxes import head_to_head, slices
from mdcr_explore.analysis.slicing import (
    DIALOGUE_FACETS,
    Facet,
    facet_values,
    with_dialogue_facts,
    with_wording,
)
from mdcr_explore.corpus.box import Box
from mdcr_explore.reports.case_discourse import discourse_roles
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

RunBoxes = tuple[str, list[Box], float]


class Cases(NamedTuple):
    """A table of cases, and a table of their facets with the same index."""

    table: pd.DataFrame
    facets: pd.DataFrame


def cases_of(snapshot: Snapshot, table: pd.DataFrame, facets: Mapping[str, Facet]) -> Cases:
    """Turns rows about mentions into cases, indexed by `dialogue/mention`."""
    index = pd.Index(table["dialogue_id"].astype(str) + "/" + table["mention_id"].astype(str), name="case")
    table = with_dialogue_facts(with_wording(table)).set_axis(index)
    return Cases(table, facets_of(snapshot, table, facets))


def facets_of(snapshot: Snapshot, table: pd.DataFrame, facets: Mapping[str, Facet]) -> pd.DataFrame:
    """Computes the facets. `discourse` is not added to the table itself, because users' scripts rely on its columns."""
    return facet_values(table.assign(discourse=discourse_roles(snapshot, table)), facets)


def _target_cases(snapshot: Snapshot, table: pd.DataFrame, facets: Mapping[str, Facet]) -> Cases:
    """Makes cases of targets. Their positions are dropped once they have given the discourse role."""
    cases = cases_of(snapshot, table, facets)
    return Cases(cases.table.drop(columns=["first_position", "last_position"]), cases.facets)


def all_targets(snapshot: Snapshot) -> Cases:
    """Returns every target of the gold, whether or not a run was asked about it."""

    def load() -> Cases:
        table = snapshot.tables.dataframe(QUERIES["target_cases"])
        return _target_cases(snapshot, table, slices.FACETS_WITHOUT_A_RUN)

    return snapshot.remember("all targets", load)


def annotated_dialogues(snapshot: Snapshot) -> Cases:
    def load() -> Cases:
        table = with_dialogue_facts(pd.DataFrame({"dialogue_id": snapshot.corpus.annotated_ids}))
        return Cases(table, facet_values(table, DIALOGUE_FACETS))

    return snapshot.remember("annotated dialogues", load)


def all_cases(snapshot: Snapshot, run: str) -> Cases:
    """Returns the run's cases, worst first.

    Among equal IoUs, the box farthest from gold comes first, and cases with no box come last.
    """

    def load() -> Cases:
        table = snapshot.tables.dataframe(QUERIES["cases"], {"run": snapshot.box_runs.named(run).name})
        table = table.sort_values(["iou", "miss_distance"], ascending=[True, False], kind="stable")
        return _target_cases(snapshot, table, slices.FACETS)

    return snapshot.remember(("cases", run), load)


def paired_cases(snapshot: Snapshot, run: str, versus: str) -> Cases:
    """Returns the cases that both runs were asked about, with the second run's IoU."""
    table, facets = all_cases(snapshot, run)
    other = all_cases(snapshot, versus).table["iou"].reindex(table.index)
    if other.hasnans:
        table, facets, other = table[other.notna()], facets[other.notna()], other.dropna()
    return Cases(
        table.assign(versus_iou=other), facets.assign(versus=head_to_head.outcomes_of(table["iou"], other))
    )


def failed_by_every_run(snapshot: Snapshot) -> list[str]:
    def load() -> list[str]:
        rows = snapshot.tables.rows(QUERIES["failed_by_every_run"])
        return [f"{dialogue_id}/{mention_id}" for dialogue_id, mention_id, _ in rows]

    return snapshot.remember("failed_by_every_run", load)


def with_gold_named(snapshot: Snapshot, table: pd.DataFrame) -> pd.DataFrame:
    """Adds a `gold` column with the coder's name, for a download. Nothing is added under the published gold."""
    return table.assign(gold=snapshot.coder) if snapshot.coder else table


def predicted_boxes(snapshot: Snapshot, runs: list[str], table: pd.DataFrame) -> list[list[RunBoxes]]:
    """Returns each run's boxes and IoU, for each case in the table."""
    answers = {run: _answers(snapshot, run) for run in runs}
    return [
        [(run, [Box(*box) for box in answers[run][key][0]], answers[run][key][1]) for run in runs]
        for key in zip(table["dialogue_id"], table["mention_id"], strict=True)
    ]


def _answers(snapshot: Snapshot, run: str) -> dict[tuple[str, str], tuple[list[list[float]], float]]:
    def load() -> dict[tuple[str, str], tuple[list[list[float]], float]]:
        rows = snapshot.tables.rows(QUERIES["case_boxes"], {"run": run})
        return {(dialogue_id, mention_id): (boxes, iou) for dialogue_id, mention_id, boxes, iou in rows}

    return snapshot.remember(("boxes", run), load)
