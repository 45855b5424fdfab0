"""Opens the workspace for a verb, and prints its results to stdout."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from mdcr_explore.cli.messages import printable, progress_bar, say, warn
from mdcr_explore.cli.options import STANDARD_OUTPUT
from mdcr_explore.corpus.origin import DEMO_CREDIT
from mdcr_explore.errors import DamagedCorpusError, FileError
from mdcr_explore.export.csv import rows_to_csv
from mdcr_explore.export.json import to_json
from mdcr_explore.files import write_atomically
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

Format = Literal["table", "csv", "json"]


def current_snapshot(gold: str | None = None) -> Snapshot:
    with progress_bar() as progress:
        snapshot = open_snapshot(Workspace(), progress, gold)
    if snapshot.is_demo:
        say(f"{DEMO_CREDIT} `mdcr-explore fetch` gets the real corpus.")
    if snapshot.correction:
        say(snapshot.correction.note)
    warn(snapshot.damaged_runs)
    return snapshot


def snapshot_if_usable() -> Snapshot | None:
    """For the verbs that give users their own data, which must work while the corpus cannot be opened."""
    try:
        return current_snapshot()
    except (DamagedCorpusError, FileError) as error:
        warn([str(error)])
        return None


def print_rows(columns: Sequence[str], rows: Sequence[Sequence[object]], output_format: Format) -> None:
    if output_format == "csv":
        sys.stdout.write(rows_to_csv(columns, rows, line_end="\n"))
    elif output_format == "json":
        names = _distinct(columns)
        print(to_json([dict(zip(names, row, strict=True)) for row in rows]))
    else:
        cells = [list(columns), *([_cell(value) for value in row] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        for line in cells:
            print("  ".join(map(str.ljust, line, widths)).rstrip())


def _cell(value: object) -> str:
    text = "" if value is None else str(round(value, 6) if isinstance(value, float) else value)
    return printable(" ".join(text.split()))


def _distinct(columns: Sequence[str]) -> list[str]:
    """A join may repeat a column's name, and an object cannot."""
    return [
        f"{name}_{seen}" if (seen := columns[:index].count(name)) else name
        for index, name in enumerate(columns)
    ]


def write_file(path: Path, content: bytes | str) -> None:
    if path == STANDARD_OUTPUT:
        sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
    else:
        write_atomically(path, content)
        print(f"Wrote {path}")
