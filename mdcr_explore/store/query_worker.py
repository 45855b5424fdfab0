"""The program that runs users' queries. `query_process` starts it, and sends it pickled requests."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from queue import SimpleQueue
from typing import NamedTuple

import duckdb

from mdcr_explore.errors import DamagedCorpusError, MdcrError
from mdcr_explore.store import database
from mdcr_explore.store.query_check import checked_query
from mdcr_explore.store.tables import Tables

# A result leaves in batches, so that its size does not count against the query's memory.
_VECTORS_PER_BATCH = 4
_ROWS_PER_BATCH = 2048 * _VECTORS_PER_BATCH


class Request(NamedTuple):
    """A query to run. The worker replies with data frames, or with column names and lists of rows, and then `End`."""

    tables: Tables
    sql: str
    memory_bytes: int
    most_rows: int | None = None
    as_dataframes: bool = False


class End(NamedTuple):
    error: MdcrError | None = None


def serve() -> None:
    # Ctrl-C reaches every process of a terminal, and it is the parent that decides what to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # DuckDB may print a progress bar, which must not get in among the replies.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    requests: SimpleQueue[Request] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    while True:
        for reply in _replies_to(requests.get()):
            pickle.dump(reply, replies, pickle.HIGHEST_PROTOCOL)
            replies.flush()


def _listen(requests: SimpleQueue[Request]) -> None:
    """Queues requests, and exits the process when the parent's pipe closes, even in the middle of a query."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _replies_to(request: Request) -> Iterator[object]:
    try:
        with request.tables.connect(memory_limit=f"{request.memory_bytes}B", temp_directory="") as connection:
            connection.execute("SET enable_external_access = false; SET lock_configuration = true")
            yield from _result(connection, request)
    except Exception as error:
        yield End(_for_the_user(error, request.tables))
    else:
        yield End()


def _result(connection: database.Connection, request: Request) -> Iterator[object]:
    query = checked_query(connection, request.sql)
    if request.most_rows is not None:
        first_rows = connection.sql(query).limit(request.most_rows)
        yield from (first_rows.columns, first_rows.fetchall())
    elif request.as_dataframes:
        # The first is sent even if it is empty, for its columns.
        yield connection.execute(query).fetch_df_chunk(_VECTORS_PER_BATCH)
        while len(dataframe := connection.fetch_df_chunk(_VECTORS_PER_BATCH)):
            yield dataframe
    else:
        yield [column[0] for column in connection.execute(query).description]
        while rows := connection.fetchmany(_ROWS_PER_BATCH):
            yield rows


def _for_the_user(error: Exception, tables: Tables) -> MdcrError:
    if isinstance(error, duckdb.PermissionException):
        return MdcrError("Queries have no access to files or the network.")
    if isinstance(error, duckdb.IOException) and "checksum" in str(error):
        error = tables.damage(error)
    if isinstance(error, DamagedCorpusError):
        return error
    # A plain `MdcrError` can be unpickled, which those with more arguments cannot.
    return MdcrError(str(error) if isinstance(error, MdcrError) else f"The query failed. {error}")
