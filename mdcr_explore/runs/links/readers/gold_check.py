"""Compares a run with gold to detect gold mentions, gold taken for a prediction, and reversed pairs."""

from collections.abc import Mapping, Sequence

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.answer import PAIR_KINDS, LinksAnswer
from mdcr_explore.runs.links.readers.document import Report

_ALL_BUT_A_FEW = 0.99
_TOO_MANY_FOR_LUCK = 20
_TOO_MANY_FOR_A_DETECTOR = 200
_MANY_LINKED_MENTIONS = 20
MANY_PAIRS = 5

Answered = Sequence[tuple[Dialogue, LinksAnswer]]
"""Annotated dialogues, each with the run's answer."""


def has_gold_mentions(answered: Answered) -> bool:
    """Whether the run was given the gold mentions.

    Nearly all of its spans must be the corpus's. It must also have nearly all of those, or more of them than a
    mention detector could get right without a mistake.
    """
    stated = right = gold = found = 0
    for dialogue, answer in answered:
        spans = {span for cluster in answer.clusters for span in cluster}
        referring = {mention.span for mention in dialogue.mentions if mention.refers}
        stated += len(spans)
        right += len(spans & {mention.span for mention in dialogue.mentions})
        gold += len(referring)
        found += len(spans & referring)
    enough = _TOO_MANY_FOR_LUCK if found >= _ALL_BUT_A_FEW * gold else _TOO_MANY_FOR_A_DETECTOR
    return stated >= enough and right >= _ALL_BUT_A_FEW * stated


def is_beyond_luck(sizes: Sequence[int], many: int) -> bool:
    """Whether several large answers equal gold. A good system gets small dialogues right, and perhaps one large one."""
    return sum(size >= many for size in sizes) > 1


def gold_warnings(report: Report, answered: Answered, place_of: Mapping[str, str]) -> list[str]:
    """Warns if the run's clusters or pairs equal gold. If only some dialogues do, it lists them in the report."""
    golds = [LinksAnswer.of(d.id, d.coreference.scored()) for d, _ in answered]
    counts = []
    for kind in (None, *PAIR_KINDS):
        what, many = (f"{kind} pairs", MANY_PAIRS) if kind else ("clusters", _MANY_LINKED_MENTIONS)
        stated, sizes = 0, {}
        for gold, (_, answer) in zip(golds, answered, strict=True):
            ours, theirs = (set(side.pairs(kind)) if kind else _chains(side) for side in (gold, answer))
            stated += bool(theirs)
            if theirs and theirs == ours:
                sizes[answer.dialogue_id] = len(theirs) if kind else sum(map(len, theirs))
        if 2 * len(sizes) > stated or is_beyond_luck(list(sizes.values()), many):
            counts.append(f"the {what} equal gold in {len(sizes):,} of {stated:,} dialogues that have any")
            if len(sizes) < stated:
                report.places[f"Dialogues whose {what} equal gold, scored as they stand"] += [
                    place_of[dialogue_id] for dialogue_id in sizes
                ]
    return [f"This may be gold and not a prediction: {'; '.join(counts)}."] if counts else []


def order_warnings(answered: Answered) -> list[str]:
    warnings = []
    for kind in PAIR_KINDS:
        backwards = [
            anaphor < antecedent for _, answer in answered for anaphor, antecedent in answer.pairs(kind)
        ]
        if len(backwards) >= _TOO_MANY_FOR_LUCK and sum(backwards) > 0.8 * len(backwards):
            warnings.append(
                f"In {sum(backwards):,} of {len(backwards):,} {kind} pairs the anaphor comes before its antecedent. "
                "A pair is [anaphor, antecedent]."
            )
    return warnings


def _chains(answer: LinksAnswer) -> set[frozenset[Span]]:
    return {frozenset(cluster) for cluster in answer.clusters if len(cluster) > 1}
