"""A links run's answer for one dialogue."""

import re
from dataclasses import dataclass, field
from typing import Self

from mdcr_explore.corpus.coreference import Coreference, Link, LinkKind
from mdcr_explore.corpus.mention import Mention, Span

CONVENTION = "spans"
"""What `RunInfo.convention` is for every links run."""

PAIR_KINDS: tuple[LinkKind, ...] = ("bridging", "split", "discourse_deixis")
"""The links that are stated as pairs. Identity is stated as clusters."""

SPAN_ID = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")

Pair = tuple[Span, Span]
"""An anaphor and its antecedent. Neither has to be in a cluster."""


@dataclass(slots=True)
class LinksAnswer:
    dialogue_id: str
    clusters: list[list[Span]] = field(default_factory=list)
    """No span is in more than one cluster."""
    bridging: list[Pair] = field(default_factory=list)
    split: list[Pair] = field(default_factory=list)
    discourse_deixis: list[Pair] = field(default_factory=list)
    reasons: list[tuple[Span, str]] = field(default_factory=list)
    """Why the model linked a mention as it did, if it says."""

    @classmethod
    def of(cls, dialogue_id: str, coreference: Coreference) -> Self:
        answer = cls(dialogue_id, list(map(list, coreference.clusters)))
        for kind in PAIR_KINDS:
            pairs = ((link.anaphor.span, link.antecedent.span) for link in coreference.links(kind))
            answer.pairs(kind).extend(dict.fromkeys(pairs))
        return answer

    def pairs(self, kind: LinkKind) -> list[Pair]:
        return {"bridging": self.bridging, "split": self.split, "discourse_deixis": self.discourse_deixis}[
            kind
        ]

    def coreference(self, n_words: int) -> Coreference:
        """Converts the answer. It drops spans past the last word, which occur only if the corpus has since changed."""
        entity_of = {span: str(index) for index, cluster in enumerate(self.clusters) for span in cluster}
        mentions = {span: _mention(span) for span in sorted(entity_of) if span[1] < n_words}
        links = [
            Link(_mention(anaphor), _mention(antecedent), kind)
            for kind in PAIR_KINDS
            for anaphor, antecedent in self.pairs(kind)
            if max(anaphor[1], antecedent[1]) < n_words
        ]
        return Coreference(mentions.values(), links, {m.id: entity_of[span] for span, m in mentions.items()})


def span_id(span: Span) -> str:
    """Returns the id by which notes and URLs refer to a span that is not a mention of the corpus."""
    return f"{span[0]}-{span[1]}"


def span_with_id(text: str) -> Span | None:
    ends = SPAN_ID.fullmatch(text.strip())
    return (int(ends[1]), int(ends[2])) if ends else None


def _mention(span: Span) -> Mention:
    return Mention(span_id(span), list(range(span[0], span[1] + 1)), "")
