"""Mentions as the CoNLL formats mark them: with brackets, perhaps in several parts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.readers.conll import Token
from mdcr_explore.runs.links.readers.document import Report, StatedMention
from mdcr_explore.runs.quoting import excerpt

_BRACKET = re.compile(r"(\(?)([^()]*+)(\)?)")


class Bracket(NamedTuple):
    opens: bool
    content: str
    closes: bool


@dataclass(slots=True, eq=False)
class Markable:
    entity: str
    token: Token
    """The token at which the mention opens."""
    refers: bool
    name: str
    features: dict[str, str] = field(default_factory=dict)
    parts: list[Span] = field(default_factory=list)
    """Empty for a zero anaphor, which has no word."""

    def add_part(self, tokens: Sequence[Token], first: int, last: int) -> None:
        ends = [
            next((tokens[index].position for index in indexes if not tokens[index].is_empty_node), None)
            for indexes in (range(first, last + 1), range(last, first - 1, -1))
        ]
        if ends[0] is not None and ends[1] is not None:
            self.parts.append((ends[0], ends[1]))

    @property
    def stated(self) -> StatedMention:
        """The mention with one span from its first word to its last, even if it is discontinuous, as in gold."""
        span = self.parts[0][0], max(last for _, last in self.parts)
        return StatedMention(span, self.token.place, str(list(span)), variant=str(self.parts), name=self.name)


def brackets_in(report: Report, token: Token, cell: str) -> Iterator[Bracket]:
    for opening, content, closing in _BRACKET.findall("" if cell == "_" else cell):
        if opening or closing:
            yield Bracket(bool(opening), content, bool(closing))
        elif content.strip("@"):
            raise report.error(
                token.place, f"'{excerpt(content)}' has neither an opening nor a closing bracket"
            )


def features_in(text: str) -> dict[str, str]:
    return {name: value for name, _, value in (item.partition("=") for item in text.split("|")) if value}


def entities_of(report: Report, markables: Iterable[Markable]) -> dict[str, list[Markable]]:
    """Groups the mentions by entity in text order, leaving out zero anaphors."""
    entities: dict[str, list[Markable]] = {}
    for markable in markables:
        if markable.parts:
            entities.setdefault(markable.entity, []).append(markable)
        else:
            report.places["Mentions of empty nodes alone, left out"].append(markable.token.place)
    return entities


def clusters_of(report: Report, entities: dict[str, list[Markable]]) -> list[list[StatedMention]]:
    report.places["Mentions marked as segments or as non-referring, left out of the clusters as in gold"] += [
        markable.token.place for chain in entities.values() for markable in chain if not markable.refers
    ]
    return [[markable.stated for markable in chain if markable.refers] for chain in entities.values()]


def antecedent_among(chain: Sequence[Markable], anaphor: Markable) -> Markable:
    """Picks the mention that stands for an entity: its last referring one before the anaphor, or else the nearest."""
    line = anaphor.token.line
    return min(
        chain, key=lambda other: (not other.refers, other.token.line > line, abs(other.token.line - line))
    )


def plural_among(chain: Sequence[Markable], parts: Sequence[Markable]) -> Markable:
    """Picks the anaphor of split antecedents: the plural entity's first mention after all of its parts."""
    last = max(part.token.line for part in parts)
    return next((markable for markable in chain if markable.token.line > last), chain[0])


def note_loose_link(report: Report, token: Token) -> None:
    report.places["Links from or to a mention that the document does not have, left out"].append(token.place)
