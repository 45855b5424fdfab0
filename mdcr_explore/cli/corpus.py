"""The verbs that get, build and query the corpus."""

from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore.cli.options import Gold
from mdcr_explore.cli.output import Format, current_snapshot, print_rows, progress_bar, say, warn
from mdcr_explore.corpus.fetch import Images
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build import BuildReport, build_corpus, rebuild_corpus
from mdcr_explore.operations.fetch import fetch_corpus
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.console import query_rows
from mdcr_explore.store.query_process import start_early
from mdcr_explore.store.workspace import Workspace

AllDialogues = Annotated[
    bool,
    typer.Option("--all-dialogues", help="Add the dialogues that have only a game log, and no MDC-R files."),
]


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
    _report(workspace, report)
    for what, commit in open_snapshot(workspace).origin.commits.items():
        print(f"Commit of the {what}: {commit}")


def build(
    corpus: Annotated[
        Path | None,
        typer.Argument(help="The MMAX2 folder, or one above it. Left out: that of the last build."),
    ] = None,
    logs: Annotated[Path | None, typer.Option(help="The folder of game logs, or one above it.")] = None,
    discourse: Annotated[
        Path | None, typer.Option(help="The folder of MSDC's discourse annotation, or one above it.")
    ] = None,
    all_dialogues: AllDialogues = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail on a broken file instead of going on.")
    ] = False,
) -> None:
    """Build the corpus database. Runs and notes are not touched."""
    for option, value in {"--logs": logs, "--discourse": discourse, "--all-dialogues": all_dialogues}.items():
        if value and not corpus:
            raise MdcrError(f"{option} needs a CORPUS folder too.")
    if all_dialogues and not logs:
        raise MdcrError("--all-dialogues needs --logs too.")
    workspace = Workspace()
    try:
        with progress_bar() as progress:
            if corpus:
                report = build_corpus(
                    workspace,
                    corpus,
                    logs,
                    discourse=discourse,
                    all_dialogues=all_dialogues,
                    strict=strict,
                    progress=progress,
                )
            else:
                report = rebuild_corpus(workspace, strict=strict, progress=progress)
    except KeyboardInterrupt:
        raise MdcrError("The build was interrupted. The last corpus stays.") from None
    _report(workspace, report)


def sql(
    query: Annotated[str, typer.Argument(help="A single SELECT.")],
    output_format: Annotated[Format, typer.Option("--format")] = "table",
    gold: Gold = None,
) -> None:
    """Query the tables."""
    try:
        start_early()
        print_rows(*query_rows(current_snapshot(gold).tables, query), output_format)
    except KeyboardInterrupt:
        say("The query was interrupted.")
        raise typer.Exit(130) from None


def _report(workspace: Workspace, report: BuildReport) -> None:
    warn(report.warnings + report.broken)
    if report.problems:
        kinds = ", ".join(f"{count} {kind}" for kind, count in report.problems.most_common())
        say(f"Problems in the source, listed in the `problems` table: {kinds}.")
    if not open_snapshot(workspace).corpus.has_logs:
        say("Without --logs the Builder's view is unknown, and `whole-image` is the only baseline.")
    if report.log_only:
        say(f"{report.log_only} of the dialogues have only a log, and no reference annotation.")
    if report.with_discourse:
        say(f"{report.with_discourse} of the dialogues have discourse annotation.")
    print(f"Built {report.dialogues} dialogues with {report.targets} targets in {workspace.root}")
