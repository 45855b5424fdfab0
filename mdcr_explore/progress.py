"""How long operations tell a terminal or a page how far they are."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""A callback that gets the stage's name, the units done so far and the total."""


def silent(stage: str, done: int, total: int) -> None:
    """Ignores progress. It is the default for callers that show none."""
