"""Who played in a dialogue, as its id says: `B1-A3-C8-1522432497234` was built by B1, whom A3 instructed."""

import re

_PAIR = re.compile(r"(?P<builder>B\d+)-(?P<architect>A\d+)(-|$)")


def participant_of(dialogue_id: str, role: str) -> str | None:
    """`role` is `architect` or `builder`. None for an id of another form."""
    found = _PAIR.match(dialogue_id.upper())
    return found[role] if found else None
