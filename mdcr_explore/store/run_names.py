"""Remembers each run's last name, so that its notes and bookmarks can be shown after it is deleted."""

from contextlib import suppress

from mdcr_explore.errors import FileError
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.store.user_database import UserDatabase


class RunNames:
    """Ignores its own read and write failures. Runs stay usable, because each run's file has its true name."""

    def __init__(self, database: UserDatabase) -> None:
        self._database = database

    def all(self) -> dict[str, str]:
        with suppress(FileError):
            return dict(self._database.rows("SELECT run_id, name FROM run_names"))
        return {}

    def record(self, info: RunInfo) -> None:
        """Saves the name. It also ties the run to bookmarks that named it before it existed, as a shared tour's can."""
        run = {"id": info.id, "name": info.name}
        with suppress(FileError), self._database.transaction() as connection:
            connection.execute("INSERT OR REPLACE INTO run_names (run_id, name) VALUES (:id, :name)", run)
            connection.execute(
                "UPDATE bookmark_runs SET run_id = :id WHERE name = :name AND run_id IS NULL", run
            )
