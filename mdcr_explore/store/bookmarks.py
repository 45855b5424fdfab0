"""Bookmarked views, and their order in named tours."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from mdcr_explore.errors import MdcrError
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.notebook import Notebook
from mdcr_explore.store.tours import Stop, Tour, checked_stop


class Bookmark(NamedTuple):
    id: int
    view: str
    caption: str


class Bookmarks:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook

    def all(self) -> list[Bookmark]:
        return [Bookmark(*row) for row in self._notebook.rows("SELECT * FROM bookmarks ORDER BY id")]

    def in_tour(self, tour: str) -> list[Bookmark]:
        sql = "SELECT bookmarks.* FROM stops JOIN bookmarks ON id = bookmark WHERE tour = ? ORDER BY place"
        return [Bookmark(*row) for row in self._notebook.rows(sql, tour)]

    def tour_names(self) -> list[str]:
        return [row[0] for row in self._notebook.rows("SELECT name FROM tours ORDER BY name")]

    def add(self, view: str, caption: str, tour: str | None = None) -> int:
        stop = checked_stop(caption, view)
        with self._notebook.transaction() as connection:
            bookmark_id = _insert(connection, stop)
            if tour:
                _append(connection, checked_name(tour, "tour"), [bookmark_id])
        return bookmark_id

    def set_caption(self, bookmark: Bookmark, caption: str) -> None:
        caption = checked_stop(caption, bookmark.view).caption
        self._execute("UPDATE bookmarks SET caption = ? WHERE id = ?", caption, bookmark.id)

    def delete(self, bookmark_id: int) -> None:
        self._execute("DELETE FROM bookmarks WHERE id = ?", bookmark_id)

    def add_to_tour(self, tour: str, bookmark_ids: Sequence[int]) -> None:
        with self._notebook.transaction() as connection:
            _append(connection, checked_name(tour, "tour"), bookmark_ids)

    def take_out_of_tour(self, tour: str, bookmark_id: int) -> None:
        self._execute("DELETE FROM stops WHERE tour = ? AND bookmark = ?", tour, bookmark_id)

    def move(self, tour: str, bookmark_id: int, places: int) -> None:
        with self._notebook.transaction() as connection:
            rows = connection.execute("SELECT bookmark FROM stops WHERE tour = ? ORDER BY place", (tour,))
            order = [row[0] for row in rows]
            if bookmark_id in order:
                place = order.index(bookmark_id)
                order.insert(max(place + places, 0), order.pop(place))
                connection.execute("DELETE FROM stops WHERE tour = ?", (tour,))
                _append(connection, tour, order)

    def add_tour(self, tour: Tour) -> str:
        """Saves a shared tour, with a number after its name if that is taken, and returns the name."""
        wanted = name = checked_name(tour.name, "tour")
        with self._notebook.transaction() as connection:
            taken = {row[0] for row in connection.execute("SELECT name FROM tours")}
            copies = 1
            while name in taken:
                copies += 1
                name = f"{wanted[:90]} ({copies})"
            _append(connection, name, [_insert(connection, stop) for stop in tour.stops])
        return name

    def rename_tour(self, old: str, new: str) -> str:
        new = checked_name(new, "tour")
        if new != old and new in self.tour_names():
            raise MdcrError(f"There is already a tour named '{new}'.")
        self._execute("UPDATE tours SET name = ? WHERE name = ?", new, old)
        return new

    def delete_tour(self, name: str) -> None:
        """Its bookmarks stay."""
        self._execute("DELETE FROM tours WHERE name = ?", name)

    def follow_rename(self, old_run: str, new_run: str) -> None:
        for bookmark in self.all():
            pairs = parse_qsl(bookmark.view, keep_blank_values=True)
            if ("run", old_run) in pairs:
                view = urlencode([("run", new_run) if pair == ("run", old_run) else pair for pair in pairs])
                self._execute("UPDATE bookmarks SET view = ? WHERE id = ?", view, bookmark.id)

    def _execute(self, sql: str, *parameters: object) -> None:
        with self._notebook.transaction() as connection:
            connection.execute(sql, parameters)


def _insert(connection: sqlite3.Connection, stop: Stop) -> int:
    sql = "INSERT INTO bookmarks (view, caption) VALUES (?, ?) RETURNING id"
    return int(connection.execute(sql, (stop.view, stop.caption)).fetchall()[0][0])


def _append(connection: sqlite3.Connection, tour: str, bookmark_ids: Sequence[int]) -> None:
    connection.execute("INSERT OR IGNORE INTO tours VALUES (?)", (tour,))
    connection.executemany(
        "INSERT OR IGNORE INTO stops SELECT :tour, id, "
        "(SELECT coalesce(max(place), 0) + 1 FROM stops WHERE tour = :tour) FROM bookmarks WHERE id = :id",
        [{"tour": tour, "id": bookmark_id} for bookmark_id in bookmark_ids],
    )
