"""Reads the corpus's JSON files."""

from pathlib import Path
from typing import Annotated

import msgspec

from mdcr_explore import limits
from mdcr_explore.files import read_text
from mdcr_explore.typed_json import Document, parse_json

Name = Annotated[str, msgspec.Meta(max_length=limits.NAME_CHARACTERS)]


def read_json(path: Path, shape: type[Document], expected: str) -> Document:
    return parse_json(path, read_text(path, limits.CORPUS_FILE_BYTES), shape, expected)
