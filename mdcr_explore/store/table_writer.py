"""Fills the tables of a corpus that is being built."""

from collections import defaultdict
from collections.abc import Mapping

from mdcr_explore.store import database
from mdcr_explore.store.records import Columns

# The first batch is small, so that even MDC-R has some of its rows written while the worker is still reading.
_ROWS_IN_THE_FIRST_BATCH = 30_000
_ROWS_PER_BATCH = 70_000


class TableWriter:
    """Takes rows as they come and writes them in batches, so that memory does not grow with the corpus."""

    def __init__(self, connection: database.Connection) -> None:
        self._connection = connection
        self._pending: dict[str, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
        self._room = _ROWS_IN_THE_FIRST_BATCH

    def add(self, tables: Mapping[str, Columns]) -> None:
        for table, columns in tables.items():
            for name, values in columns.items():
                self._pending[table][name] += values
            self._room -= len(columns["dialogue_id"])
        if self._room < 0:
            self.flush()

    def flush(self) -> None:
        for table, columns in self._pending.items():
            database.insert_columns(self._connection, table, columns)
        self._pending.clear()
        self._room = _ROWS_PER_BATCH
