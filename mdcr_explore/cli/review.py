"""The `review import` verb."""

from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore import limits
from mdcr_explore.cli.messages import say
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.files import read_bytes
from mdcr_explore.store.workspace import Workspace

app = typer.Typer(help="Import a coder's decisions and codes.", no_args_is_help=True, rich_markup_mode=None)

_LABELS = {"saved": "Warning", "conflicting": "Conflict", "wrong": "Error"}


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(help="A JSON Lines or CSV file, such as `export review` writes.")],
    coder: Annotated[
        str, typer.Option(metavar="CODER", help="Save the decisions and codes under this coder's name.")
    ],
) -> None:
    """Save the decisions and codes of a review file.

    Rows that are invalid, or that conflict with a saved decision, are listed and skipped.
    """
    from mdcr_explore.operations.review_files.importing import import_review

    content = read_bytes(file, limits.PREDICTION_FILE_BYTES)
    report = import_review(Workspace(), current_snapshot().corpus, coder, str(file), content)
    for row in report.rows:
        if row.message:
            say(f"{_LABELS[row.outcome]}: {report.located(row)}")
    print(f"Rows for {coder.strip()}: {report.summary}")
    if report.refused:
        raise typer.Exit(1)
