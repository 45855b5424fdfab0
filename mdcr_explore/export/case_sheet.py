"""Writes a list of cases as CSV, with separate columns for gold and predicted boxes."""

import pandas as pd

from mdcr_explore.corpus.box import Box, merge
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.cases import predicted_boxes
from mdcr_explore.store.snapshot import Snapshot


def cases_csv(snapshot: Snapshot, cases: pd.DataFrame, run: str, versus: str | None = None) -> bytes:
    """Returns the CSV.

    A box run gets four columns for its merged box, like gold, and one with all of its boxes as JSON.
    """
    if run in snapshot.link_runs:
        return to_csv(cases.assign(versus_run=versus) if versus else cases)
    sheet = cases.rename(columns={edge: f"gold_{edge}" for edge in Box._fields})
    added = _box_columns(snapshot, cases, run, "predicted")
    if versus:
        added["versus_run"] = [versus] * len(cases)
        added |= _box_columns(snapshot, cases, versus, "versus")
    return to_csv(sheet.join(pd.DataFrame(added, index=sheet.index)))


def _box_columns(snapshot: Snapshot, cases: pd.DataFrame, run: str, prefix: str) -> dict[str, list[object]]:
    answers = [boxes for ((_, boxes, _),) in predicted_boxes(snapshot, [run], cases)]
    merged = [merge(boxes) if boxes else None for boxes in answers]
    columns: dict[str, list[object]] = {
        f"{prefix}_{edge}": [getattr(box, edge, None) for box in merged] for edge in Box._fields
    }
    return columns | {f"{prefix}_boxes": list(answers)}
