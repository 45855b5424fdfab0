"""The last name of every run, by which its notes and bookmarks are still shown once it is deleted."""

from contextlib import suppress

from mdcr_explore.errors import FileError
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.store.user_database import UserDatabase


class RunNames:
    """A run's own file has its true name, so runs stay usable when this record cannot be read or written."""

    def __init__(self, database: UserDatabase) -> None:
        self._database = database

    def all(self) -> dict[str, str]:
        with suppress(FileError):
            return dict(self._database.rows("SELECT run_id, name FROM run_names"))
        return {}

    def record(self, info: RunInfo) -> None:
        """Bookmarks that named this run before the workspace had it, as a shared tour's do, become its own."""
        run = {"id": info.id, "name": info.name}
        with suppress(FileError), self._database.transaction() as connection:
            connection.execute("INSERT OR REPLACE INTO run_names (run_id, name) VALUES (:id, :name)", run)
            connection.execute(
                "UPDATE bookmark_runs SET run_id = :id WHERE name = :name AND run_id IS NULL", run
            )
