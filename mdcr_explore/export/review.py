"""Writes a coder's decisions and codes as a file that `review import` reads."""

from pathlib import PurePath
from typing import Any

import msgspec

from mdcr_explore.errors import FileError
from mdcr_explore.export.csv import csv_file
from mdcr_explore.operations.review_files.importing import text_of
from mdcr_explore.operations.review_files.rows import FIELDS, SenderSaw, is_empty
from mdcr_explore.operations.review_files.text_cells import to_cell
from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.decisions import Entry
from mdcr_explore.store.workspace import Workspace


def review_file(workspace: Workspace, published: Corpus | None, coder: str, name: str | PurePath) -> bytes:
    """Returns JSON Lines or CSV, depending on the suffix of `name`.

    The corpus is needed only for the text of coded units.
    """
    suffix = PurePath(name).suffix.lower()
    if suffix not in (".jsonl", ".ndjson", ".csv"):
        raise FileError(str(name), "the name of a review file must end in .jsonl or .csv")
    rows = _rows(workspace, published, workspace.decisions.known_coder(coder))
    if suffix == ".csv":
        return csv_file(list(FIELDS), ([_cell(row.get(field)) for field in FIELDS] for row in rows))
    return b"".join(msgspec.json.encode({f: row[f] for f in FIELDS if f in row}) + b"\n" for row in rows)


def _rows(workspace: Workspace, published: Corpus | None, coder: str) -> list[dict[str, Any]]:
    rows = {
        (entry.decision.dialogue_id, "mention", *entry.decision.key[1:]): _decision_row(entry)
        for entry in workspace.decisions.in_force(coder)
        if not is_empty(entry.decision)
    }
    codes = workspace.codes.all(coder)
    present = (
        published.dialogues(filter(published.has_dialogue, (c.dialogue_id for c in codes)))
        if published
        else []
    )
    dialogues = {dialogue.id: dialogue for dialogue in present}
    for code in codes:
        row = rows.setdefault(
            (code.dialogue_id, code.unit, code.unit_id, 1),
            {"dialogue_id": code.dialogue_id, f"{code.unit}_id": code.unit_id},
        )
        if "text" not in row and code.dialogue_id in dialogues:
            row["text"] = text_of(dialogues[code.dialogue_id], code)
        row.setdefault("codes", []).append(code.code)
    return [rows[key] for key in sorted(rows, key=lambda key: (*key[:2], len(str(key[2])), *key[2:]))]


def _decision_row(entry: Entry) -> dict[str, Any]:
    decision = entry.decision
    fields = {
        "dialogue_id": decision.dialogue_id,
        "mention_id": decision.mention_id,
        "text": entry.seen.text,
        "reading": decision.reading if decision.reading != 1 else None,
        "blocks": decision.blocks,
        "exclude": decision.exclude or None,
        "links": decision.links,
        "reason": decision.reason or None,
        "origin": decision.origin or None,
        "skipped": decision.skipped or None,
        "seen": SenderSaw.of(decision, entry.seen),
    }
    return {name: msgspec.to_builtins(value) for name, value in fields.items() if value is not None}


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return to_cell(value) if isinstance(value, str) else value
