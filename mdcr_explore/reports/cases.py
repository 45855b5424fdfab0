"""A box run's cases. A case is one run on one target, with its score and all that is known of the target."""

from typing import NamedTuple

import pandas as pd

from mdcr_explore.analysis.boxes import slices
from mdcr_explore.analysis.slicing import facet_values
from mdcr_explore.corpus.box import Box
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

RunBoxes = tuple[str, list[Box], float]


class Cases(NamedTuple):
    """Rows of the two frames go together."""

    table: pd.DataFrame
    facets: pd.DataFrame


def case_index(table: pd.DataFrame) -> "pd.Index[str]":
    return pd.Index(table["dialogue_id"].astype(str) + "/" + table["mention_id"].astype(str), name="case")


def all_cases(snapshot: Snapshot, run: str) -> Cases:
    """Worst first. Among equal IoUs, the farthest from gold leads, and those with no box to look at come last."""

    def load() -> Cases:
        table = snapshot.tables.dataframe(QUERIES["cases"], {"run": snapshot.box_runs.named(run).name})
        table = table.sort_values(["iou", "miss_distance"], ascending=[True, False], kind="stable")
        table.index = case_index(table)
        return Cases(table, facet_values(table, slices.FACETS))

    return snapshot.remember(("cases", run), load)


def paired_cases(snapshot: Snapshot, run: str, versus: str) -> Cases:
    table, facets = all_cases(snapshot, run)
    other = all_cases(snapshot, versus).table["iou"].reindex(table.index)
    return Cases(
        table.assign(versus_iou=other), facets.assign(versus=slices.outcomes_of(table["iou"], other))
    )


def failed_by_every_run(snapshot: Snapshot) -> list[str]:
    def load() -> list[str]:
        return [case for (case,) in snapshot.tables.rows(QUERIES["failed_by_every_run"])]

    return snapshot.remember("failed_by_every_run", load)


def predicted_boxes(snapshot: Snapshot, runs: list[str], table: pd.DataFrame) -> list[list[RunBoxes]]:
    """For each of some cases, each run's boxes and IoU."""
    if table.empty:
        return []
    rows = snapshot.tables.rows(
        QUERIES["case_boxes"], {"runs": runs, "dialogues": list(set(table["dialogue_id"]))}
    )
    found = {(dialogue, mention, run): (boxes, iou) for dialogue, mention, run, boxes, iou in rows}
    return [
        [(run, [Box(*box) for box in found[*key, run][0]], found[*key, run][1]) for run in runs]
        for key in zip(table["dialogue_id"], table["mention_id"], strict=True)
    ]
