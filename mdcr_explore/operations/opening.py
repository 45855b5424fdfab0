"""Opens a workspace's data, and first builds its corpus if that is missing or of an older format."""

from mdcr_explore.corpus.decisions import is_published
from mdcr_explore.progress import Progress, silent
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def open_snapshot(workspace: Workspace, progress: Progress = silent, gold: str | None = None) -> Snapshot:
    """Returns the current data, with the decisions of the coder `gold` applied. An empty workspace gets the demo."""
    while (snapshot := workspace.snapshot(progress)) is None:
        # Imported late, because a workspace that is already built does not need the readers of the sources.
        from mdcr_explore.operations.first_build import build_if_needed

        build_if_needed(workspace, progress)
    if gold and not is_published(gold):
        return workspace.corrected(snapshot, gold, progress)
    return snapshot
