"""Builds the corpus when a workspace is opened and has none that this release can read."""

from mdcr_explore.errors import DamagedCorpusError, FileError, MdcrError
from mdcr_explore.operations.build import build_lock, build_while_locked, recorded_layout
from mdcr_explore.progress import Progress
from mdcr_explore.store.corpus_files import CORPUS_FORMAT, Origin, damaged
from mdcr_explore.store.workspace import Workspace


def build_if_needed(workspace: Workspace, progress: Progress) -> None:
    """Builds the demo if there is no corpus, and rebuilds a corpus of an older format."""
    with build_lock(workspace):
        pointer = workspace.corpus.pointer()
        if pointer is None:
            if (origin := workspace.corpus.spare_origin()) and not origin.is_demo:
                raise damaged(workspace.corpus.folder, "current.json is missing")
            build_while_locked(workspace, recorded_layout(workspace, None), strict=True)
        elif pointer.format < CORPUS_FORMAT:
            _upgrade(workspace, pointer.origin, progress)


def _upgrade(workspace: Workspace, origin: Origin, progress: Progress) -> None:
    def report(stage: str, done: int, total: int) -> None:
        progress(f"Upgrading the workspace: {stage.lower()}", done, total)

    try:
        build_while_locked(workspace, recorded_layout(workspace, origin), False, origin.commits, report)
    except MdcrError as error:
        advice = (
            "Make room on the disk, or allow writing to the workspace, and try again."
            if isinstance(error, FileError) and error.cause.startswith("cannot be written")
            else "Put the corpus's folders back, or run `mdcr-explore build FOLDER --logs FOLDER` or "
            "`mdcr-explore fetch`."
        )
        raise DamagedCorpusError(
            f"This release must rebuild the workspace's corpus, and could not: {str(error).rstrip('.')}. "
            f"Your runs, notes and tours are unharmed. {advice}"
        ) from error
