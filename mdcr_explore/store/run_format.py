"""A run as a JSON Lines file: a header line, then one line for each answer."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from mdcr_explore.errors import FileError
from mdcr_explore.files import cause_of, write_atomically
from mdcr_explore.runs.run import Run, RunInfo
from mdcr_explore.store.run_ids import format_1_run_id
from mdcr_explore.store.tasks import TASKS

RUN_FORMAT = 2


@dataclass(slots=True)
class _Version:
    format: int


@dataclass(slots=True)
class Header:
    format: int
    info: RunInfo
    answers: int
    checksum: str


def read_header(path: Path) -> Header:
    """Reads one line, and so does not notice damage to the answers."""
    with _explained(path), path.open("rb") as file:
        return _header(path, file.readline())


def read_name(path: Path) -> str:
    """Reads the run's name without checking the file's, which differs while the run is in the trash."""
    with _explained(path), path.open("rb") as file:
        return msgspec.json.decode(file.readline(), type=Header).info.name


def read_run(path: Path) -> Run[Any]:
    header, body = _read(path)
    with _explained(path):
        return Run(header.info, msgspec.json.Decoder(TASKS[header.info.task].answer_type).decode_lines(body))


def write_run(path: Path, run: Run[Any]) -> None:
    body = msgspec.json.Encoder().encode_lines(run.answers)
    _write(path, Header(RUN_FORMAT, run.info, len(run.answers), _checksum(body)), body)


def write_info(path: Path, info: RunInfo) -> None:
    """Replaces the header's info, and keeps the answers byte for byte."""
    header, body = _read(path)
    _write(path, Header(RUN_FORMAT, info, header.answers, header.checksum), body)


def _write(path: Path, header: Header, body: bytes) -> None:
    write_atomically(path, msgspec.json.encode(header) + b"\n" + body)


def _read(path: Path) -> tuple[Header, bytes]:
    with _explained(path), path.open("rb") as file:
        header, body = _header(path, file.readline()), file.read()
    if _checksum(body) != header.checksum:
        raise FileError(
            path, f"the run '{header.info.name}' is damaged: its answers were cut short or changed"
        )
    return header, body


def _header(path: Path, line: bytes) -> Header:
    if (found := msgspec.json.decode(line, type=_Version).format) > RUN_FORMAT:
        raise FileError(path, f"the run has format {found}, from a newer mdcr-explore")
    header = msgspec.json.decode(line, type=Header)
    info = header.info
    info.id = info.id or format_1_run_id(info.name)
    if info.task not in TASKS:
        raise FileError(path, f"the run's task is '{info.task[:40]}', from a newer mdcr-explore")
    if path.stem != info.id:
        raise FileError(path, f"it holds the run '{info.name}', whose file must be named {info.id}.jsonl")
    return header


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(path, cause_of(error)) from error
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise FileError(path, f"the run is damaged: {error}") from error


def _checksum(body: bytes) -> str:
    """Ignores carriage returns, so that a copy made by git or a Windows tool still opens."""
    return hashlib.sha256(body.replace(b"\r", b"")).hexdigest()[:16]
