"""Saves a coder's quick edits to one decision, in a way that is safe to repeat."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.review import checked_change
from mdcr_explore.store.decisions import Entry, checked_coder
from mdcr_explore.store.workspace import Workspace

_TAKING_TURNS = threading.Lock()
"""A tab that closes sends its edits again at once, while the first request may still be under way."""


def revise(
    workspace: Workspace, coder: str, undecided: Decision, base: int, edits: Sequence[Mapping[str, Any]]
) -> list[Entry]:
    """Applies the edits in turn, starting from the entry `base`, and returns an entry for each.

    An edit is a mapping of some fields of `Decision`. Edits that an earlier request has saved are not saved twice,
    and any other entry since `base` is a conflict.
    """
    coder, published = checked_coder(coder), open_snapshot(workspace).corpus
    decision = checked_change(published, undecided).decision
    with _TAKING_TURNS:
        history = workspace.decisions.history(coder, decision.dialogue_id, decision.mention_id)
        standing = [
            entry for entry in history[::-1] if entry.decision.key == decision.key and not entry.undone
        ]
        decision = next((entry.decision for entry in standing if entry.id == base), decision)
        changes = []
        for edit in edits:
            changes.append(checked_change(published, replace(decision, **edit)))
            decision = changes[-1].decision
        saved = [entry for entry in standing if entry.id > base]
        if [entry.decision for entry in saved] != [change.decision for change in changes[: len(saved)]]:
            saved = []
        unsaved = changes[len(saved) :]
        if unsaved:
            unsaved[0] = unsaved[0]._replace(base=saved[-1].id if saved else base)
        return saved + workspace.decisions.record(coder, unsaved)
