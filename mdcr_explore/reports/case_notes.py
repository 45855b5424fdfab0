"""Joins users' notes and tags to cases."""

import math
from contextlib import suppress

import pandas as pd

from mdcr_explore.errors import NotFoundError
from mdcr_explore.reports import link_cases
from mdcr_explore.reports.cases import all_cases, with_gold_named
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.runs.run import BOXES, LINKS, RunInfo
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

_CASE = ["run", "dialogue_id", "mention_id"]
_OUTCOME = ["text", "iou", "diagnosis", "explanation"]
_LINK_OUTCOME = ["text", "cause", "pairs", "explanation"]


def with_notes(workspace: Workspace, snapshot: Snapshot, run_id: str, table: pd.DataFrame) -> pd.DataFrame:
    notes = workspace.notes.of_run(run_id)
    found = [notes.get(key) for key in zip(table["dialogue_id"], table["mention_id"], strict=True)]
    tags = ["; ".join(note.tags) if note else "" for note in found]
    table = table.drop(columns="typed_text").assign(
        tags=tags, note=[note.text if note else "" for note in found]
    )
    first = [*_CASE, *(_LINK_OUTCOME if "cause" in table else _OUTCOME), "tags", "note"]
    table = table[first + [column for column in table if column not in first]]
    return with_gold_named(snapshot, table).reset_index(drop=True)


def noted_cases(workspace: Workspace, snapshot: Snapshot | None) -> pd.DataFrame:
    """Lists every note, with its case if the run and the target still exist.

    A deleted run appears under its last name.
    """
    names = workspace.run_names.all() | {info.id: info.name for info in workspace.runs.infos()}
    rows = sorted(
        (
            names.get(note.run_id, note.run_id),
            note.dialogue_id,
            note.mention_id,
            "; ".join(note.tags),
            note.text,
            note.run_id,
        )
        for note in workspace.notes.all()
    )
    notes = pd.DataFrame(rows, columns=[*_CASE, "tags", "note", "run_id"])
    notes["run_deleted"] = [not workspace.runs.exists(run_id) for run_id in notes["run_id"]]
    known = [
        _outcomes(snapshot, info, noted)[[*_CASE[1:], *_OUTCOME]].assign(run_id=run_id)
        for run_id, noted in notes.groupby("run_id")
        if snapshot and (info := snapshot.runs.with_id(str(run_id))) and info.task in (BOXES, LINKS)
    ]
    if known:
        notes = notes.merge(pd.concat(known), how="left")
    return notes.reindex(columns=[*_CASE, "tags", "note", *_OUTCOME, "run_id", "run_deleted"])


def _outcomes(snapshot: Snapshot, info: RunInfo, noted: pd.DataFrame) -> pd.DataFrame:
    """Returns the run's result on each noted case. A links run has no IoU, and its cause goes in `diagnosis`."""
    if info.task == BOXES:
        return all_cases(snapshot, info.name).table
    rows = []
    for dialogue_id, name in zip(noted["dialogue_id"], noted["mention_id"], strict=True):
        with suppress(NotFoundError):
            text = mention_named(snapshot.corpus.dialogue(dialogue_id), name).text
            rows.append((dialogue_id, name, text, math.nan))
    causes = link_cases.all_cases(snapshot, info.name).table.rename(columns={"cause": "diagnosis"})
    return pd.DataFrame(rows, columns=[*_CASE[1:], "text", "iou"]).merge(
        causes[[*_CASE[1:], "diagnosis", "explanation"]], how="left"
    )
