"""Compares two coders, or one with the published gold, on the mentions whose blocks both decided."""

from collections.abc import Iterable
from typing import NamedTuple

from mdcr_explore.analysis.agreement import Agreement, Pair, agreement, masi_distance
from mdcr_explore.corpus.decisions import BLIND, PUBLISHED, Decision, is_published
from mdcr_explore.errors import NotFoundError
from mdcr_explore.reports.coders import applying
from mdcr_explore.reports.queues.item import SUGGESTED
from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

ONE_CATEGORY = "Every answer is the same set of blocks, so kappa and alpha are undefined."

_Key = tuple[str, str]


class Compared(NamedTuple):
    """One mention, with each coder's decision on it."""

    dialogue_id: str
    mention_id: str
    text: str
    decisions: tuple[Decision, Decision]

    @property
    def labels(self) -> tuple[tuple[str, ...], ...]:
        return tuple(decision.labels or () for decision in self.decisions)

    @property
    def categories(self) -> Pair:
        """Pairs each label with the dialogue's id, because the same label names a different block in each dialogue."""
        first, second = (frozenset((self.dialogue_id, label) for label in side) for side in self.labels)
        return first, second

    @property
    def distance(self) -> float:
        return masi_distance(*self.categories)


class CoderComparison(NamedTuple):
    coders: tuple[str, str]
    mentions: list[Compared]
    """In text order."""
    agreement: Agreement

    @property
    def disagreements(self) -> list[Compared]:
        return [compared for compared in self.mentions if compared.distance]

    @property
    def notes(self) -> list[str]:
        """Lists what a reader must know before quoting the figures."""
        notes = [
            _independence(coder, [compared.decisions[side].origin for compared in self.mentions])
            for side, coder in enumerate(self.coders)
            if coder != PUBLISHED
        ]
        return [*notes, ONE_CATEGORY] if self.agreement.kappa is None else notes


def compare_coders(workspace: Workspace, snapshot: Snapshot, first: str, second: str) -> CoderComparison:
    corpus = snapshot.published.corpus
    first, second = (_known(workspace, name) for name in (first, second))
    ones, others = (_decided(workspace, corpus, coder) for coder in (first, second))
    shared = ones.keys() & others.keys()
    if not shared:
        raise NotFoundError(
            f"{first} and {second} have no mention in common: they decided the blocks of {len(ones):,} and "
            f"{len(others):,} mentions. Blind coding gives every coder the same ones."
        )
    touched = {dialogue_id for dialogue_id, _ in shared}
    mentions = [
        Compared(*key, mention.typed_text, (ones[key], others[key]))
        for dialogue in corpus.dialogues(filter(touched.__contains__, corpus.dialogue_ids))
        for mention in dialogue.mentions
        if (key := (dialogue.id, mention.id)) in shared
    ]
    return CoderComparison(
        (first, second), mentions, agreement([compared.categories for compared in mentions])
    )


def _known(workspace: Workspace, name: str) -> str:
    return PUBLISHED if is_published(name) else workspace.decisions.known_coder(name)


def _decided(workspace: Workspace, published: Corpus, coder: str) -> dict[_Key, Decision]:
    decisions: Iterable[Decision]
    if coder == PUBLISHED:
        decisions = (
            Decision(dialogue.id, mention.id, blocks=tuple(sorted(mention.gold_labels)))
            for dialogue in published.annotated_dialogues()
            for mention in dialogue.mentions
            if mention.gold_labels
        )
    else:
        decisions = (entry.decision for entry in applying(published, workspace.decisions.in_force(coder)))
    return {(d.dialogue_id, d.mention_id): d for d in decisions if d.reading == 1 and d.labels is not None}


def _independence(coder: str, origins: list[str]) -> str:
    blind, suggested = origins.count(BLIND), sum(origin.startswith(SUGGESTED) for origin in origins)
    note = f"Decisions of {coder}: {blind:,} of {len(origins):,} made blind, {suggested:,} from a suggestion."
    return note if blind == len(origins) else f"{note} Seeing gold or suggestions inflates agreement."
