"""Starts, watches and kills the processes that run users' queries.

DuckDB's own memory limit and `interrupt()` do not hold one huge value, such as `range(200000000)`, but a
kill does.
"""

import atexit
import mmap
import os
import pickle
import threading
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, cast

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.processes import start_serving
from mdcr_explore.store.query_worker import End, Request

_WATCH_SECONDS = 0.02
_OWN_BYTES = 250 * limits.MEGABYTE
"""What a worker may hold beside its query: Python, DuckDB, pandas and a batch of the result."""
_DIED = End(MdcrError("The query failed. The process that ran it ended unexpectedly."))


class _Worker:
    def __init__(self) -> None:
        try:
            self._process = start_serving("mdcr_explore.store.query_worker")
        except OSError as error:
            raise MdcrError(f"The query's process could not be started: {error}.") from error
        self._owner = os.getpid()
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies: SimpleQueue[object] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def is_usable(self) -> bool:
        """False if the worker has died, or if this process is a fork of the one that started it."""
        return self._owner == os.getpid() and self._process.poll() is None

    @property
    def resident_bytes(self) -> int:
        """The worker's memory use. It is 0 on systems without `/proc`, where only DuckDB's own limit applies."""
        try:
            return int(Path(f"/proc/{self._process.pid}/statm").read_bytes().split()[1]) * mmap.PAGESIZE
        except (OSError, IndexError, ValueError):
            return 0

    def answer(self, request: Request, seconds: float | None) -> tuple[list[object], End]:
        # If the worker is dead, `_listen` reports it.
        with suppress(OSError):
            self._requests.write(pickle.dumps(request))
            self._requests.flush()
        start = time.monotonic()
        parts: list[object] = []
        while True:
            with suppress(Empty):
                if isinstance(reply := self._replies.get(timeout=_WATCH_SECONDS), End):
                    return parts, reply
                parts.append(reply)
            if seconds and time.monotonic() - start > seconds:
                raise MdcrError(f"The query was stopped after {seconds:g} seconds.")
            if self.resident_bytes > request.memory_bytes + _OWN_BYTES:
                gigabytes = request.memory_bytes / (1000 * limits.MEGABYTE)
                raise MdcrError(
                    f"The query was stopped because it needs more than {gigabytes:g} GB of memory."
                )

    def kill(self) -> None:
        if self.is_usable:
            self._process.kill()
            self._process.wait()
        with suppress(OSError):
            self._requests.close()

    def _listen(self) -> None:
        # A kill can cut a reply short anywhere, and unpickling then fails in many ways.
        with suppress(Exception), cast(IO[bytes], self._process.stdout) as replies:
            while True:
                self._replies.put(pickle.load(replies))
        self._replies.put(_DIED)


_idle: deque[_Worker] = deque()
"""One worker waits for the next query, which then need not wait for Python to start."""


def start_early() -> None:
    """Lets a worker start up while the caller opens the workspace."""
    if not _idle:
        _idle.append(_Worker())


def ask(request: Request, seconds: float | None) -> list[Any]:
    worker = _take_idle() or _Worker()
    try:
        parts, end = worker.answer(request, seconds)
    except BaseException:
        worker.kill()
        raise
    if _idle or end is _DIED or worker.resident_bytes > _OWN_BYTES:
        worker.kill()
    else:
        _idle.append(worker)
    if end.error:
        raise end.error
    return parts


def _take_idle() -> _Worker | None:
    with suppress(IndexError):
        while not (worker := _idle.pop()).is_usable:
            worker.kill()
        return worker
    return None


@atexit.register
def _kill_idle() -> None:
    while worker := _take_idle():
        worker.kill()
