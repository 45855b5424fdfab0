"""Fills the tables of a corpus that is being built."""

from collections import defaultdict
from collections.abc import Mapping

from mdcr_explore.store import database

_ROWS_PER_BATCH = 60_000


class TableWriter:
    """Takes rows as they come and writes them in batches, so that memory does not grow with the corpus."""

    def __init__(self, connection: database.Connection) -> None:
        self._connection = connection
        self._pending: dict[str, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
        self._pending_rows = 0

    def add(self, tables: Mapping[str, database.Columns]) -> None:
        for table, columns in tables.items():
            for name, values in columns.items():
                self._pending[table][name] += values
            self._pending_rows += len(columns["dialogue_id"])
        if self._pending_rows > _ROWS_PER_BATCH:
            self.flush()

    def flush(self) -> None:
        for table, columns in self._pending.items():
            database.insert_columns(self._connection, table, columns)
        self._pending.clear()
        self._pending_rows = 0
