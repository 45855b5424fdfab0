"""Which links of a run are right, missed or spurious. Spans must match exactly."""

from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple

from mdcr_explore.corpus.coreference import Coreference, LinkKind
from mdcr_explore.corpus.mention import Span

Outcome = Literal["right", "missed", "spurious"]


class Verdict(NamedTuple):
    kind: LinkKind
    outcome: Outcome
    anaphor: Span
    antecedent: Span


def identity_verdicts(gold: Coreference, predicted: Coreference) -> list[Verdict]:
    """Judges the links that MUC counts. A link is right if both sides put some earlier mention in its chain."""
    verdicts = []
    for anaphor, antecedent, is_shared in _links_in(predicted, gold):
        verdicts.append(Verdict("identity", "right" if is_shared else "spurious", anaphor, antecedent))
    for anaphor, antecedent, is_shared in _links_in(gold, predicted):
        if not is_shared:
            verdicts.append(Verdict("identity", "missed", anaphor, gold.antecedents.get(anaphor, antecedent)))
    return verdicts


def pair_verdicts(gold: Coreference, predicted: Coreference, kind: LinkKind) -> list[Verdict]:
    """Judges links of one kind. Any mention of the gold antecedent's entity is right, and each entity counts once."""
    entity_of = _entity_ids(gold)

    def by_entity(side: Coreference) -> dict[Hashable, tuple[Span, Span]]:
        pairs = ((link.anaphor.span, link.antecedent.span) for link in side.links(kind))
        return {(pair[0], entity_of.get(pair[1], pair[1])): pair for pair in pairs}

    wanted, given = by_entity(gold), by_entity(predicted)
    return [
        *(Verdict(kind, "right" if link in wanted else "spurious", *pair) for link, pair in given.items()),
        *(Verdict(kind, "missed", *pair) for link, pair in wanted.items() if link not in given),
    ]


def _links_in(side: Coreference, other: Coreference) -> Iterator[tuple[Span, Span, bool]]:
    """Yields each anaphor of `side`, its antecedent, and whether `other` has the two in one chain too.

    The antecedent is the nearest earlier mention on which both sides agree, or else simply the nearest.
    """
    other_entity_of = _entity_ids(other)
    for cluster in side.clusters:
        latest: dict[Hashable, Span] = {}
        for index, span in enumerate(cluster):
            other_entity = other_entity_of.get(span, span)
            if index:
                yield span, latest.get(other_entity, cluster[index - 1]), other_entity in latest
            latest[other_entity] = span


def _entity_ids(coreference: Coreference) -> dict[Span, str]:
    return {mention.span: entity.id for entity in coreference.entities for mention in entity.mentions}
