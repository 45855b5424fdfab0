"""Lists of mentions for a coder to work through. `docs/rules.md` gives the rule of each.

They come from the published gold, so a queue does not shrink while someone works on it.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from mdcr_explore.corpus.decisions import BLIND
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import NotFoundError
from mdcr_explore.reports.coders import applying
from mdcr_explore.reports.queues import chains, responses, targets
from mdcr_explore.reports.queues.item import MentionKey, QueueItem, State
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

__all__ = ["QUEUES", "QueueItem", "queue_items", "queue_purpose", "queues_with_states"]


class _Queue(NamedTuple):
    title: str
    purpose: str
    find: Callable[[Snapshot], Iterable[QueueItem]]


def _suggested(
    suggest: Callable[[Dialogue], Iterable[tuple[QueueItem, bool]]], published: Snapshot
) -> list[QueueItem]:
    """Lists the suggestions. Those whose blocks are standing come first, since only they can become targets."""
    found = [pair for dialogue in published.corpus.annotated_dialogues() for pair in suggest(dialogue)]
    return [item for item, stands in sorted(found, key=lambda pair: not pair[1])]


_QUEUES = {
    "builder": _Queue(
        "Gold that the Builder contradicts",
        "The Builder was told to act on these blocks, and acted on others.",
        responses.contradicted,
    ),
    "boxes": _Queue(
        "Inflated and hidden boxes",
        "A gold block cannot be seen, or its box is far larger than its visible part.",
        targets.with_doubtful_boxes,
    ),
    "failed": _Queue(
        "Targets that every run fails",
        "Each is either hard or wrongly annotated.",
        targets.failed_by_every_run,
    ),
    "chain": _Queue(
        "Suggestions from chains",
        "A mention has no gold, but another in its chain has.",
        partial(_suggested, chains.suggestions),
    ),
    "response": _Queue(
        "Suggestions from the Builder",
        "A mention has no gold, but the Builder's response shows what it meant.",
        partial(_suggested, responses.suggestions),
    ),
    BLIND: _Queue(
        "Blind coding",
        "Code the targets with gold, runs and suggestions hidden, in the same order as everyone else.",
        targets.to_code_blind,
    ),
}
QUEUES = {name: queue.title for name, queue in _QUEUES.items()}


def queue_purpose(queue: str) -> str:
    return _QUEUES[queue].purpose


def queue_items(workspace: Workspace, snapshot: Snapshot, queue: str, coder: str | None) -> list[QueueItem]:
    """Lists a queue's items, each with its state for this coder. With no coder, or a new one, all are open."""
    return queues_with_states(workspace, snapshot, [queue], coder)[queue]


def queues_with_states(
    workspace: Workspace, snapshot: Snapshot, queues: Iterable[str], coder: str | None
) -> dict[str, list[QueueItem]]:
    found = {queue: _found(snapshot.published, queue) for queue in queues}
    places = {item.place for items in found.values() for item in items}
    states = _states(workspace, snapshot.published, coder.strip(), places) if coder else {}
    return {
        queue: [item._replace(state=states.get(item.place, "open")) for item in items]
        for queue, items in found.items()
    }


def _found(published: Snapshot, queue: str) -> list[QueueItem]:
    if queue not in _QUEUES:
        raise NotFoundError(f"There is no queue '{queue[:40]}'. Queues: {', '.join(QUEUES)}.")
    return published.remember(("queue", queue), lambda: list(_QUEUES[queue].find(published)))


def _states(
    workspace: Workspace, published: Snapshot, coder: str, places: set[MentionKey]
) -> dict[MentionKey, State]:
    """Queues ask about blocks, so a decision on links alone leaves an item open."""
    entries = [entry for entry in workspace.decisions.in_force(coder) if entry.decision.key[:2] in places]
    decisions = (entry.decision for entry in applying(published.corpus, entries))
    return {
        (decision.dialogue_id, decision.mention_id): "skipped" if decision.labels is None else "decided"
        for decision in decisions
        if decision.reading == 1 and (decision.labels is not None or decision.skipped)
    }
