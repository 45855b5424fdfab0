"""The verbs that share a coder's work: `review import`, `export review` and `export mmax`."""

from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore import limits
from mdcr_explore.cli.messages import progress_bar, say, warn
from mdcr_explore.cli.options import output_path
from mdcr_explore.cli.output import current_snapshot, snapshot_if_usable
from mdcr_explore.files import read_bytes, write_atomically
from mdcr_explore.store.workspace import Workspace

app = typer.Typer(help="Take in a coder's work.", no_args_is_help=True, rich_markup_mode=None)

_Coder = Annotated[str, typer.Option(help="Whose work to write.")]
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


def export_review(
    coder: _Coder, output: Annotated[Path, typer.Option("-o", "--output", help="A .jsonl or .csv file.")]
) -> None:
    """A coder's decisions and codes, as a file to share."""
    from mdcr_explore.export.review import review_file

    snapshot = snapshot_if_usable()
    write_atomically(output, review_file(Workspace(), snapshot.corpus if snapshot else None, coder, output))
    print(f"Wrote {output}")


def export_mmax(coder: _Coder, output: Annotated[Path, output_path("a new or empty folder")]) -> None:
    """The corpus's folder, with a coder's decisions in its MMAX2 files."""
    from mdcr_explore.export.mmax import write_mmax

    with progress_bar() as progress:
        written = write_mmax(Workspace(), coder, output, progress=progress)
    say(written.note)
    warn(written.warnings)
    count = len(written.changed)
    print(f"Wrote {output}, with changes in {count} dialogue{'s' * (count != 1)}")
