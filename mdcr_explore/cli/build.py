"""The `build` verb."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mdcr_explore.cli.messages import progress_bar, say, warn
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build_worker import Worker
from mdcr_explore.store.processes import multiply_on_one_thread

if TYPE_CHECKING:
    from mdcr_explore.operations.build_report import BuildReport
    from mdcr_explore.store.workspace import Workspace

AllDialogues = Annotated[
    bool,
    typer.Option(
        "--all-dialogues", help="Also include the dialogues that have a game log but are not in MDC-R."
    ),
]


def build(
    corpus: Annotated[
        Path | None,
        typer.Argument(
            help="The folder of MDC-R's MMAX2 files, or a folder that contains it. By default, the folders of "
            "the last build are used again."
        ),
    ] = None,
    logs: Annotated[
        Path | None, typer.Option(help="The folder of game logs, or a folder that contains it.")
    ] = None,
    discourse: Annotated[
        Path | None,
        typer.Option(help="The folder of discourse annotation (MSDC), or a folder that contains it."),
    ] = None,
    all_dialogues: AllDialogues = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Stop at a broken file, instead of warning and going on.")
    ] = False,
) -> None:
    """Build the corpus from folders on this computer.

    Your runs and notes are kept.
    """
    for option, value in {"--logs": logs, "--discourse": discourse, "--all-dialogues": all_dialogues}.items():
        if value and not corpus:
            raise MdcrError(f"{option} needs a CORPUS folder too.")
    if all_dialogues and not logs:
        raise MdcrError("--all-dialogues needs --logs too.")
    multiply_on_one_thread()
    with Worker(corpus, logs, discourse, all_dialogues) if corpus else nullcontext() as worker:
        # These imports take a fifth of a build's time, during which the worker is already under way.
        from mdcr_explore.operations.build import build_corpus, rebuild_corpus
        from mdcr_explore.store.workspace import Workspace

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
                        worker=worker,
                    )
                else:
                    report = rebuild_corpus(workspace, strict=strict, progress=progress)
        except KeyboardInterrupt:
            raise MdcrError("The build was interrupted. The last corpus stays.") from None
    print_report(workspace, report)


def print_report(workspace: "Workspace", report: "BuildReport") -> None:
    warn(report.warnings + report.broken)
    if report.problems:
        kinds = ", ".join(f"{count} {kind}" for kind, count in report.problems.most_common())
        say(f"Problems in the source, listed in the `problems` table: {kinds}.")
    if not report.with_logs:
        say("Without --logs the Builder's view is unknown, and `whole-image` is the only baseline.")
    if report.log_only:
        say(f"{report.log_only} of the dialogues have only a log, and no reference annotation.")
    if report.with_discourse:
        say(f"{report.with_discourse} of the dialogues have discourse annotation.")
    print(f"Built {report.dialogues} dialogues with {report.targets} targets in {workspace.root}")
