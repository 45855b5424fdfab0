"""Chooses which mentions a LaTeX example brackets, and their indices."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from mdcr_explore.corpus.coreference import Link
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention, Span
from mdcr_explore.export.conll import stretches_of

# Mentions of the players and of "now" recur everywhere, and would bury the chains that an example is about.
_BACKGROUND = ("person", "time")
_RELATIONS = {"identity": "=", "split": "includes", "bridging": "bridges to", "discourse_deixis": "refers to"}


@dataclass(frozen=True, slots=True)
class Brackets:
    indices: dict[Span, str]
    """The subscript of each bracketed span. Any two spans are nested or apart."""
    notes: list[str]
    """The links of the mention in focus that a shared index does not show, as in "2 bridges to 1"."""


def brackets_of(dialogue: Dialogue, shown: Sequence[int], focus: Mention | None) -> Brackets:
    """`shown` holds the positions of the example's words."""
    if not dialogue.annotated:
        return Brackets({}, [])
    on_show, coreference = set(shown), dialogue.coreference
    words = {m.id: _trimmed(dialogue, [p for p in m.positions if p in on_show]) for m in dialogue.mentions}
    focus = focus if focus and words.get(focus.id) else None
    all_links = coreference.all_links_from(focus) if focus else []
    links = [link for link in all_links if words[link.antecedent.id]]
    chosen = _chosen(dialogue, [m for m in dialogue.mentions if words[m.id]], focus, links)

    numbers: dict[str, int] = {}
    for mention in sorted(chosen, key=lambda mention: (words[mention.id][0], -words[mention.id][-1])):
        if mention.refers or links or mention is not focus:
            numbers.setdefault(coreference.entity_of(mention).id, len(numbers) + 1)
    index_of = {mention.id: str(numbers.get(coreference.entity_of(mention).id, "")) for mention in chosen}

    labels: dict[Span, list[str]] = {}
    for mention in chosen:
        parts = list(_parts(words[mention.id], list(labels)))
        for number, part in enumerate(parts):
            letter = chr(ord("a") + number % 26) if len(parts) > 1 else ""
            labels.setdefault(part, []).append(index_of[mention.id] + letter)
    indices = {
        span: ",".join(sorted(set(filter(None, names)), key=lambda name: (len(name), name)))
        for span, names in labels.items()
    }
    return Brackets(indices, list(_notes(all_links, index_of)))


def _chosen(
    dialogue: Dialogue, visible: list[Mention], focus: Mention | None, links: list[Link]
) -> list[Mention]:
    """Chooses the mentions to bracket.

    They are the focus, its antecedents, the chains of both, and any chain that recurs. With no focus, targets are
    bracketed too.
    """
    entity = {mention.id: dialogue.coreference.entity_of(mention).id for mention in visible}
    central = [focus, *(link.antecedent for link in links)] if focus else []
    things = [mention for mention in visible if mention.refers and mention.category not in _BACKGROUND]
    recurrences = Counter(chain for chain, _ in {(entity[m.id], m.span) for m in things})
    central_chains = {entity[mention.id] for mention in central}
    chosen = [
        *central,
        *(mention for mention in visible if entity[mention.id] in central_chains),
        *(m for m in things if recurrences[entity[m.id]] > 1 or (m.is_target and not focus)),
    ]
    return list({mention.id: mention for mention in chosen}.values())


def _trimmed(dialogue: Dialogue, positions: list[int]) -> list[int]:
    """Drops any comma or full stop from the start and the end of the span."""
    wordy = [position for position in positions if dialogue.words[position] not in (",", ".")] or positions
    return [position for position in positions if wordy[0] <= position <= wordy[-1]]


def _parts(positions: list[int], taken: list[Span]) -> Iterator[Span]:
    """Cuts a mention where it has a gap, and where it would cross a bracket that is already there."""
    for first, last in stretches_of(positions):
        yield from _uncrossed(first, last, taken)


def _uncrossed(first: int, last: int, taken: list[Span]) -> Iterator[Span]:
    cuts = {end + 1 for start, end in taken if start < first <= end < last}
    cuts |= {start for start, end in taken if first < start <= last < end}
    for start, stop in pairwise(sorted({first, last + 1, *cuts})):
        yield start, stop - 1


def _notes(links: list[Link], index_of: dict[str, str]) -> Iterator[str]:
    """Words the links that indices cannot show. An antecedent outside the example has no index, and is left out."""
    antecedents: dict[tuple[int, str, str], set[str | None]] = {}
    for link in links:
        key = link.reading, link.kind, index_of[link.anaphor.id]
        antecedents.setdefault(key, set()).add(index_of.get(link.antecedent.id))
    for (reading, kind, own), others in sorted(antecedents.items()):
        if named := sorted((index for index in others if index and index != own), key=int):
            is_sum = kind == "split" and len(named) == len(others) > 1
            relation = f"= {' + '.join(named)}" if is_sum else f"{_RELATIONS[kind]} {' and '.join(named)}"
            yield f"{'On a second reading, ' * (reading > 1)}{own} {relation}."
