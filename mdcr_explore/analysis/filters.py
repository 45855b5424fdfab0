"""Reads `facet:value` filters as people type them into a URL or on the command line."""

from collections.abc import Collection, Sequence


def group_filters(filters: Sequence[str]) -> dict[str, list[str]]:
    """Groups `facet:value` filters by facet. A row must match one of the values of every facet."""
    groups: dict[str, list[str]] = {}
    for text in filters:
        name, _, value = text.partition(":")
        groups.setdefault(name, []).append(value)
    return groups


def respelled(value: str, known: Collection[str]) -> str:
    """Returns the known value that matches, ignoring letter case and spaces for underscores, or else `value`."""

    def loosely(text: str) -> str:
        return text.strip().casefold().replace(" ", "_")

    matches = [each for each in known if loosely(each) == loosely(value)]
    return matches[0] if len(matches) == 1 else value
