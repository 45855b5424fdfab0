"""The verbs that share a coder's work: `review import`, `export review` and `export mmax`."""

from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore import limits
from mdcr_explore.cli.messages import say
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.files import read_bytes
from mdcr_explore.store.workspace import Workspace

app = typer.Typer(help="Take in a coder's work.", no_args_is_help=True, rich_markup_mode=None)

_LABELS = {"saved": "Warning", "conflicting": "Conflict", "wrong": "Error"}


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(help="A review file, as JSON Lines or CSV.")],
    coder: Annotated[str, typer.Option(help="The name to save the work under.")],
) -> None:
    """Save a file's decisions and codes. Wrong and conflicting rows are listed, and nothing is overwritten."""
    from mdcr_explore.operations.review_files.importing import import_review

    content = read_bytes(file, limits.PREDICTION_FILE_BYTES)
    report = import_review(Workspace(), current_snapshot().corpus, coder, str(file), content)
    for row in report.rows:
        if row.message:
            say(f"{_LABELS[row.outcome]}: {report.located(row)}")
    print(f"Rows for {coder.strip()}: {report.summary}")
    if report.refused:
        raise typer.Exit(1)
