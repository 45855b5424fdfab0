"""Describes a coder's decisions, and checks which of them still apply to this corpus."""

from collections.abc import Sequence
from typing import NamedTuple

from mdcr_explore.corpus.decisions import Antecedent, Decision, checked_decision
from mdcr_explore.corpus.drift import Drift
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.corrected_corpus import drifts
from mdcr_explore.store.decisions import Entry
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


class Flag(NamedTuple):
    entry: Entry
    drift: Drift
    can_be_confirmed: bool
    """False if the corpus has lost the mention, or a block or an antecedent that was chosen."""


def applying(published: Corpus, entries: Sequence[Entry]) -> list[Entry]:
    """Drops the entries that no longer apply because a rebuild changed their mention."""
    changed = drifts(published, entries)
    return [entry for entry in entries if entry.id not in changed or changed[entry.id].still_applies]


def flags(workspace: Workspace, snapshot: Snapshot, coder: str) -> list[Flag]:
    corpus = snapshot.published.corpus
    entries = [entry for entry in workspace.decisions.in_force(coder) if entry.decision.decides_something]
    changed = drifts(corpus, entries)
    return [Flag(e, changed[e.id], _is_valid(corpus, e.decision)) for e in entries if e.id in changed]


def outcome(entry: Entry) -> str:
    """Says in a word or two what a decision did to the published gold, so that decisions can be counted."""
    decision, published = entry.decision, set(entry.seen.labels)
    if not decision.decides_something:
        return "Skipped" if decision.skipped else ""
    if decision.reading == 2:
        return "Second readings"
    if decision.labels is None:
        return "Links only"
    if set(decision.labels) == published:
        return "Confirmed"
    return "Excluded" if not decision.labels else "Changed" if published else "Newly grounded"


def described(decision: Decision) -> str:
    parts = []
    if decision.exclude:
        parts.append("excluded")
    elif decision.blocks is not None:
        parts.append(f"blocks {', '.join(decision.blocks)}" if decision.blocks else "no block")
    if decision.links is not None:
        parts.append(", ".join(map(_described_link, decision.links)) or "no antecedent")
    what = "; ".join(parts) or ("skipped" if decision.skipped else "left as published")
    return f"second reading: {what}" if decision.reading == 2 else what


def _described_link(link: Antecedent) -> str:
    relation = f" ({link.relation})" if link.relation else ""
    return f"{link.kind.replace('_', ' ')} link{relation} to {link.mention_id}"


def _is_valid(published: Corpus, decision: Decision) -> bool:
    try:
        checked_decision(published.dialogue(decision.dialogue_id), decision)
    except MdcrError:
        return False
    return True
