"""What a comparison with gold tells of how a run was made."""

from collections.abc import Sequence

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.answer import PAIR_KINDS, LinksAnswer

_ALL_BUT_A_FEW = 0.99
_TOO_MANY_FOR_LUCK = 20
_TOO_MANY_FOR_A_DETECTOR = 200

Answered = Sequence[tuple[Dialogue, LinksAnswer]]
"""Annotated dialogues, each with the run's answer."""


def has_gold_mentions(answered: Answered) -> bool:
    """Whether the run has no spans but the corpus's, and either all of those or more than a detector gets right."""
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


def gold_warnings(answered: Answered) -> list[str]:
    sides = [(LinksAnswer.of(d.id, d.coreference.scored()), answer) for d, answer in answered]
    equal = {"clusters": [_chains(gold) == chains for gold, answer in sides if (chains := _chains(answer))]}
    for kind in PAIR_KINDS:
        equal[f"{kind} pairs"] = [set(g.pairs(kind)) == set(a.pairs(kind)) for g, a in sides if a.pairs(kind)]
    counts = [
        f"the {what} equal gold in {sum(each):,} of {len(each):,} dialogues that have any"
        for what, each in equal.items()
        if 2 * sum(each) > len(each)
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
