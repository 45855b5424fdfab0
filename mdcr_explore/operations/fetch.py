"""Downloads the real corpus and builds it. The previous download is removed only after that has worked."""

import os
import shutil
import stat
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from mdcr_explore.corpus import origin
from mdcr_explore.corpus.fetch import Images, download, download_discourse
from mdcr_explore.errors import DamagedCorpusError, FileError, MdcrError
from mdcr_explore.files import cause_of
from mdcr_explore.operations.build import build_corpus, folder_now
from mdcr_explore.operations.build_report import BuildReport
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.progress import Progress, silent
from mdcr_explore.store.workspace import Workspace


def fetch_corpus(
    workspace: Workspace,
    *,
    images: Images = "targets",
    source: str | None = None,
    logs_source: str | None = None,
    discourse_source: str | None = None,
    all_dialogues: bool = False,
    progress: Progress = silent,
) -> BuildReport:
    """If the discourse layer cannot be downloaded, the rest is built with a warning."""
    source, logs_source = _sources(source, logs_source)
    with _new_download(workspace) as destination:
        got = download(
            destination,
            images=images,
            source=source,
            logs_source=logs_source,
            all_dialogues=all_dialogues,
            progress=progress,
        )
        discourse, commits, warnings = None, dict(got.commits), []
        try:
            place = _discourse_source(discourse_source, source, logs_source)
            discourse, commits["discourse"] = download_discourse(destination, place, progress)
        except MdcrError as error:
            _remove(destination / "discourse")
            warnings.append(f"The discourse layer is left out. {error}")
        report = build_corpus(
            workspace,
            got.corpus,
            got.logs,
            discourse=discourse,
            all_dialogues=all_dialogues,
            commits=commits,
            progress=progress,
        )
    report.warnings += warnings
    return report


def add_discourse(workspace: Workspace, *, progress: Progress = silent) -> BuildReport:
    """Downloads the discourse layer alone, and builds it with the folders of the last build."""
    place = _discourse_source(None, *_sources(None, None))
    with _new_download(workspace) as destination:
        discourse, commit = download_discourse(destination, place, progress)
        last = open_snapshot(workspace).origin
        return build_corpus(
            workspace,
            folder_now(workspace, last.corpus),
            folder_now(workspace, last.logs) if last.logs else None,
            discourse=discourse,
            all_dialogues=last.all_dialogues,
            commits=last.commits | {"discourse": commit},
            progress=progress,
        )


def _sources(source: str | None, logs_source: str | None) -> tuple[str, str]:
    return (
        source or os.environ.get("MDCR_SOURCE") or origin.MDCR_URL,
        logs_source or os.environ.get("MDCR_LOGS_SOURCE") or origin.LOGS_URL,
    )


def _discourse_source(named: str | None, source: str, logs_source: str) -> str:
    """Does not fall back on upstream if a mirror is named, since that user may not want upstream contacted."""
    if named := named or os.environ.get("MDCR_DISCOURSE_SOURCE"):
        return named
    if (source, logs_source) != (origin.MDCR_URL, origin.LOGS_URL):
        raise MdcrError(
            "Mirrors are named, but none for the discourse: "
            "name one with --discourse-source or MDCR_DISCOURSE_SOURCE."
        )
    return origin.DISCOURSE_URL


@contextmanager
def _new_download(workspace: Workspace) -> Iterator[Path]:
    """Yields an empty folder, and afterwards removes every download that the corpus in use was not built from."""
    downloads = workspace.root / "downloads"
    try:
        with FileLock(workspace.root / "fetch.lock", timeout=0):
            try:
                destination = downloads / f"fetch-{uuid.uuid4().hex[:8]}"
                destination.mkdir(parents=True)
                yield destination
            finally:
                _remove_unused(workspace, downloads)
    except Timeout as error:
        raise MdcrError("Another download into this workspace is under way. Wait for it to end.") from error
    except OSError as error:
        raise FileError(error.filename or downloads, f"cannot be written: {cause_of(error)}") from error


def _remove_unused(workspace: Workspace, downloads: Path) -> None:
    with suppress(DamagedCorpusError, OSError):
        pointer = workspace.corpus.pointer()
        last = pointer.origin if pointer else workspace.corpus.spare_origin()
        recorded = (last.corpus, last.logs, last.discourse) if last else ()
        in_use = [folder_now(workspace, folder).resolve() for folder in recorded if folder]
        # The workspace may be a folder that had downloads of its own.
        for folder in list(downloads.glob("fetch-" + "[0-9a-f]" * 8)):
            if not any(path.is_relative_to(folder.resolve()) for path in in_use):
                _remove(folder)


def _remove(folder: Path) -> None:
    # Git leaves its packs read-only, which stops their removal on Windows.
    for pack in folder.rglob("pack-*"):
        pack.chmod(stat.S_IREAD | stat.S_IWRITE)
    shutil.rmtree(folder, ignore_errors=True)
