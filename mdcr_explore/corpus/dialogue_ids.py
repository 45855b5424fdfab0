"""Parses dialogue ids. In `B1-A3-C8-1522432497234`, the Architect A3 told the Builder B1 to build C8."""

import re

_PAIR = re.compile(r"(?P<builder>B\d+)-(?P<architect>A\d+)(-|$)")
_STRUCTURE = re.compile(r"(?:^|-)(C\d+)(?:-|$)")


def participant_of(dialogue_id: str, role: str) -> str | None:
    """Returns the id of the `architect` or the `builder`, or None if the dialogue's id has another form."""
    found = _PAIR.match(dialogue_id.upper())
    return found[role] if found else None


def structure_id(dialogue_id: str) -> str | None:
    """Returns the structure's id in upper case, or None if the dialogue's id names no structure."""
    found = _STRUCTURE.search(dialogue_id.upper())
    return found[1] if found else None
