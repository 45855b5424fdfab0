"""Changes to a saved run. Notes and bookmarks follow a rename, and outlive a deletion."""

from mdcr_explore.runs.answers import check_threshold
from mdcr_explore.store.workspace import Workspace


def rename_run(workspace: Workspace, old: str, new: str) -> None:
    """The old file goes last, so that a crash leaves two copies and never none."""
    run = workspace.runs.load(old)
    old, run.info.name = run.info.name, new
    workspace.runs.save(run)
    workspace.notes.follow_rename(old, run.info.name)
    workspace.bookmarks.follow_rename(old, run.info.name)
    workspace.runs.delete(old)


def set_threshold(workspace: Workspace, name: str, threshold: float) -> None:
    check_threshold(threshold)
    run = workspace.runs.load(name)
    run.info.threshold = threshold
    workspace.runs.save(run, replace=True)
