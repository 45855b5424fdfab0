"""The verbs that write a coder's work: `export review` and `export mmax`."""

from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore.cli.messages import progress_bar, say, warn
from mdcr_explore.cli.opening import snapshot_if_usable
from mdcr_explore.cli.options import output_path
from mdcr_explore.files import write_atomically
from mdcr_explore.store.workspace import Workspace

_Coder = Annotated[str, typer.Option(metavar="CODER", help="The coder whose work is exported.")]


def export_review(
    coder: _Coder,
    output: Annotated[Path, typer.Option("-o", "--output", help="The .jsonl or .csv file to write.")],
) -> None:
    """Write a coder's decisions and codes to a file.

    Another workspace can read it with `review import`.
    """
    from mdcr_explore.export.review import review_file

    snapshot = snapshot_if_usable()
    write_atomically(output, review_file(Workspace(), snapshot.corpus if snapshot else None, coder, output))
    print(f"Wrote {output}")


def export_mmax(coder: _Coder, output: Annotated[Path, output_path("a new or empty folder")]) -> None:
    """Copy the MMAX2 corpus, with a coder's corrections."""
    from mdcr_explore.export.mmax import write_mmax

    with progress_bar() as progress:
        written = write_mmax(Workspace(), coder, output, progress=progress)
    say(written.note)
    warn(written.warnings)
    count = len(written.changed)
    print(f"Wrote {output}, with changes in {count} dialogue{'s' * (count != 1)}")
