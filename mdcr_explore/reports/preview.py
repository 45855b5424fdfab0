"""A look at a run before it is saved."""

from typing import NamedTuple

from mdcr_explore.analysis.boxes.scoring import STATUSES, boxes_of, paired, status_of
from mdcr_explore.corpus.box import Box
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.run import Run
from mdcr_explore.scene.grounding import Target
from mdcr_explore.store.snapshot import Snapshot

SAMPLES = 4


class Preview(NamedTuple):
    counts: dict[str, int]
    samples: list[tuple[Target, list[Box], str]]
    """Answers spread through the corpus, each with its boxes and raw output."""


def preview(snapshot: Snapshot, run: Run[Answer]) -> Preview:
    counts = dict.fromkeys(STATUSES, 0)
    answered = []
    for target, answer in paired(snapshot.corpus.targets, run.answers):
        boxes = [box for box, _ in boxes_of(answer, target)] if answer else []
        counts[status_of(answer, boxes)] += 1
        if answer and boxes:
            answered.append((target, boxes, answer.output))
    return Preview(counts, answered[:: max(len(answered) // SAMPLES, 1)][:SAMPLES])
