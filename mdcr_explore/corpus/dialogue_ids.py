"""What a dialogue's id says: in `B1-A3-C8-1522432497234`, A3 instructed B1 to build the structure C8."""

import re

_PAIR = re.compile(r"(?P<builder>B\d+)-(?P<architect>A\d+)(-|$)")
_STRUCTURE = re.compile(r"(?:^|-)(C\d+)(?:-|$)")


def participant_of(dialogue_id: str, role: str) -> str | None:
    """`role` is `architect` or `builder`. None for an id of another form."""
    found = _PAIR.match(dialogue_id.upper())
    return found[role] if found else None


def structure_id(dialogue_id: str) -> str | None:
    """In upper case. None for an id that names no structure."""
    found = _STRUCTURE.search(dialogue_id.upper())
    return found[1] if found else None
