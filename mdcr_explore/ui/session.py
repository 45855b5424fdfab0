"""What every page and route of one server shares."""

import os
from functools import cache
from pathlib import Path

from mdcr_explore.errors import FileError
from mdcr_explore.operations.background import CorpusJobs
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.progress import Progress, silent
from mdcr_explore.store.environment import READ_ONLY_VARIABLE, WORKSPACE_VARIABLE
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def workspace() -> Workspace:
    return _workspace_at(os.environ.get(WORKSPACE_VARIABLE))


def snapshot(progress: Progress = silent, gold: str | None = None) -> Snapshot:
    return open_snapshot(workspace(), progress, gold)


def coders() -> list[str]:
    """Empty if the notes file cannot be read, so that the published gold can still be shown."""
    try:
        return workspace().decisions.coders()
    except FileError:
        return []


@cache
def corpus_jobs(_: Workspace) -> CorpusJobs:
    return CorpusJobs()


def read_only() -> bool:
    return os.environ.get(READ_ONLY_VARIABLE, "") not in ("", "0")


@cache
def _workspace_at(folder: str | None) -> Workspace:
    return Workspace(Path(folder) if folder else None)
