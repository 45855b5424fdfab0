"""Brings `notes.sqlite` from format 1, which knew runs by name, to format 2, which knows them by id."""

import re
import sqlite3
from pathlib import Path

from mdcr_explore.store.database import read_sql
from mdcr_explore.store.run_ids import format_1_run_id
from mdcr_explore.store.tasks import is_baseline
from mdcr_explore.store.tours import runs_in

_FORMAT_1_TABLES = ("notes", "tags", "bookmarks", "tours", "stops")


def migrate_from_format_1(connection: sqlite3.Connection, runs_folder: Path) -> None:
    """The caller holds a transaction, so a kill leaves format 1 as it was."""
    for statement in re.finditer(r"^CREATE TABLE (\w+) .*?;$", read_sql("user_schema.sql"), re.M | re.S):
        if statement[1] not in _FORMAT_1_TABLES:
            connection.execute(statement[0])

    noted = {name for (name,) in connection.execute("SELECT run FROM notes UNION SELECT run FROM tags")}
    shown = [
        (bookmark, name)
        for bookmark, view in connection.execute("SELECT id, view FROM bookmarks").fetchall()
        for name in runs_in(view)
    ]
    # A name with neither a file nor a note may come from a shared tour, whose run is still to be imported.
    saved = {name for _, name in shown if (runs_folder / f"{format_1_run_id(name)}.jsonl").exists()}
    ids = {name: name if is_baseline(name) else format_1_run_id(name) for name in noted | saved}

    connection.executemany("INSERT INTO run_names (name, run_id) VALUES (?, ?)", ids.items())
    connection.executemany(
        "INSERT INTO bookmark_runs (bookmark, name, run_id) VALUES (?, ?, ?)",
        [(bookmark, name, ids.get(name)) for bookmark, name in shown],
    )
    for table in ("notes", "tags"):
        rows = connection.execute(f"DELETE FROM {table} RETURNING *").fetchall()
        connection.execute(f"ALTER TABLE {table} RENAME COLUMN run TO run_id")
        connection.executemany(
            f"INSERT INTO {table} VALUES (?, ?, ?, ?)", [(ids[name], *rest) for name, *rest in rows]
        )
