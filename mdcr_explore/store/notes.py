"""Notes and tags on cases. A case is one run on one target."""

import sqlite3
from dataclasses import dataclass, field

from mdcr_explore import limits
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.note_merge import merged_note
from mdcr_explore.store.user_database import UserDatabase

_CASE = "run_id = ? AND dialogue_id = ? AND mention_id = ?"


@dataclass(slots=True)
class Note:
    run_id: str
    dialogue_id: str
    mention_id: str
    text: str = ""
    tags: list[str] = field(default_factory=list)


class Notes:
    def __init__(self, database: UserDatabase) -> None:
        self._database = database

    def all(self) -> list[Note]:
        return self._where("1")

    def get(self, run_id: str, dialogue_id: str, mention_id: str) -> Note:
        found = self._where(_CASE, run_id, dialogue_id, mention_id)
        return found[0] if found else Note(run_id, dialogue_id, mention_id)

    def of_run(self, run_id: str) -> dict[tuple[str, str], Note]:
        """Returns nothing if the notes cannot be read, so that cases can still be studied. `faults` gives the cause."""
        try:
            return {(note.dialogue_id, note.mention_id): note for note in self._where("run_id = ?", run_id)}
        except FileError:
            return {}

    def all_tags(self) -> list[str]:
        try:
            return [row[0] for row in self._database.rows("SELECT DISTINCT tag FROM tags ORDER BY tag")]
        except FileError:
            return []

    def faults(self, run_id: str) -> list[str]:
        try:
            self._where("run_id = ?", run_id)
        except FileError as error:
            return [f"{error}. Cases are shown without their notes and tags."]
        return []

    def write(
        self, run_id: str, dialogue_id: str, mention_id: str, text: str, base: str | None = None
    ) -> Note:
        """`base` is the text that the writer last saw. If it has changed since, both edits are kept."""
        # Two merged texts can pass the limit, and must still be open to editing.
        if len(text) > limits.NOTE_CHARACTERS and len(text) > len(
            self.get(run_id, dialogue_id, mention_id).text
        ):
            raise MdcrError(f"A note can have {limits.NOTE_CHARACTERS:,} characters; this has {len(text):,}.")
        with self._database.transaction() as connection:
            _write(connection, (run_id, dialogue_id, mention_id), text, base)
        return self.get(run_id, dialogue_id, mention_id)

    def tag(self, run_id: str, dialogue_id: str, mention_id: str, tag: str, present: bool = True) -> Note:
        adding, removing = (
            "INSERT OR IGNORE INTO tags (run_id, dialogue_id, mention_id, tag) VALUES (?, ?, ?, ?)",
            f"DELETE FROM tags WHERE {_CASE} AND tag = ?",
        )
        with self._database.transaction() as connection:
            connection.execute(
                adding if present else removing, (run_id, dialogue_id, mention_id, checked_name(tag, "tag"))
            )
        return self.get(run_id, dialogue_id, mention_id)

    def _where(self, condition: str, *parameters: str) -> list[Note]:
        rows = self._database.rows(
            "SELECT * FROM (SELECT *, NULL AS tag FROM notes "
            "UNION ALL SELECT run_id, dialogue_id, mention_id, NULL, tag FROM tags) "
            f"WHERE {condition} ORDER BY run_id, dialogue_id, mention_id, tag",
            *parameters,
        )
        notes: dict[tuple[str, str, str], Note] = {}
        for run_id, dialogue_id, mention_id, text, tag in rows:
            note = notes.setdefault((run_id, dialogue_id, mention_id), Note(run_id, dialogue_id, mention_id))
            if tag is None:
                note.text = text
            else:
                note.tags.append(tag)
        return list(notes.values())


def _write(connection: sqlite3.Connection, case: tuple[str, str, str], text: str, base: str | None) -> None:
    (stored,) = connection.execute(f"SELECT text FROM notes WHERE {_CASE}", case).fetchone() or ("",)
    if base is not None:
        text = merged_note(base, stored, text)
    if text:
        sql = "INSERT OR REPLACE INTO notes (run_id, dialogue_id, mention_id, text) VALUES (?, ?, ?, ?)"
        connection.execute(sql, (*case, text))
    else:
        connection.execute(f"DELETE FROM notes WHERE {_CASE}", case)
