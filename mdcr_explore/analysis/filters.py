"""Reads `facet:value` filters as people type them into a URL or on the command line."""

from collections.abc import Collection, Sequence


def group_filters(filters: Sequence[str]) -> dict[str, list[str]]:
    """`facet:value` texts by facet. Values of one facet are alternatives; facets narrow each other."""
    groups: dict[str, list[str]] = {}
    for text in filters:
        name, _, value = text.partition(":")
        groups.setdefault(name, []).append(value)
    return groups


def respelled(value: str, known: Collection[str]) -> str:
    """The known value that differs only in letter case, or in spaces for underscores. Else the value itself."""

    def loosely(text: str) -> str:
        return text.strip().casefold().replace(" ", "_")

    matches = [each for each in known if loosely(each) == loosely(value)]
    return matches[0] if len(matches) == 1 else value
