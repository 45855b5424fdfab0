"""Opens a workspace's data, and first builds its corpus if that is missing or of an older format."""

from mdcr_explore.corpus.decisions import is_published
from mdcr_explore.errors import DamagedCorpusError, MdcrError
from mdcr_explore.operations.build import build_lock, build_while_locked, recorded_layout
from mdcr_explore.progress import Progress, silent
from mdcr_explore.store.corpus_files import CORPUS_FORMAT, Origin, damaged
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def open_snapshot(workspace: Workspace, progress: Progress = silent, gold: str | None = None) -> Snapshot:
    """The current data, under the gold of the coder named. A workspace that has no corpus yet is given the demo."""
    while (snapshot := workspace.snapshot(progress)) is None:
        with build_lock(workspace):
            pointer = workspace.corpus.pointer()
            if pointer is None:
                if (origin := workspace.corpus.spare_origin()) and not origin.is_demo:
                    raise damaged(workspace.corpus.folder, "current.json is missing")
                build_while_locked(workspace, recorded_layout(workspace, None), strict=True)
            elif pointer.format < CORPUS_FORMAT:
                _upgrade(workspace, pointer.origin, progress)
    if gold and not is_published(gold):
        return workspace.corrected(snapshot, gold, progress)
    return snapshot


def _upgrade(workspace: Workspace, origin: Origin, progress: Progress) -> None:
    def report(stage: str, done: int, total: int) -> None:
        progress(f"Upgrading the workspace: {stage.lower()}", done, total)

    try:
        build_while_locked(workspace, recorded_layout(workspace, origin), False, origin.commits, report)
    except MdcrError as error:
        raise DamagedCorpusError(
            f"This release must rebuild the workspace's corpus, and could not: {str(error).rstrip('.')}. "
            "Your runs, notes and tours are unharmed. Put the corpus's folders back, or run "
            "`mdcr-explore build FOLDER --logs FOLDER` or `mdcr-explore fetch`."
        ) from error
