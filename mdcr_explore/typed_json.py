"""Parses JSON files of a known shape, and tells the user where one is wrong."""

import re
from pathlib import Path
from typing import TypeVar

import msgspec

from mdcr_explore.errors import FileError

Document = TypeVar("Document")

_BYTE_OFFSET = re.compile(r" \(byte (\d+)\)$")
_QUOTED_CHARACTERS = 20


def parse_json(name: Path | str, text: str, shape: type[Document], expected: str) -> Document:
    """Raises `FileError` with the cause "not `expected`: …". A whole number may be written as 3.0 or "3"."""
    try:
        return msgspec.json.decode(text, type=shape, strict=False)
    except msgspec.DecodeError as error:
        raise FileError(name, f"not {expected}: {_cause(error, text)}") from error
    except RecursionError as error:
        raise FileError(name, "JSON is nested too deeply") from error


def _cause(error: msgspec.DecodeError, text: str) -> str:
    """Replaces msgspec's byte offset with a line and a column, which an editor can go to."""
    if not text.strip():
        return "the file is empty"
    if not (offset := _BYTE_OFFSET.search(str(error))):
        return str(error)
    before = text.encode()[: int(offset[1])].decode(errors="ignore")
    lines = re.split(r"\r\n?|\n", before)
    found = text[len(before) :][:_QUOTED_CHARACTERS].splitlines()
    at = f", at '{found[0]}'" if found and found[0] else ""
    return f"line {len(lines)}, column {len(lines[-1]) + 1}: {str(error)[: offset.start()]}{at}"
