"""Builds the corpus database from MMAX2 files, logs and discourse, and scores every run against it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from filelock import FileLock

from mdcr_explore.corpus.layout import CORRECTION_NOTE, Layout, discover
from mdcr_explore.corpus.origin import DEMO_DISCOURSE, DEMO_ROOT
from mdcr_explore.corpus.problems import BROKEN_INPUT
from mdcr_explore.errors import DamagedCorpusError, FileError, MdcrError
from mdcr_explore.files import cause_of
from mdcr_explore.operations.build_report import BuildReport
from mdcr_explore.operations.build_worker import Worker
from mdcr_explore.operations.preparing import Prepared, preparing, unreadable
from mdcr_explore.progress import Progress, silent
from mdcr_explore.store.corpus_files import Origin
from mdcr_explore.store.table_writer import TableWriter
from mdcr_explore.store.workspace import Workspace


def build_corpus(
    workspace: Workspace,
    corpus: Path,
    logs: Path | None = None,
    *,
    discourse: Path | None = None,
    all_dialogues: bool = False,
    strict: bool = False,
    commits: dict[str, str] | None = None,
    progress: Progress = silent,
    worker: Worker | None = None,
) -> BuildReport:
    layout = discover(corpus, logs, discourse, all_dialogues=all_dialogues)
    with build_lock(workspace):
        return build_while_locked(workspace, layout, strict, commits, progress, worker)


def rebuild_corpus(workspace: Workspace, *, strict: bool = False, progress: Progress = silent) -> BuildReport:
    """Builds again from the folders of the last build, or from the demo if they are not known."""
    warnings = []
    try:
        pointer = workspace.corpus.pointer()
    except DamagedCorpusError:
        pointer = None
        warnings.append(
            "The record of the last build was damaged, so the demo was built. "
            "For another corpus, run `mdcr-explore fetch` or `mdcr-explore build FOLDER`."
        )
    origin = pointer.origin if pointer else workspace.corpus.spare_origin()
    layout = recorded_layout(workspace, origin)
    with build_lock(workspace):
        report = build_while_locked(workspace, layout, strict, origin.commits if origin else None, progress)
    report.warnings += warnings if origin is None or origin.is_demo else []
    return report


def recorded_layout(workspace: Workspace, origin: Origin | None) -> Layout:
    """The files that an earlier build read. The demo's, unless corrected, are this installation's."""
    if origin is None or (origin.is_demo and not Path(origin.corpus, CORRECTION_NOTE).exists()):
        return discover(DEMO_ROOT, DEMO_ROOT, DEMO_DISCOURSE)
    logs, discourse = (
        folder_now(workspace, folder) if folder else None for folder in (origin.logs, origin.discourse)
    )
    return discover(folder_now(workspace, origin.corpus), logs, discourse, all_dialogues=origin.all_dialogues)


def folder_now(workspace: Workspace, recorded: str) -> Path:
    """What `fetch` got lies in the workspace, and so has moved if the workspace has."""
    folder = Path(recorded)
    moved = workspace.root.joinpath("downloads", *folder.parts[-2:])
    return moved if folder.parent.name.startswith("fetch-") and moved.is_dir() else folder


@contextmanager
def build_lock(workspace: Workspace) -> Iterator[None]:
    try:
        with FileLock(workspace.root / "build.lock"):
            yield
    except OSError as error:
        raise FileError(error.filename or workspace.root, f"cannot be written: {cause_of(error)}") from error


def build_while_locked(
    workspace: Workspace,
    layout: Layout,
    strict: bool,
    commits: dict[str, str] | None = None,
    progress: Progress = silent,
    worker: Worker | None = None,
) -> BuildReport:
    logs, discourse = (
        str(folder) if folder else None for folder in (layout.logs_root, layout.discourse_root)
    )
    report = BuildReport()
    origin = Origin(str(layout.root), logs, layout.is_demo, commits or {}, discourse, layout.all_dialogues)
    with (
        preparing(layout, worker) as dialogues,
        workspace.corpus.building(origin, partial(workspace.snapshot_of, progress=progress)) as writer,
    ):
        for fault in layout.shared.faults:
            _add(unreadable(None, fault), writer, report, strict)
        for done, dialogue in enumerate(dialogues, 1):
            _add(dialogue, writer, report, strict)
            progress("Building", done, len(layout.all_ids))
        if not report.dialogues:
            raise MdcrError(f"No dialogue could be read, so the last corpus stays. {report.broken[0]}")
    if discourse and not report.with_discourse:
        report.warnings.append(f"{discourse}: its files annotate none of these dialogues.")
    return report


def _add(prepared: Prepared, writer: TableWriter, report: BuildReport, strict: bool) -> None:
    report.problems.update(problem.kind for problem in prepared.problems)
    report.broken += [problem.message for problem in prepared.problems if problem.kind in BROKEN_INPUT]
    if strict and report.broken:
        raise MdcrError(f"{report.broken[0]}. The build was strict, so the last corpus stays.")
    writer.add(prepared.tables)
    report.dialogues += prepared.is_read
    report.targets += prepared.targets
    report.log_only += prepared.is_log_only
    report.with_discourse += prepared.has_discourse
    report.with_logs += prepared.has_log
    if prepared.dialogue_id and not prepared.is_read:
        report.left_out.append(prepared.dialogue_id)
