"""The queues of targets that come with no suggestion."""

from collections.abc import Iterator

from mdcr_explore.corpus.decisions import BLIND
from mdcr_explore.reports.queues.item import QueueItem, named
from mdcr_explore.scene.grounding import gold_fault
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

_FAULTS = {"hidden": "Gold, but cannot be seen", "inflated": "Box far larger than the visible part"}


def with_doubtful_boxes(published: Snapshot) -> Iterator[QueueItem]:
    published.corpus.read_ahead(target.dialogue_id for target in published.corpus.targets)
    for target in published.corpus.targets:
        gold = published.corpus.dialogue(target.dialogue_id).mention(target.mention_id).gold
        faults = [(block, gold_fault(block, target.view)) for block in gold if block.box and target.view]
        reasons = [
            f"{wording}: {named(labels)}."
            for kind, wording in _FAULTS.items()
            if (labels := [block.label or "a box" for block, fault in faults if fault == kind])
        ]
        if reasons:
            yield QueueItem(target.dialogue_id, target.mention_id, " ".join(reasons))


def failed_by_every_run(published: Snapshot) -> Iterator[QueueItem]:
    failed = {(row[0], row[1]): row[2] for row in published.tables.rows(QUERIES["failed_by_every_run"])}
    runs = len(published.box_runs)
    who = f"All {runs} runs fail" if runs > 1 else "The only run fails"
    for target in published.corpus.targets:
        if (key := (target.dialogue_id, target.mention_id)) in failed:
            yield QueueItem(*key, f"{who}. The best IoU is {failed[key]:.2f}.")


def to_code_blind(published: Snapshot) -> Iterator[QueueItem]:
    return (QueueItem(t.dialogue_id, t.mention_id, origin=BLIND) for t in published.corpus.targets)
