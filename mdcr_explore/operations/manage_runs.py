"""Saves, changes and deletes runs, and keeps their stored scores and their journals in step."""

from contextlib import suppress
from typing import Any

from mdcr_explore.errors import DamagedCorpusError
from mdcr_explore.runs.boxes.conversion import check_threshold
from mdcr_explore.runs.run import Run
from mdcr_explore.runs.runners.journal import discard_journals, tie_journals_to_id
from mdcr_explore.store.sent_files import SentArchive
from mdcr_explore.store.workspace import Workspace


def save_run(
    workspace: Workspace,
    run: Run[Any],
    replace: bool = False,
    keep_threshold: bool = False,
    sent: SentArchive | None = None,
) -> None:
    for info in workspace.runs.infos() if replace else ():
        if info.name == run.info.name.strip() and info.task != run.info.task:
            tie_journals_to_id(workspace.root, info.name, info.id)
    workspace.runs.save(run, replace, keep_threshold, sent)
    _after_a_change(workspace)


def rename_run(workspace: Workspace, run_id: str, name: str) -> None:
    _tie_journals(workspace, run_id)
    workspace.runs.rename(run_id, name)
    _after_a_change(workspace)


def delete_run(workspace: Workspace, run_id: str, *, undoable: bool = False) -> None:
    """The journals of an undoable deletion are kept until the trash is emptied."""
    _tie_journals(workspace, run_id)
    workspace.runs.delete(run_id, undoable=undoable)
    if not undoable:
        discard_journals(workspace.root, run_id)
    _after_a_change(workspace)


def restore_run(workspace: Workspace, run_id: str) -> None:
    workspace.runs.restore(run_id)
    _after_a_change(workspace)


def set_threshold(workspace: Workspace, run_id: str, threshold: float) -> None:
    check_threshold(threshold)
    workspace.runs.set_threshold(run_id, threshold)
    _after_a_change(workspace)


def set_group(workspace: Workspace, run_id: str, group: str | None) -> None:
    workspace.runs.set_group(run_id, group)
    _after_a_change(workspace)


def _tie_journals(workspace: Workspace, run_id: str) -> None:
    for info in workspace.runs.infos():
        if info.id == run_id:
            tie_journals_to_id(workspace.root, info.name, run_id)


def _after_a_change(workspace: Workspace) -> None:
    """Empties old trash and writes the scores. If the corpus is damaged, the next build writes them."""
    for run_id in workspace.runs.empty_trash():
        discard_journals(workspace.root, run_id)
    with suppress(DamagedCorpusError):
        workspace.snapshot()
