"""Lists the runs, even if the corpus cannot be opened."""

from mdcr_explore.store.records import Record
from mdcr_explore.store.run_catalogue import RunCatalogue
from mdcr_explore.store.scored_runs import listed_runs
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def run_records(workspace: Workspace, snapshot: Snapshot | None) -> list[Record]:
    """Returns the rows of the `runs` table."""
    return run_catalogue(workspace, snapshot).records()


def run_catalogue(workspace: Workspace, snapshot: Snapshot | None) -> RunCatalogue:
    return snapshot.runs if snapshot else RunCatalogue(listed_runs(workspace.runs, has_logs=False)[0])
