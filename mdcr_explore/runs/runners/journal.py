"""Writes each of a model's replies to disk as it arrives, so that a resumed run asks nothing twice."""

import hashlib
import json
import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import cause_of
from mdcr_explore.runs.boxes.claims import Content, Syntax
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.runners.protocol import Reply

FORMAT_VERSION = 1
_FOLDER = "partial"
_AWAITS_CONVENTION = "awaits a convention"
_FAILED = "failed "
_CONTENT_FIELDS = ("numbers", "scores", "labels", "fault", "doubts")


class Journal:
    """The replies of one run, by their questions' fingerprints. This base class keeps them only in memory."""

    def __init__(self) -> None:
        self.replies: dict[str, Reply] = {}

    def held(self) -> AbstractContextManager[None]:
        return nullcontext()

    def record(self, fingerprint: str, reply: Reply) -> None:
        self.replies[fingerprint] = reply

    def discard(self) -> None:
        self.replies = {}

    def awaits_convention(self) -> bool:
        return False

    def mark_awaiting_convention(self) -> None:
        self.record(_AWAITS_CONVENTION, Reply())

    def mark_failed(self, fingerprint: str) -> None:
        self.record(_FAILED + fingerprint, Reply())

    def has_failed(self, fingerprint: str) -> bool:
        return _FAILED + fingerprint in self.replies

    def holds_more_than(self, fingerprints: Iterable[str]) -> bool:
        others = self.replies.keys() - {_AWAITS_CONVENTION, *fingerprints}
        return any(not key.startswith(_FAILED) for key in others)


class JournalFile(Journal):
    """A journal in JSON Lines. Each line is [fingerprint, reply's text], with a third item for any details.

    A line that a crash left incomplete is skipped.
    """

    def __init__(self, root: Path, owner: str, settings: object) -> None:
        """`owner` is the run's id, or its name while it has never been saved."""
        super().__init__()
        self.path = root / _FOLDER / f"{_digest(owner)}-{_digest((FORMAT_VERSION, settings))}.jsonl"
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

    def record(self, fingerprint: str, reply: Reply) -> None:
        # The newline comes first, so that a torn line never swallows the next one.
        line = b"\n" + json.dumps(_entry(fingerprint, reply)).encode()
        with self._writing:
            try:
                with self.path.open("ab") as file:
                    file.write(line)
                    file.flush()
                    os.fsync(file.fileno())
            except OSError as error:
                raise FileError(self.path, f"cannot be written: {cause_of(error)}") from error
            super().record(fingerprint, reply)

    def awaits_convention(self) -> bool:
        return _AWAITS_CONVENTION in self._read()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _read(self) -> dict[str, Reply]:
        try:
            lines = self.path.read_bytes().splitlines()
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise FileError(self.path, cause_of(error)) from error
        replies = {}
        for line in lines:
            with suppress(ValueError, KeyError, TypeError, msgspec.ValidationError):
                match json.loads(line):
                    case [str(fingerprint), str(text)]:
                        replies[fingerprint] = Reply(text)
                    case [
                        str(fingerprint),
                        str(text),
                        {"is_cut_short": bool(), "parameters": dict() | None} as details,
                    ]:
                        replies[fingerprint] = _reply_from(text, details)
        return replies


def _entry(fingerprint: str, reply: Reply) -> list[object]:
    details: dict[str, object] = {"is_cut_short": reply.is_cut_short, "parameters": reply.parameters}
    if content := reply.content:
        stated = {name: getattr(content, name) for name in _CONTENT_FIELDS}
        details["content"] = {"syntax": content.syntax and content.syntax.name, **stated}
    if reply.links:
        details["links"] = msgspec.to_builtins(reply.links)
    if reply.used:
        details["used"] = sorted(reply.used)
    return [fingerprint, reply.text, details] if any(details.values()) else [fingerprint, reply.text]


def _reply_from(text: str, details: Any) -> Reply:
    return Reply(
        text,
        _content_from(details.get("content")),
        is_cut_short=details["is_cut_short"],
        parameters=details["parameters"],
        links=msgspec.convert(details.get("links"), LinksAnswer | None),
        used=frozenset(details.get("used", ())),
    )


def _content_from(stated: dict[str, Any] | None) -> Content | None:
    if stated is None:
        return None
    return Content(
        stated["syntax"] and Syntax[stated["syntax"]], **{name: stated[name] for name in _CONTENT_FIELDS}
    )


def tie_journals_to_id(root: Path, name: str, run_id: str) -> None:
    """Refiles a saved run's journals from its name to its id, so that renaming the run does not lose them."""
    for path in _journals_of(root, name):
        tied = path.with_name(path.name.replace(_digest(name), _digest(run_id), 1))
        with suppress(OSError):
            if tied.exists():
                with tied.open("ab") as file:
                    file.write(path.read_bytes())
                path.unlink()
            else:
                path.rename(tied)


def discard_journals(root: Path, owner: str) -> None:
    for path in _journals_of(root, owner):
        with suppress(OSError):
            path.unlink()


def _journals_of(root: Path, owner: str) -> list[Path]:
    return list((root / _FOLDER).glob(f"{_digest(owner)}-*.jsonl"))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:24]
