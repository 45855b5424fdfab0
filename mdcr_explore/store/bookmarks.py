"""Bookmarked views, and their order in named tours. A view holds runs' names, and is tied to their ids."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mdcr_explore.errors import MdcrError, NotFoundError
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.removed import Removed
from mdcr_explore.store.run_files import RunFiles
from mdcr_explore.store.run_names import RunNames
from mdcr_explore.store.tours import Stop, Tour, checked_stop, runs_in, with_runs_renamed
from mdcr_explore.store.user_database import UserDatabase


class Bookmark(NamedTuple):
    id: int
    view: str
    caption: str


class Bookmarks:
    def __init__(self, database: UserDatabase, runs: RunFiles, last_names: RunNames) -> None:
        self._database, self._runs, self._last_names = database, runs, last_names

    def all(self) -> list[Bookmark]:
        return self._with_present_names(
            self._database.rows("SELECT id, view, caption FROM bookmarks ORDER BY id")
        )

    def in_tour(self, tour: str) -> list[Bookmark]:
        sql = "SELECT id, view, caption FROM stops JOIN bookmarks ON id = bookmark WHERE tour = ? ORDER BY place"
        return self._with_present_names(self._database.rows(sql, tour))

    def tour_names(self) -> list[str]:
        return [row[0] for row in self._database.rows("SELECT name FROM tours ORDER BY name")]

    def add(
        self, view: str, caption: str, tour: str | None = None, run_ids: Mapping[str, str] | None = None
    ) -> int:
        """`run_ids` maps the view's run names to the ids that they had in its tab.

        By default the present ids are used.
        """
        stop, run_ids = checked_stop(caption, view), self._run_ids() | dict(run_ids or {})
        with self._database.transaction() as connection:
            bookmark_id = _insert(connection, stop, run_ids)
            if tour:
                _append(connection, checked_name(tour, "tour"), [bookmark_id])
        return bookmark_id

    def set_caption(self, bookmark: Bookmark, caption: str) -> None:
        caption = checked_stop(caption, bookmark.view).caption
        self._execute("UPDATE bookmarks SET caption = ? WHERE id = ?", caption, bookmark.id)

    def delete(self, *bookmark_ids: int) -> Removed:
        """Deletes the bookmarks, and takes them out of their tours."""
        removed = Removed()
        with self._database.transaction() as connection:
            for bookmark_id in bookmark_ids:
                removed.take(connection, "stops", "bookmark = ?", bookmark_id)
                removed.take(connection, "bookmark_runs", "bookmark = ?", bookmark_id)
                removed.take(connection, "bookmarks", "id = ?", bookmark_id)
        return removed

    def restore(self, removed: Removed) -> None:
        with self._database.transaction() as connection:
            removed.put_back(connection)

    def add_to_tour(self, tour: str, bookmark_ids: Sequence[int]) -> None:
        with self._database.transaction() as connection:
            _append(connection, checked_name(tour, "tour"), bookmark_ids)

    def take_out_of_tour(self, tour: str, bookmark_id: int) -> Removed:
        removed = Removed()
        with self._database.transaction() as connection:
            removed.take(connection, "stops", "tour = ? AND bookmark = ?", tour, bookmark_id)
        return removed

    def move(self, tour: str, bookmark_id: int, places: int) -> None:
        with self._database.transaction() as connection:
            rows = connection.execute("SELECT bookmark FROM stops WHERE tour = ? ORDER BY place", (tour,))
            order = [row[0] for row in rows]
            if bookmark_id in order:
                place = order.index(bookmark_id)
                order.insert(max(place + places, 0), order.pop(place))
                connection.execute("DELETE FROM stops WHERE tour = ?", (tour,))
                _append(connection, tour, order)

    def add_tour(self, tour: Tour) -> str:
        """Saves a shared tour, with a number after its name if that is taken, and returns the name."""
        run_ids = self._run_ids()
        with self._database.transaction() as connection:
            return _insert_tour(connection, tour, run_ids)

    def add_tour_once(self, tour: Tour) -> str:
        """Like `add_tour`, but if a tour with the same stops exists, it saves nothing and returns that tour's name."""
        run_ids = self._run_ids()
        with self._database.transaction() as connection:
            return _tour_with(connection, tour.stops, run_ids) or _insert_tour(connection, tour, run_ids)

    def rename_tour(self, old: str, new: str) -> str:
        new = checked_name(new, "tour")
        with self._database.transaction() as connection:
            names = self.tour_names()
            if new != old and new in names:
                raise MdcrError(f"There is already a tour named '{new}'.")
            if old not in names:
                raise NotFoundError(f"There is no longer a tour named '{old}'.")
            connection.execute("UPDATE tours SET name = ? WHERE name = ?", (new, old))
        return new

    def delete_tour(self, name: str) -> Removed:
        """Deletes the tour, but keeps its bookmarks."""
        removed = Removed()
        with self._database.transaction() as connection:
            removed.take(connection, "stops", "tour = ?", name)
            removed.take(connection, "tours", "name = ?", name)
        return removed

    def _run_ids(self) -> dict[str, str]:
        return {info.name: info.id for info in reversed(self._runs.infos())}

    def _with_present_names(self, rows: list[tuple[int, str, str]]) -> list[Bookmark]:
        """Updates the run names in each view. A deleted run keeps its last name, marked if another has taken it."""
        infos = self._runs.infos()
        taken, names = {info.name for info in infos}, self._last_names.all()
        for run_id in names:
            while names[run_id] in taken:
                names[run_id] += " (deleted)"
        names |= {info.id: info.name for info in infos}
        renamed: dict[int, dict[str, str]] = defaultdict(dict)
        for bookmark_id, name, run_id in self._database.rows(
            "SELECT bookmark, name, run_id FROM bookmark_runs"
        ):
            renamed[bookmark_id][name] = names.get(run_id, name)
        return [Bookmark(id_, with_runs_renamed(view, renamed[id_]), caption) for id_, view, caption in rows]

    def _execute(self, sql: str, *parameters: object) -> None:
        with self._database.transaction() as connection:
            connection.execute(sql, parameters)


def _insert(connection: sqlite3.Connection, stop: Stop, run_ids: Mapping[str, str]) -> int:
    sql = "INSERT INTO bookmarks (view, caption) VALUES (?, ?) RETURNING id"
    bookmark_id = int(connection.execute(sql, (stop.view, stop.caption)).fetchall()[0][0])
    connection.executemany(
        "INSERT INTO bookmark_runs (bookmark, name, run_id) VALUES (?, ?, ?)",
        [(bookmark_id, name, run_ids.get(name)) for name in runs_in(stop.view)],
    )
    return bookmark_id


def _insert_tour(connection: sqlite3.Connection, tour: Tour, run_ids: Mapping[str, str]) -> str:
    wanted = name = checked_name(tour.name, "tour")
    taken = {row[0] for row in connection.execute("SELECT name FROM tours")}
    copies = 1
    while name in taken:
        copies += 1
        name = f"{wanted[:90]} ({copies})"
    _append(connection, name, [_insert(connection, stop, run_ids) for stop in tour.stops])
    return name


def _tour_with(connection: sqlite3.Connection, stops: list[Stop], run_ids: Mapping[str, str]) -> str | None:
    """Finds a tour with exactly these stops, unless a name in its views now belongs to another run."""
    stops_of: dict[str, list[Stop]] = defaultdict(list)
    sql = "SELECT tour, caption, view FROM stops JOIN bookmarks ON id = bookmark ORDER BY tour, place"
    for tour, caption, view in connection.execute(sql):
        stops_of[tour].append(Stop(caption, view))
    ties = connection.execute("SELECT tour, name, run_id FROM stops JOIN bookmark_runs USING (bookmark)")
    outdated = {tour for tour, name, run_id in ties if run_id != run_ids.get(name)}
    return next((tour for tour, its in stops_of.items() if its == stops and tour not in outdated), None)


def _append(connection: sqlite3.Connection, tour: str, bookmark_ids: Sequence[int]) -> None:
    connection.execute("INSERT OR IGNORE INTO tours VALUES (?)", (tour,))
    connection.executemany(
        "INSERT OR IGNORE INTO stops SELECT :tour, id, "
        "(SELECT coalesce(max(place), 0) + 1 FROM stops WHERE tour = :tour) FROM bookmarks WHERE id = :id",
        [{"tour": tour, "id": bookmark_id} for bookmark_id in bookmark_ids],
    )
