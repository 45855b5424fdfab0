"""Confirms or withdraws a decision that a rebuild has flagged. Either adds to the history, and can be undone."""

from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.review import decide
from mdcr_explore.store.decisions import Change, Entry
from mdcr_explore.store.workspace import Workspace


def confirm(workspace: Workspace, entry: Entry) -> Entry:
    return decide(workspace, entry.coder, entry.decision, entry.id)


def withdraw(workspace: Workspace, entry: Entry) -> Entry:
    """Does not consult the corpus, which may no longer have the mention."""
    nothing = Decision(*entry.decision.key)
    return workspace.decisions.record(entry.coder, [Change(nothing, entry.seen, entry.id)])[0]
