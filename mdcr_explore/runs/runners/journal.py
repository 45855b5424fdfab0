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
_FOLDER = "partial"
_AWAITS_CONVENTION = "awaits a convention"
_FAILED = "failed "


class Journal:
    """JSON Lines of [question's fingerprint, reply]. A line torn by a crash is skipped."""

    def __init__(self, root: Path, run: str, settings: object) -> None:
        self.path = root / _FOLDER / f"{_digest(run.strip())}-{_digest((FORMAT_VERSION, settings))}.jsonl"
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

    def mark_failed(self, fingerprint: str) -> None:
        self.record(_FAILED + fingerprint, "")

    def has_failed(self, fingerprint: str) -> bool:
        return _FAILED + fingerprint in self.replies

    def holds_more_than(self, fingerprints: Iterable[str]) -> bool:
        others = self.replies.keys() - {_AWAITS_CONVENTION, *fingerprints}
        return any(not key.startswith(_FAILED) for key in others)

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


def rename_journals(root: Path, old: str, new: str) -> None:
    for path in _journals_of(root, old):
        with suppress(OSError):
            path.replace(path.with_name(path.name.replace(_digest(old), _digest(new), 1)))


def discard_journals(root: Path, run: str) -> None:
    for path in _journals_of(root, run):
        with suppress(OSError):
            path.unlink()


def _journals_of(root: Path, run: str) -> list[Path]:
    return list((root / _FOLDER).glob(f"{_digest(run.strip())}-*.jsonl"))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:24]
