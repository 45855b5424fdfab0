"""The `fetch` verb."""

from typing import Annotated

import typer

from mdcr_explore.cli.build import AllDialogues, print_report
from mdcr_explore.cli.messages import progress_bar
from mdcr_explore.corpus.fetch import Images
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.fetch import fetch_corpus
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.workspace import Workspace


def fetch(
    images: Annotated[
        Images,
        typer.Option(
            help="Which screenshots to download. `targets` means those that have gold boxes, and `all` is "
            "about 900 MB."
        ),
    ] = "targets",
    source: Annotated[
        str | None, typer.Option(metavar="URL", help="Get MDC-R from this git URL or folder.")
    ] = None,
    logs_source: Annotated[
        str | None, typer.Option(metavar="URL", help="Get the game logs from this git URL or folder.")
    ] = None,
    discourse_source: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Get the discourse annotation (MSDC) from this git URL or folder."),
    ] = None,
    all_dialogues: AllDialogues = False,
) -> None:
    """Download MDC-R and build the corpus.

    This needs git. It also gets the game logs, the screenshots and the discourse annotation.
    """
    workspace = Workspace()
    try:
        with progress_bar() as progress:
            report = fetch_corpus(
                workspace,
                images=images,
                source=source,
                logs_source=logs_source,
                discourse_source=discourse_source,
                all_dialogues=all_dialogues,
                progress=progress,
            )
    except KeyboardInterrupt:
        raise MdcrError("The download was interrupted. The last corpus stays; run fetch again.") from None
    print_report(workspace, report)
    for what, commit in open_snapshot(workspace).origin.commits.items():
        print(f"Commit of the {what}: {commit}")
