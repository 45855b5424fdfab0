"""Coders' decisions. They are only ever appended to, and the latest one that is not undone holds."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from mdcr_explore.corpus.decisions import PUBLISHED, Antecedent, Decision, is_published
from mdcr_explore.corpus.drift import Seen
from mdcr_explore.errors import ConflictError, FileError, MdcrError, NotFoundError
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.records import json_text
from mdcr_explore.store.user_database import UserDatabase

NO_ENTRY = 0

_ENTRIES_KEPT = 30_000
_KEY = "coder = ? AND dialogue_id = ? AND mention_id = ? AND reading = ?"
# The index is made at the first write, because early workspaces of this format lack it.
_INDEX = (
    "CREATE INDEX IF NOT EXISTS decisions_by_mention ON decisions (coder, dialogue_id, mention_id, reading)"
)
_LATEST = "SELECT max(id) FROM decisions WHERE undone IS NULL"
_IN_FORCE = f"id IN ({_LATEST} GROUP BY coder, dialogue_id, mention_id, reading)"


@dataclass(frozen=True, slots=True)
class Entry:
    """A decision in the history."""

    id: int
    coder: str
    decision: Decision
    seen: Seen
    made: str
    undone: str | None


class Change(NamedTuple):
    decision: Decision
    seen: Seen
    base: int | None = None
    """The id of the entry that the writer last saw in force, or `NO_ENTRY`. None skips that check."""


@dataclass(frozen=True, slots=True)
class _Decided:
    """The JSON in the column `decided`."""

    blocks: tuple[str, ...] | None = None
    exclude: bool = False
    links: tuple[Antecedent, ...] | None = None
    skipped: bool = False


def checked_coder(name: str) -> str:
    name = checked_name(name, "coder")
    if is_published(name):
        raise MdcrError(f"'{PUBLISHED}' stands for the corpus's own gold. Choose another coder name.")
    return name


class Decisions:
    def __init__(self, database: UserDatabase) -> None:
        self._database = database

    def coders(self) -> list[str]:
        """Lists everyone who has decided or coded something."""
        sql = "SELECT coder FROM decisions UNION SELECT coder FROM codes ORDER BY coder"
        return [row[0] for row in self._database.rows(sql)]

    def known_coder(self, name: str) -> str:
        if (name := name.strip()) not in (coders := self.coders()):
            others = f"Coders: {', '.join(coders)}." if coders else "Nobody has reviewed anything here yet."
            raise NotFoundError(f"There is no coder '{name[:100]}'. {others}")
        return name

    def in_force(self, coder: str | None = None, dialogue_id: str | None = None) -> list[Entry]:
        """Lists the current entries, oldest first. It includes skips, withdrawals and entries with only a reason."""
        return self._where(_IN_FORCE, coder=coder, dialogue_id=dialogue_id)

    def history(
        self, coder: str, dialogue_id: str | None = None, mention_id: str | None = None
    ) -> list[Entry]:
        """Lists all the entries, newest first, including those that were undone or replaced."""
        return self._where("1", coder=coder, dialogue_id=dialogue_id, mention_id=mention_id)[::-1]

    def record(self, coder: str, changes: Iterable[Change]) -> list[Entry]:
        """Saves all the changes or none. A change that repeats what is in force adds nothing to the history."""
        coder = checked_coder(coder)
        with self._database.transaction() as connection:
            connection.execute(_INDEX)
            return [self._record(connection, coder, change) for change in changes]

    def undo(self, coder: str, entry_id: int) -> Entry | None:
        """Returns the entry that is in force again, if any. Undoing an entry twice changes nothing more."""
        with self._database.transaction() as connection:
            sql = "SELECT * FROM decisions WHERE id = ? AND coder = ?"
            if (row := connection.execute(sql, (entry_id, coder)).fetchone()) is None:
                raise NotFoundError(f"{coder} has made no such decision.")
            entry = self._entry(row)
            if not entry.undone:
                if self._latest(connection, coder, entry.decision) != entry:
                    raise ConflictError("A later decision has replaced that one. Undo the later one first.")
                connection.execute("UPDATE decisions SET undone = ? WHERE id = ?", (_now(), entry_id))
            return self._latest(connection, coder, entry.decision)

    def _record(self, connection: sqlite3.Connection, coder: str, change: Change) -> Entry:
        decision, seen, base = change
        latest = self._latest(connection, coder, decision)
        if latest and (latest.decision, latest.seen) == (decision, seen):
            return latest
        if base not in (None, latest.id if latest else NO_ENTRY):
            raise ConflictError(
                f"{coder}'s decision on this mention has been changed elsewhere, perhaps in another tab. "
                "Nothing was overwritten."
            )
        decided = _Decided(decision.blocks, decision.exclude, decision.links, decision.skipped)
        row = connection.execute(
            "INSERT INTO decisions (coder, dialogue_id, mention_id, reading, decided, reason, origin, "
            "mention_seen, made) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
            (
                coder,
                *decision.key,
                json_text(decided),
                decision.reason,
                decision.origin,
                json_text(seen),
                _now(),
            ),
        )
        return self._entry(row.fetchone())

    def _latest(self, connection: sqlite3.Connection, coder: str, decision: Decision) -> Entry | None:
        sql = f"SELECT * FROM decisions WHERE id = ({_LATEST} AND {_KEY})"
        row = connection.execute(sql, (coder, *decision.key)).fetchone()
        return self._entry(row) if row else None

    def _where(self, condition: str, **columns: str | None) -> list[Entry]:
        given = {name: value for name, value in columns.items() if value is not None}
        conditions = " AND ".join([condition, *(f"{name} = ?" for name in given)])
        rows = self._database.rows(f"SELECT * FROM decisions WHERE {conditions} ORDER BY id", *given.values())
        return list(map(self._entry, rows))

    def _entry(self, row: tuple[Any, ...]) -> Entry:
        try:
            return _parsed(row)
        except msgspec.DecodeError as error:
            raise FileError(self._database.path, f"decision {row[0]} is damaged: {error}") from error


@lru_cache(maxsize=_ENTRIES_KEPT)
def _parsed(row: tuple[Any, ...]) -> Entry:
    """Cached, since every request under a coder's gold reads all of their decisions."""
    number, coder, dialogue_id, mention_id, reading, decided, reason, origin, seen, made, undone = row
    what = msgspec.json.decode(decided, type=_Decided)
    decision = Decision(
        dialogue_id, mention_id, reading, what.blocks, what.exclude, what.links, reason, origin, what.skipped
    )
    return Entry(number, coder, decision, msgspec.json.decode(seen, type=Seen), made, undone)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
