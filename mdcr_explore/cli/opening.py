"""Opens the workspace for a verb, and says on stderr which corpus and gold are in use."""

from typing import TYPE_CHECKING

from mdcr_explore.cli.messages import progress_bar, say, warn
from mdcr_explore.corpus.credit import DEMO_CREDIT
from mdcr_explore.errors import DamagedCorpusError, FileError
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

if TYPE_CHECKING:
    pass


def current_snapshot(gold: str | None = None) -> Snapshot:
    with progress_bar() as progress:
        snapshot = open_snapshot(Workspace(), progress, gold)
    if snapshot.is_demo:
        say(f"{DEMO_CREDIT} `mdcr-explore fetch` gets the real corpus.")
    if snapshot.correction:
        say(snapshot.correction.note)
    warn(snapshot.damaged_runs)
    return snapshot


def snapshot_if_usable() -> Snapshot | None:
    """Warns and returns None if the corpus cannot be opened, so that users can still get at their own data."""
    try:
        return current_snapshot()
    except (DamagedCorpusError, FileError) as error:
        warn([str(error)])
        return None
