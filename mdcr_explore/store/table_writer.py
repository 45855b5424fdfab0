"""Fills the tables of a corpus that is being built."""

from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self

from mdcr_explore.store import database
from mdcr_explore.store.dialogue_rows import TableRow

_ROWS_PER_BATCH = 30_000


class TableWriter:
    """Writes rows in batches, so that memory does not grow with the corpus.

    DuckDB takes in one batch on another thread while the next is made. All are in when the `with` block ends well.
    """

    def __init__(self, connection: database.Connection) -> None:
        self._connection = connection
        self._types: dict[str, dict[str, str]] = {}
        self._pending: dict[str, list[database.Record]] = defaultdict(list)
        self._thread = ThreadPoolExecutor(1)
        self._inserts: list[Future[database.Connection]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        try:
            if error_type is None:
                self._start_batch()
                self._finish_batch()
        finally:
            self._thread.shutdown(cancel_futures=True)

    def add(self, rows: Iterable[TableRow]) -> None:
        for table, record in rows:
            self._pending[table].append(record)
        if sum(map(len, self._pending.values())) > _ROWS_PER_BATCH:
            self._start_batch()

    def _start_batch(self) -> None:
        self._finish_batch()
        for table in self._pending.keys() - self._types.keys():
            self._types[table] = database.column_types(self._connection, table)
        self._inserts = [
            self._thread.submit(
                self._connection.execute, *database.insertion(table, self._types[table], rows)
            )
            for table, rows in self._pending.items()
        ]
        self._pending.clear()

    def _finish_batch(self) -> None:
        for insert in self._inserts:
            insert.result()
