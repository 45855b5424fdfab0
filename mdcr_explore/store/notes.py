"""Notes and tags on cases. A case is one run on one target."""

import sqlite3
from dataclasses import dataclass, field

from mdcr_explore import limits
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.notebook import Notebook

_CASE = "run = ? AND dialogue_id = ? AND mention_id = ?"


@dataclass(slots=True)
class Note:
    run: str
    dialogue_id: str
    mention_id: str
    text: str = ""
    tags: list[str] = field(default_factory=list)


class Notes:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook

    def all(self) -> list[Note]:
        return self._where("1")

    def get(self, run: str, dialogue_id: str, mention_id: str) -> Note:
        found = self._where(_CASE, run, dialogue_id, mention_id)
        return found[0] if found else Note(run, dialogue_id, mention_id)

    def of_run(self, run: str) -> dict[tuple[str, str], Note]:
        """Empty if the notes cannot be read, so that cases can still be studied. `faults` says why."""
        try:
            return {(note.dialogue_id, note.mention_id): note for note in self._where("run = ?", run)}
        except FileError:
            return {}

    def all_tags(self) -> list[str]:
        try:
            return [row[0] for row in self._notebook.rows("SELECT DISTINCT tag FROM tags ORDER BY tag")]
        except FileError:
            return []

    def faults(self, run: str) -> list[str]:
        try:
            self._where("run = ?", run)
        except FileError as error:
            return [f"{error}. Cases are shown without their notes and tags."]
        return []

    def write(self, run: str, dialogue_id: str, mention_id: str, text: str, base: str | None = None) -> Note:
        """`base` is the text that the writer last saw. If it has changed since, both texts are kept."""
        # Two merged texts can pass the limit, and must still be open to editing.
        if len(text) > limits.NOTE_CHARACTERS and len(text) > len(
            self.get(run, dialogue_id, mention_id).text
        ):
            raise MdcrError(f"A note can have {limits.NOTE_CHARACTERS:,} characters; this has {len(text):,}.")
        with self._notebook.transaction() as connection:
            _write(connection, (run, dialogue_id, mention_id), text, base)
        return self.get(run, dialogue_id, mention_id)

    def tag(self, run: str, dialogue_id: str, mention_id: str, tag: str, present: bool = True) -> Note:
        adding, removing = (
            "INSERT OR IGNORE INTO tags VALUES (?, ?, ?, ?)",
            f"DELETE FROM tags WHERE {_CASE} AND tag = ?",
        )
        with self._notebook.transaction() as connection:
            connection.execute(
                adding if present else removing, (run, dialogue_id, mention_id, checked_name(tag, "tag"))
            )
        return self.get(run, dialogue_id, mention_id)

    def follow_rename(self, old: str, new: str) -> None:
        """Notes left by a deleted run of the new name are joined, not lost."""
        with self._notebook.transaction() as connection:
            moved = connection.execute("DELETE FROM notes WHERE run = ? RETURNING *", (old,)).fetchall()
            for _, dialogue_id, mention_id, text in moved:
                _write(connection, (new, dialogue_id, mention_id), text, base="")
            connection.execute("UPDATE OR REPLACE tags SET run = ? WHERE run = ?", (new, old))

    def _where(self, condition: str, *parameters: str) -> list[Note]:
        rows = self._notebook.rows(
            "SELECT * FROM (SELECT *, NULL AS tag FROM notes "
            "UNION ALL SELECT run, dialogue_id, mention_id, NULL, tag FROM tags) "
            f"WHERE {condition} ORDER BY run, dialogue_id, mention_id, tag",
            *parameters,
        )
        notes: dict[tuple[str, str, str], Note] = {}
        for run, dialogue_id, mention_id, text, tag in rows:
            note = notes.setdefault((run, dialogue_id, mention_id), Note(run, dialogue_id, mention_id))
            if tag is None:
                note.text = text
            else:
                note.tags.append(tag)
        return list(notes.values())


def _write(connection: sqlite3.Connection, case: tuple[str, str, str], text: str, base: str | None) -> None:
    (stored,) = connection.execute(f"SELECT text FROM notes WHERE {_CASE}", case).fetchone() or ("",)
    already_included = not stored or f"\n{stored}\n" in f"\n{text}\n"
    if base is not None and stored != base and not already_included:
        text = stored if text == base else f"{stored}\n{text}".strip()
    if text:
        connection.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)", (*case, text))
    else:
        connection.execute(f"DELETE FROM notes WHERE {_CASE}", case)
