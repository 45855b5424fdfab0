"""Reading files as people save them, and writing them so that a crash leaves no half file."""

import codecs
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mdcr_explore import limits
from mdcr_explore.errors import FileError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    """Text from UTF-8, UTF-16, UTF-32 or, failing those, the Windows code page."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)), None)
    if encoding is None and content[:64].count(0) > len(content[:64]) // 3:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        with suppress(UnicodeDecodeError):
            text = content.decode(attempt)
            if "\0" not in text:
                return text.lstrip("\ufeff").removesuffix("\x1a")
    raise FileError(name, "not a text file in UTF-8, UTF-16 or Windows-1252")


def read_text(path: Path, limit: int) -> str:
    return decode(path, read_bytes(path, limit))


def nested_too_deeply(text: str) -> bool:
    """Whether the brackets of JSON-like text go past the nesting limit."""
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
    """Yields a scratch path that becomes `path` only when the block ends well."""
    if path.name in ("", ".."):
        raise FileError(path, "cannot be written: it is a folder")
    scratch = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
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


def write_atomically(path: Path, content: bytes | str) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)
