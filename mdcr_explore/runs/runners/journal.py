"""A model's replies, each on disk as soon as it arrives, so that a stopped run asks nothing twice."""

import hashlib
import json
import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import cause_of

FORMAT_VERSION = 1
_AWAITS_CONVENTION = "awaits a convention"


class Journal:
    """JSON Lines of [question's fingerprint, reply]. A line torn by a crash is skipped."""

    def __init__(self, folder: Path, settings: object) -> None:
        name = hashlib.sha256(repr((FORMAT_VERSION, settings)).encode()).hexdigest()[:24]
        self.path = folder / f"{name}.jsonl"
        self.replies: dict[str, str] = {}
        self._writing = threading.Lock()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Loads the replies, and keeps a second process from asking the same questions."""
        lock = FileLock(self.path.with_suffix(".lock"))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=0)
        except Timeout as error:
            raise MdcrError("Another process is making this very run. Wait for it, or stop it.") from error
        except OSError as error:
            raise FileError(self.path, f"cannot be written: {cause_of(error)}") from error
        try:
            self.replies = self._read()
            yield
        finally:
            lock.release()

    def record(self, fingerprint: str, reply: str) -> None:
        # The newline comes first, so that a torn line never swallows the next one.
        line = b"\n" + json.dumps([fingerprint, reply]).encode()
        with self._writing:
            try:
                with self.path.open("ab") as file:
                    file.write(line)
                    file.flush()
                    os.fsync(file.fileno())
            except OSError as error:
                raise FileError(self.path, f"cannot be written: {cause_of(error)}") from error
            self.replies[fingerprint] = reply

    def mark_awaiting_convention(self) -> None:
        self.record(_AWAITS_CONVENTION, "")

    def awaits_convention(self) -> bool:
        return _AWAITS_CONVENTION in self._read()

    def holds_more_than(self, fingerprints: Iterable[str]) -> bool:
        return bool(self.replies.keys() - {_AWAITS_CONVENTION, *fingerprints})

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _read(self) -> dict[str, str]:
        try:
            lines = self.path.read_bytes().splitlines()
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise FileError(self.path, cause_of(error)) from error
        replies = {}
        for line in lines:
            with suppress(ValueError):
                match json.loads(line):
                    case [str(fingerprint), str(reply)]:
                        replies[fingerprint] = reply
        return replies
