"""Changes to a saved run. Notes and bookmarks follow a rename, and outlive a deletion."""

from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.boxes.answers import check_threshold
from mdcr_explore.runs.runners.journal import discard_journals, rename_journals
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.workspace import Workspace


def rename_run(workspace: Workspace, old: str, new: str) -> None:
    """The old file goes last, so that a crash leaves two copies and never none."""
    run = workspace.runs.load(old)
    old, new = run.info.name, checked_name(new, "run")
    if workspace.runs.exists(new):
        raise MdcrError(
            f"There is already a run named '{new}'. Choose another name, or delete that run first."
        )
    run.info.name = new
    workspace.runs.save(run)
    try:
        workspace.notes.follow_rename(old, new)
    except MdcrError:
        workspace.runs.delete(new)
        raise
    workspace.bookmarks.follow_rename(old, new)
    rename_journals(workspace.root, old, new)
    workspace.runs.delete(old)


def delete_run(workspace: Workspace, name: str) -> None:
    """Its journals go too, or the next model of that name would be given this one's replies."""
    workspace.runs.delete(name)
    discard_journals(workspace.root, name)


def set_threshold(workspace: Workspace, name: str, threshold: float) -> None:
    check_threshold(threshold)
    run = workspace.runs.load(name)
    run.info.threshold = threshold
    workspace.runs.save(run, replace=True)
