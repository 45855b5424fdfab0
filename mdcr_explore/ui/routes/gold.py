"""Finds which gold a request asks for, and refuses what blind coding must hide."""

from starlette.datastructures import QueryParams

from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import session
from mdcr_explore.ui.routes.handling import RefusedError


def snapshot_for(query: QueryParams) -> Snapshot:
    """A `coder` at work sees their own gold, which is the published gold until their first decision."""
    if coder := query.get("coder", "").strip():
        return session.snapshot(gold=coder if coder in session.workspace().decisions.coders() else None)
    return session.snapshot(gold=query.get("gold"))


def unblinded_snapshot_for(query: QueryParams) -> Snapshot:
    """For routes whose answer reveals gold or a run, which a blind coder is refused."""
    refuse_if_blind(query)
    return snapshot_for(query)


def refuse_if_blind(query: QueryParams) -> None:
    if is_blind(query):
        raise RefusedError("Blind coding hides gold and runs.")


def is_blind(query: QueryParams) -> bool:
    return query.get("blind") == "1"
