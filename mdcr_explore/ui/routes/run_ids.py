"""Finds the run that a request names."""

from starlette.datastructures import QueryParams

from mdcr_explore.errors import NotFoundError
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.store.run_catalogue import RunCatalogue
from mdcr_explore.ui import session


def run_id(given: str) -> str:
    """Accepts a run's id, even a deleted run's, or its name, which a tab opened under an older release sends."""
    runs = session.snapshot().runs
    if runs.with_id(given) or given in session.workspace().run_names.all():
        return given
    if given not in runs:
        raise NotFoundError(f"There is no run '{given[:100]}'.")
    return runs[given].id


def run_among(query: QueryParams, runs: RunCatalogue) -> RunInfo:
    """Requests give the run's id, so a tab that was opened before a rename still works."""
    if (run := runs.with_id(run_id(query.get("run", "")))) is None:
        raise NotFoundError("That run has been deleted.")
    return run
