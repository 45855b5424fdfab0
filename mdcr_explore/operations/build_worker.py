"""The second process of a build, which prepares dialogues from the last to the first.

This module imports little, so that the command line can start the worker before it loads the rest.
"""

import os
import pickle
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, Self, cast

from mdcr_explore.store.processes import start_serving


class Worker:
    """Takes the arguments of `discover`. On one core, or if its process cannot start, it sends nothing."""

    def __init__(self, corpus: Path, logs: Path | None, discourse: Path | None, all_dialogues: bool) -> None:
        self.sent: dict[str, bytes] = {}
        """Each pickled `Prepared` that has arrived, by dialogue id. Pickled, it takes less memory."""
        self._process = None
        self._listener = threading.Thread(target=self._listen, daemon=True)
        if (os.cpu_count() or 1) > 1:
            with suppress(OSError):
                self._process = start_serving("mdcr_explore.operations.preparing")
                self._listener.start()
                with cast(IO[bytes], self._process.stdin) as requests:
                    pickle.dump((corpus, logs, discourse, all_dialogues), requests)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        if self._process:
            with self._process:
                self._process.kill()
                self._listener.join()

    def _listen(self) -> None:
        # A kill can cut a reply short anywhere, and unpickling then fails in many ways.
        with suppress(Exception):
            while self._process:
                self.sent.update(pickle.load(cast(IO[bytes], self._process.stdout)))
