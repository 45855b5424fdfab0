"""JSON files of a known shape."""

from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.files import read_text

Document = TypeVar("Document")
Name = Annotated[str, msgspec.Meta(max_length=limits.NAME_CHARACTERS)]


def read_json(path: Path, shape: type[Document], expected: str, *, strict: bool = True) -> Document:
    """`expected` completes the message "not …". Unless `strict`, 3.0 and "3" pass for the whole number."""
    try:
        return msgspec.json.decode(read_text(path, limits.CORPUS_FILE_BYTES), type=shape, strict=strict)
    except msgspec.DecodeError as error:
        raise FileError(path, f"not {expected}: {error}") from error
    except RecursionError as error:
        raise FileError(path, "JSON is nested too deeply") from error
