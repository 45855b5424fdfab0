"""Summarises an uploaded run before it is saved."""

from typing import NamedTuple

from mdcr_explore.analysis.boxes.scoring import STATUSES, boxes_of, paired, status_of
from mdcr_explore.analysis.links import scoring as link_scoring
from mdcr_explore.analysis.links.summary import METRICS, overall_f1, tally_of
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.links.answer import PAIR_KINDS, LinksAnswer
from mdcr_explore.runs.run import Run
from mdcr_explore.scene.target import Target
from mdcr_explore.store.snapshot import Snapshot

SAMPLES = 4
_MENTIONS_SHOWN = 6
_WORDS_SHOWN = 8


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


class LinksPreview(NamedTuple):
    counts: dict[str, int]
    conll_f1: float
    samples: list[tuple[str, list[str]]]
    """Chains spread through the corpus, each with its dialogue and the words of its first mentions."""


def preview_links(snapshot: Snapshot, run: Run[LinksAnswer]) -> LinksPreview:
    """Summarises the run on the annotated dialogues, since only those are scored."""
    scored = link_scoring.paired(snapshot.corpus.link_gold.values(), run.answers)
    answered = [(gold.dialogue, answer) for gold, answer in scored if answer]
    chains = [
        (dialogue, cluster)
        for dialogue, answer in answered
        for cluster in answer.clusters
        if len(cluster) > 1
    ]
    pairs = {METRICS[kind]: sum(len(answer.pairs(kind)) for _, answer in answered) for kind in PAIR_KINDS}
    counts = {
        "Dialogues scored": len(answered),
        "Clusters": sum(len(answer.clusters) for _, answer in answered),
        "Of them chains": len(chains),
        **{kind: count for kind, count in pairs.items() if count},
    }
    sides = [(gold.coreference.clusters, answer.clusters if answer else []) for gold, answer in scored]
    samples = [
        (dialogue.id, [_words(dialogue, span) for span in chain[:_MENTIONS_SHOWN]])
        for dialogue, chain in chains[:: max(len(chains) // SAMPLES, 1)][:SAMPLES]
    ]
    return LinksPreview(counts, overall_f1(tally_of(sides)), samples)


def _words(dialogue: Dialogue, span: Span) -> str:
    positions = range(span[0], span[1] + 1)
    return dialogue.typed_text(positions[:_WORDS_SHOWN]) + "…" * (len(positions) > _WORDS_SHOWN)
