"""Filters that are kept under a name. Each is stored as a query string, in which a run is given by its id."""

from collections.abc import Sequence
from urllib.parse import parse_qs, urlencode

from mdcr_explore.errors import ConflictError, NotFoundError
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.user_database import UserDatabase

Filters = tuple[str, ...]


class SavedFilters:
    def __init__(self, database: UserDatabase) -> None:
        self._database = database

    def all(self) -> dict[str, Filters]:
        rows = self._database.rows("SELECT name, query FROM saved_filters ORDER BY name COLLATE NOCASE")
        return {name: _parsed(query) for name, query in rows}

    def named(self, name: str) -> Filters:
        if (name := name.strip()) not in (saved := self.all()):
            others = f"Saved filters: {', '.join(saved)}." if saved else "None has been saved yet."
            raise NotFoundError(f"There is no saved filter '{name[:100]}'. {others}")
        return saved[name]

    def save(self, name: str, filters: Sequence[str], replace: bool = False) -> Filters | None:
        """Returns the filters that had this name before, if any. Saving the same filters again is no conflict."""
        name, query = checked_name(name, "filter"), urlencode({"filter": filters}, doseq=True)
        with self._database.transaction() as connection:
            before = connection.execute("SELECT query FROM saved_filters WHERE name = ?", [name]).fetchone()
            if before and before[0] != query and not replace:
                raise ConflictError(
                    f"Other filters are saved as '{name}'. Replace them, or choose another name."
                )
            connection.execute("INSERT OR REPLACE INTO saved_filters VALUES (?, ?)", [name, query])
        return _parsed(before[0]) if before else None

    def delete(self, name: str) -> Filters:
        """Returns the filters that were deleted."""
        with self._database.transaction() as connection:
            filters = self.named(name)
            connection.execute("DELETE FROM saved_filters WHERE name = ?", [name.strip()])
        return filters


def _parsed(query: str) -> Filters:
    return tuple(parse_qs(query).get("filter", []))
