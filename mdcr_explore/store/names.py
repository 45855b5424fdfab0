"""Checks the names that users give to runs, tags, tours and the like."""

import unicodedata

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError


def checked_name(name: str, what: str) -> str:
    name = name.strip()
    has_controls = any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name)
    if not name or len(name) > limits.NAME_CHARACTERS or has_controls:
        raise MdcrError(f"A {what} name must have 1 to {limits.NAME_CHARACTERS} printable characters.")
    return name
