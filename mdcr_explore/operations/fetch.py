"""Downloads the real corpus aside, builds it, and only then lets go of the one before."""

import os
import shutil
import stat
import uuid
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from mdcr_explore.corpus.fetch import Images, download
from mdcr_explore.corpus.origin import LOGS_URL, MDCR_URL
from mdcr_explore.errors import DamagedCorpusError, FileError, MdcrError
from mdcr_explore.files import cause_of
from mdcr_explore.operations.build import BuildReport, build_corpus
from mdcr_explore.progress import Progress, silent
from mdcr_explore.store.workspace import Workspace


def fetch_corpus(
    workspace: Workspace,
    *,
    images: Images = "targets",
    source: str | None = None,
    logs_source: str | None = None,
    progress: Progress = silent,
) -> BuildReport:
    source = source or os.environ.get("MDCR_SOURCE") or MDCR_URL
    logs_source = logs_source or os.environ.get("MDCR_LOGS_SOURCE") or LOGS_URL
    downloads = workspace.root / "downloads"
    try:
        with FileLock(workspace.root / "fetch.lock", timeout=0):
            try:
                destination = downloads / f"fetch-{uuid.uuid4().hex[:8]}"
                destination.mkdir(parents=True)
                got = download(
                    destination, images=images, source=source, logs_source=logs_source, progress=progress
                )
                return build_corpus(workspace, got.corpus, got.logs, commits=got.commits, progress=progress)
            finally:
                _remove_unused(workspace, downloads)
    except Timeout as error:
        raise MdcrError("Another download into this workspace is under way. Wait for it to end.") from error
    except OSError as error:
        raise FileError(error.filename or downloads, cause_of(error)) from error


def _remove_unused(workspace: Workspace, downloads: Path) -> None:
    with suppress(DamagedCorpusError, OSError):
        pointer = workspace.corpus.pointer()
        in_use = (
            [Path(folder) for folder in (pointer.origin.corpus, pointer.origin.logs) if folder]
            if pointer
            else []
        )
        # The workspace may be a folder that had downloads of its own.
        for folder in list(downloads.glob("fetch-" + "[0-9a-f]" * 8)):
            if not any(path.is_relative_to(folder) for path in in_use):
                # Git leaves its packs read-only, which stops their removal on Windows.
                for pack in folder.rglob("pack-*"):
                    pack.chmod(stat.S_IREAD | stat.S_IWRITE)
                shutil.rmtree(folder, ignore_errors=True)
