"""Merges two edits of one note, line by line."""

from difflib import SequenceMatcher

_Slot = tuple[int, bool]
"""A place for new lines: the index of a line of the base, and whether they replace it or go before it."""


def merged_note(base: str, theirs: str, ours: str) -> str:
    """Applies both edits of `base`. Where both wrote in one place, both texts are kept, with theirs first."""
    if theirs == base:
        return ours
    lines = _lines(base)
    their_removals, their_lines = _edits(lines, _lines(theirs))
    our_removals, our_lines = _edits(lines, _lines(ours))
    removed = their_removals | our_removals
    result = []
    for index in range(len(lines) + 1):
        for slot in ((index, False), (index, True)):
            own = our_lines.get(slot, [])
            result += [line for line in their_lines.get(slot, []) if line not in own] + own
        if index < len(lines) and index not in removed:
            result.append(lines[index])
    return "\n".join(result)


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _edits(base: list[str], edited: list[str]) -> tuple[set[int], dict[_Slot, list[str]]]:
    """Returns the indexes of the removed lines, and the new lines by the place where they go."""
    removed: set[int] = set()
    written = {}
    for operation, start, end, new_start, new_end in SequenceMatcher(None, base, edited).get_opcodes():
        if operation != "equal":
            removed.update(range(start, end))
            written[start, end > start] = edited[new_start:new_end]
    return removed, written
