"""Gives each mention of a gold or predicted chain one cause. `docs/metrics.md` lists the rules."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from mdcr_explore.corpus.mention import Span

CAUSES = {
    "missed_mention": "Missed mention",
    "spurious_mention": "Spurious mention",
    "wrong_span": "Wrong span",
    "missed_link": "Missed link",
    "wrong_antecedent": "Wrong antecedent",
    "link_from_new_entity": "Link from a new entity",
}
CORRECT = "correct"
LEAST_SHARED_WORDS = 1 / 3

Chains = Sequence[Sequence[Span]]
"""The spans of each chain are in text order."""


@dataclass(slots=True, eq=False)
class Judged:
    """A gold mention, a predicted mention, or the two together if they match, with the verdict on it."""

    gold: Span | None
    predicted: Span | None
    entity: int | None
    cluster: int | None
    cause: str | None = None
    """None if the mention is a singleton on both sides. The default scores leave those out."""
    pairs: int = 0
    """How many pairs of mentions the error wrongly separates or joins."""
    gold_antecedent: "Judged | None" = None
    predicted_antecedent: "Judged | None" = None

    @property
    def span(self) -> Span:
        span = self.gold or self.predicted
        assert span is not None
        return span


def judge(
    key: Chains, response: Chains, annotated: Mapping[Span, Span] = MappingProxyType({})
) -> list[Judged]:
    """Judges every gold and predicted mention, in text order. `annotated` maps a span to its gold antecedent."""
    mentions = _aligned(key, response)
    entities: list[list[Judged]] = [[] for _ in key]
    clusters: list[list[Judged]] = [[] for _ in response]
    for mention in mentions:
        entity = [] if mention.entity is None else entities[mention.entity]
        cluster = [] if mention.cluster is None else clusters[mention.cluster]
        _judge_link(mention, entity, cluster, annotated.get(mention.span))
        entity.append(mention)
        cluster.append(mention)
    for mention in mentions:
        in_entity = 0 if mention.entity is None else len(key[mention.entity]) - 1
        in_cluster = 0 if mention.cluster is None else len(response[mention.cluster]) - 1
        if not in_entity and not in_cluster:
            mention.cause = None
        elif mention.gold != mention.predicted:
            mention.cause, mention.pairs = _cause_of_span(mention), in_entity + in_cluster
        elif mention.cause != CORRECT:
            assert mention.entity is not None and mention.cluster is not None
            mention.pairs = _pairs_at_stake(mention, entities[mention.entity], clusters[mention.cluster])
    return mentions


def _aligned(key: Chains, response: Chains) -> list[Judged]:
    entity_of = {span: index for index, entity in enumerate(key) for span in entity}
    cluster_of = {span: index for index, cluster in enumerate(response) for span in cluster}
    stands_for = {span: span for span in cluster_of if span in entity_of}
    stands_for |= _near_misses(key, response, entity_of, cluster_of)
    found = set(stands_for.values())
    mentions = [Judged(span, None, entity, None) for span, entity in entity_of.items() if span not in found]
    for span, cluster in cluster_of.items():
        gold = stands_for.get(span)
        mentions.append(Judged(gold, span, None if gold is None else entity_of[gold], cluster))
    return sorted(mentions, key=lambda mention: mention.span)


def _near_misses(
    key: Chains, response: Chains, entity_of: dict[Span, int], cluster_of: dict[Span, int]
) -> dict[Span, Span]:
    """Matches predicted spans that are not gold to overlapping gold spans that were not predicted.

    Pairs whose chains already share a mention are matched first, and then those that overlap most.
    """
    unfound = [span for span in entity_of if span not in cluster_of]
    meeting = {(entity_of[span], cluster) for span, cluster in cluster_of.items() if span in entity_of}
    candidates = [
        ((entity_of[gold], cluster) not in meeting, -shared, predicted, gold)
        for predicted, cluster in cluster_of.items()
        if predicted not in entity_of
        for gold in unfound
        if gold[0] <= predicted[1] and predicted[0] <= gold[1]
        if (shared := _shared_words(gold, predicted)) >= LEAST_SHARED_WORDS
        if len(key[entity_of[gold]]) > 1 or len(response[cluster]) > 1
    ]
    stands_for: dict[Span, Span] = {}
    taken = set()
    for *_, predicted, gold in sorted(candidates):
        if predicted not in stands_for and gold not in taken:
            stands_for[predicted] = gold
            taken.add(gold)
    return stands_for


def _shared_words(one: Span, other: Span) -> float:
    """Returns the intersection over union of two overlapping spans, in words."""
    starts, ends = zip(one, other, strict=True)
    return (min(ends) - max(starts) + 1) / (max(ends) - min(starts) + 1)


def _judge_link(mention: Judged, entity: list[Judged], cluster: list[Judged], annotated: Span | None) -> None:
    """Sets a mention's antecedents and cause, given the earlier mentions of its gold entity and predicted cluster.

    An earlier mention that only one side has is an error of its own, and is not held against this one.
    """
    found = _last([other for other in entity if other.predicted])
    linked = _last([other for other in cluster if other.gold])
    shared = _last([other for other in entity if other.predicted and other.cluster == mention.cluster])
    named = _last([other for other in entity if other.gold == annotated])
    mention.gold_antecedent = shared or named or found or _last(entity)
    mention.predicted_antecedent = shared or linked or _last(cluster)
    if shared or not (found or linked):
        mention.cause = CORRECT
    elif not linked:
        mention.cause = "missed_link"
    else:
        mention.cause = "wrong_antecedent" if entity else "link_from_new_entity"


def _last(mentions: list[Judged]) -> Judged | None:
    return mentions[-1] if mentions else None


def _cause_of_span(mention: Judged) -> str:
    if mention.gold and mention.predicted:
        return "wrong_span"
    return "missed_mention" if mention.gold else "spurious_mention"


def _pairs_at_stake(mention: Judged, entity: list[Judged], cluster: list[Judged]) -> int:
    """Counts the pairs that a wrong link spoils, including those of later mentions rightly linked to its anaphor."""
    together = {other for other in entity if other.cluster == mention.cluster}
    started: dict[tuple[int | None, int | None], Span] = {}
    others = [
        other for other in (*entity, *cluster) if other.gold and other.predicted and other not in together
    ]
    for other in others:
        started.setdefault((other.entity, other.cluster), other.span)
    return len(together) * sum(started[other.entity, other.cluster] < mention.span for other in others)


def mended(mentions: Sequence[Judged], causes: Collection[str]) -> list[list[Span]]:
    """Returns the clusters that the run would have predicted without the errors of these causes."""
    group_of: dict[Judged, list[Span]] = {}
    groups: list[list[Span]] = []

    def join(mention: Judged, span: Span, antecedent: Judged | None) -> None:
        group = group_of.get(antecedent) if antecedent else None
        if group is None:
            groups.append(group := [])
        group.append(span)
        group_of[mention] = group

    latest_of_entity: dict[int | None, Judged] = {}
    for mention in mentions:
        if not (mention.gold and mention.predicted):
            continue
        if mention.cause not in causes:
            join(mention, mention.predicted, mention.predicted_antecedent)
        elif mention.gold_antecedent in group_of:
            join(mention, mention.gold, mention.gold_antecedent)
        else:
            join(mention, mention.gold, latest_of_entity.get(mention.entity))
        latest_of_entity[mention.entity] = mention

    # A mention that only one side has joins the nearest mention of its chain on that side.
    for mention in mentions:
        if mention in group_of or (mention.cause in causes) == (mention.gold is None):
            continue
        chain = [
            other
            for other in group_of
            if (other.entity == mention.entity if mention.gold else other.cluster == mention.cluster)
        ]
        nearest = min(chain, key=lambda other: abs(other.span[0] - mention.span[0]), default=None)
        join(mention, mention.span, nearest)
    return [sorted(group) for group in groups]
