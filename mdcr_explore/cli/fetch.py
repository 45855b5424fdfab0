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
        Images, typer.Option(help="Which screenshots: `targets` are those with gold boxes.")
    ] = "targets",
    source: Annotated[str | None, typer.Option(help="A git URL or folder to get MDC-R from.")] = None,
    logs_source: Annotated[str | None, typer.Option(help="A git URL or folder to get the logs from.")] = None,
    discourse_source: Annotated[
        str | None, typer.Option(help="A git URL or folder to get MSDC's discourse annotation from.")
    ] = None,
    all_dialogues: AllDialogues = False,
) -> None:
    """Download MDC-R, its game logs, screenshots and discourse layer with git, and build them."""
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
