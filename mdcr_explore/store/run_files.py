"""Users' runs, one JSON Lines file each: a header line, then one line for each answer.

The file's name is derived from the run's name, which can therefore hold any character.
"""

import hashlib
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from filelock import FileLock

from mdcr_explore.errors import FileError, MdcrError, NotFoundError
from mdcr_explore.files import cause_of, write_atomically
from mdcr_explore.runs.boxes.baselines import BASELINES
from mdcr_explore.runs.model import Answer, Run, RunInfo
from mdcr_explore.store.names import checked_name

RUN_FORMAT = 1


@dataclass(slots=True)
class _Format:
    format: int


@dataclass(slots=True)
class _Header:
    format: int
    info: RunInfo
    answers: int
    checksum: str


class RunFiles:
    def __init__(self, root: Path) -> None:
        self.folder = root / "runs"
        self._lock_file = root / "runs.lock"

    def path_of(self, name: str) -> Path:
        slug = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "run"
        return self.folder / f"{slug}-{hashlib.sha256(name.encode()).hexdigest()[:8]}.jsonl"

    def exists(self, name: str) -> bool:
        return self.path_of(name.strip()).exists()

    def stamps(self) -> dict[Path, str]:
        """Each run file, with a text that changes whenever the file does."""
        stamps = {}
        for path in sorted(self.folder.glob("[!.]*.jsonl")):
            try:
                status = path.stat()
            except OSError:
                continue
            stamps[path] = f"{path.name}:{status.st_ino}:{status.st_size}:{status.st_mtime_ns}"
        return stamps

    def check_name(self, name: str, replace: bool = False) -> None:
        name = checked_name(name, "run")
        if name in BASELINES:
            raise MdcrError(f"'{name}' is the name of a built-in baseline. Choose another.")
        if not replace and self.exists(name):
            advice = "Choose another name, or use --replace (in Python, replace=True)."
            raise MdcrError(f"There is already a run named '{name}'. {advice}")

    def save(self, run: Run, replace: bool = False) -> None:
        run.info.name = checked_name(run.info.name, "run")
        run.info.created = run.info.created or datetime.now(UTC).isoformat(timespec="seconds")
        body = msgspec.json.Encoder().encode_lines(run.answers)
        header = _Header(RUN_FORMAT, run.info, len(run.answers), _checksum(body))
        path = self.path_of(run.info.name)
        try:
            with FileLock(self._lock_file):
                self.check_name(run.info.name, replace)
                write_atomically(path, msgspec.json.encode(header) + b"\n" + body)
        except OSError as error:
            raise FileError(path, f"cannot be written: {cause_of(error)}") from error

    def read_info(self, path: Path) -> RunInfo:
        return self._read(path)[0].info

    def load(self, name: str) -> Run:
        path = self._existing(name)
        header, body = self._read(path)
        try:
            return Run(header.info, msgspec.json.Decoder(Answer).decode_lines(body))
        except msgspec.DecodeError as error:
            raise FileError(path, f"the run is damaged: {error}") from error

    def delete(self, name: str) -> None:
        path = self._existing(name)
        try:
            path.unlink()
        except OSError as error:
            raise FileError(path, f"cannot be deleted: {cause_of(error)}") from error

    def _existing(self, name: str) -> Path:
        if name in BASELINES:
            raise MdcrError(f"'{name}' is a built-in baseline, which cannot be changed.")
        if not self.exists(name):
            raise NotFoundError(f"There is no run named '{name}'.")
        return self.path_of(name.strip())

    def _read(self, path: Path) -> tuple[_Header, bytes]:
        try:
            first_line, _, body = path.read_bytes().partition(b"\n")
            if (found := msgspec.json.decode(first_line, type=_Format).format) > RUN_FORMAT:
                raise FileError(path, f"the run has format {found}, from a newer mdcr-explore")
            header = msgspec.json.decode(first_line, type=_Header)
        except OSError as error:
            raise FileError(path, cause_of(error)) from error
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise FileError(path, f"the run is damaged: {error}") from error
        if _checksum(body) != header.checksum:
            raise FileError(
                path, f"the run '{header.info.name}' is damaged: its answers were cut short or changed"
            )
        if path != (expected := self.path_of(header.info.name)):
            raise FileError(
                path, f"it holds the run '{header.info.name}', whose file must be named {expected.name}"
            )
        return header, body


def _checksum(body: bytes) -> str:
    """Line ends are left out, so that a copy through git or a Windows tool still opens."""
    return hashlib.sha256(body.replace(b"\r", b"")).hexdigest()[:16]
