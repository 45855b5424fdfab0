"""Reads files in any common encoding, and writes them so that a crash never leaves half a file."""

import os
import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from charset_normalizer import from_bytes

from mdcr_explore import limits
from mdcr_explore.errors import FileError, MdcrError

_JSON_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def check_size(name: Path | str, size: int, limit: int) -> None:
    if size > limit:
        raise FileError(
            name,
            f"the file has {size / limits.MEGABYTE:.1f} MB; the limit is {limit // limits.MEGABYTE} MB",
        )


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        check_size(path, path.stat().st_size, limit)
        with path.open("rb") as file:
            content = file.read() if path.is_file() else file.read(limit + 1)
    except OSError as error:
        raise FileError(path, cause_of(error)) from error
    check_size(path, len(content), limit)
    return content


def decode(name: Path | str, content: bytes) -> str:
    """Decodes UTF-8, UTF-16, UTF-32 or, failing those, Windows-1252."""
    # With a sample of no bytes the library takes the first encoding that fits. Its scoring of a sample
    # takes messy UTF-8, such as a model's output, for another encoding.
    match = from_bytes(
        content, cp_isolation=_possible_encodings(content), steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    cause = "not a text file in UTF-8, UTF-16 or Windows-1252"
    if match is None:
        raise FileError(name, cause)
    if (nul := (text := str(match)).find("\0")) >= 0:
        line = text.count("\n", 0, nul) + 1
        raise FileError(name, f"{cause}: line {line} has a NUL character")
    return text.lstrip("\ufeff").removesuffix("\x1a")


def _possible_encodings(content: bytes) -> list[str]:
    """Lists the encodings to try.

    UTF-16 without a byte order mark fits nearly anything, so it needs many zero bytes.
    """
    marked = ["utf_16", "utf_32"]
    if content[:64].count(0) > len(content[:64]) // 3:
        return [*marked, "utf_16_be" if content[0] == 0 else "utf_16_le"]
    return [*marked, "utf_8", "cp1252"]


def read_text(path: Path, limit: int) -> str:
    return decode(path, read_bytes(path, limit))


def nested_too_deeply(text: str) -> bool:
    """Whether the brackets of JSON-like text go past the nesting limit.

    Neither json nor msgspec takes a limit, and `ast.literal_eval` reads some of these texts.
    """
    if text.count("[") + text.count("{") <= limits.NESTING:
        return False
    depth = 0
    for match in _JSON_STRING_OR_BRACKET.finditer(text):
        first = text[match.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > limits.NESTING:
            return True
    return False


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path, which is renamed to `path` only if the block raises nothing."""
    if path.name in ("", ".."):
        raise FileError(path, "cannot be written: it is a folder")
    scratch = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        if path.is_char_device() or path.is_fifo():
            raise FileError(path, "cannot be written: it is a device or a pipe")
        path.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError as error:
        raise FileError(path, f"cannot be written: {cause_of(error)}") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yields a scratch folder, which is renamed to `path` only if the block raises nothing.

    `path` must be missing or an empty folder.
    """
    target = path.resolve()
    scratch = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise FileError(path, "it is already there. Name a new or an empty folder")
        scratch.mkdir(parents=True)
        yield scratch
        with suppress(FileNotFoundError):
            target.rmdir()
        scratch.rename(target)
    except OSError as error:
        raise FileError(path, f"cannot be written: {cause_of(error)}") from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_atomically(path: Path, content: bytes | str) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


def stamp_of(path: Path) -> str:
    """Returns text that changes whenever the file does, and is empty if the file is missing."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size}:{status.st_mtime_ns}"


def expanded(path: str | Path) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise MdcrError(f"{path}: there is no such home folder.") from None
