"""Values as people type them into a URL or a filter."""

from collections.abc import Collection


def respelled(value: str, known: Collection[str]) -> str:
    """The known value that differs only in letter case, or in spaces for underscores. Else the value itself."""

    def loosely(text: str) -> str:
        return text.strip().casefold().replace(" ", "_")

    matches = [each for each in known if loosely(each) == loosely(value)]
    return matches[0] if len(matches) == 1 else value
