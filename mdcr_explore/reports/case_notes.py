"""Cases together with users' notes and tags."""

import pandas as pd

from mdcr_explore.reports.cases import all_cases
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

_CASE = ["run", "dialogue_id", "mention_id"]
_OUTCOME = ["text", "iou", "diagnosis", "explanation"]


def with_notes(workspace: Workspace, run_id: str, table: pd.DataFrame) -> pd.DataFrame:
    notes = workspace.notes.of_run(run_id)
    found = [notes.get(key) for key in zip(table["dialogue_id"], table["mention_id"], strict=True)]
    tags = ["; ".join(note.tags) if note else "" for note in found]
    table = table.drop(columns="typed_text").assign(
        tags=tags, note=[note.text if note else "" for note in found]
    )
    first = [*_CASE, *_OUTCOME, "tags", "note"]
    return table[first + [column for column in table if column not in first]].reset_index(drop=True)


def noted_cases(workspace: Workspace, snapshot: Snapshot | None) -> pd.DataFrame:
    """Every note, with its case where the run and the target are still there. A deleted run has its last name."""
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
    known = (
        [
            all_cases(snapshot, info.name).table[[*_CASE[1:], *_OUTCOME]].assign(run_id=info.id)
            for info in snapshot.box_runs.values()
            if info.id in set(notes["run_id"])
        ]
        if snapshot
        else []
    )
    if known:
        notes = notes.merge(pd.concat(known), how="left")
    return notes.reindex(columns=[*_CASE, "tags", "note", *_OUTCOME, "run_id", "run_deleted"])
