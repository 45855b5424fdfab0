"""Progress and warnings, which go to stderr."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from mdcr_explore.progress import Progress

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Replaces the control characters, which a terminal would obey."""
    return _CONTROL.sub("?", text)


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def warn(messages: Iterable[str]) -> None:
    for message in messages:
        say(f"Warning: {message}")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Shows a bar on a terminal. Elsewhere it prints a line at each tenth of the work."""
    if not sys.stderr.isatty():
        yield _progress_lines()
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeRemainingColumn
    from rich.progress import Progress as Bar

    stage_column = TextColumn("{task.description}", markup=False)
    columns = stage_column, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Bar(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", visible=False)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total, visible=True
        )


def _progress_lines() -> Progress:
    said: set[tuple[str, int]] = set()

    def report(stage: str, done: int, total: int) -> None:
        if (tenth := (stage, 10 * done // max(total, 1))) not in said:
            said.add(tenth)
            say(f"{stage}: {done}/{total}")

    return report
