"""The rows that a deletion took from the bookmarks and tours, kept so that it can be undone."""

import sqlite3
from collections import defaultdict
from typing import Any

from mdcr_explore.errors import MdcrError

_PARENTS_FIRST = {
    "tours": "INSERT INTO tours VALUES (?)",
    "bookmarks": "INSERT OR IGNORE INTO bookmarks VALUES (?, ?, ?)",
    "bookmark_runs": "INSERT OR IGNORE INTO bookmark_runs VALUES (?, ?, ?)",
    # A stop stays out if its tour or its bookmark has gone since.
    "stops": "INSERT OR IGNORE INTO stops SELECT name, id, ?3 FROM tours, bookmarks WHERE name = ?1 AND id = ?2",
}


class Removed:
    def __init__(self) -> None:
        self._rows: dict[str, list[Any]] = defaultdict(list)

    def __bool__(self) -> bool:
        return any(self._rows.values())

    @property
    def tours(self) -> list[str]:
        """The names of the tours that lost a stop."""
        return sorted({tour for tour, _, _ in self._rows["stops"]})

    def take(self, connection: sqlite3.Connection, table: str, condition: str, *parameters: object) -> None:
        self._rows[table] += connection.execute(
            f"DELETE FROM {table} WHERE {condition} RETURNING *", parameters
        )

    def put_back(self, connection: sqlite3.Connection) -> None:
        for (name,) in self._rows["tours"]:
            if connection.execute("SELECT 1 FROM tours WHERE name = ?", [name]).fetchone():
                raise MdcrError(f"Another tour is now named '{name}'. Rename that one, then undo.")
        for table, sql in _PARENTS_FIRST.items():
            connection.executemany(sql, self._rows[table])
