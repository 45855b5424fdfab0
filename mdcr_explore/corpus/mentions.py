"""Phrase markables as mentions: their links, heads, gold blocks and chains."""

import re
from pathlib import Path

from mdcr_explore.corpus.gold import listed_labels, parse_gold
from mdcr_explore.corpus.mmax import Markable, Words
from mdcr_explore.corpus.model import Line, Link, LinkKind, Mention, Problem

_POINTERS: dict[str, LinkKind] = {
    "single_phrase_antecedent": "identity",
    "multiple_phrase_antecedents": "split",
    "related_phrase": "bridging",
    "segment_antecedent": "discourse_deixis",
}
_READING_SUFFIXES = {1: "", 2: "_2"}
_PLACEHOLDER_CATEGORIES = {"person", "unmarked", None}


def read_mentions(
    path: Path, markables: list[Markable], words: Words, lines: list[Line], problems: list[Problem]
) -> list[Mention]:
    known_ids = {markable.id for markable in markables}
    frame_at = [line.frame for line in lines for _ in range(line.start, line.end)]
    mentions = []
    for markable in markables:
        text = " ".join(words.texts[position] for position in markable.positions)
        mention = Mention(markable.id, markable.positions, text, markable.attributes)
        mention.links = _links(mention, known_ids, problems)
        mention.head = _head(mention, words, problems)
        mention.second_reading_labels = listed_labels(mention.attributes.get("object2", ""))
        stated_frame = None
        try:
            mention.gold, stated_frame = parse_gold(mention.attributes)
        except ValueError as error:
            problems.append(Problem("bad_gold", f"{path}: {mention.id}: {error}", mention.id))
        mention.frame = frame_at[mention.positions[0]] if stated_frame is None else stated_frame
        mentions.append(mention)
    _join_chains(mentions)
    return mentions


def are_annotated(mentions: list[Mention]) -> bool:
    """False for a dialogue that holds only the automatic placeholder mentions."""
    return any(m.gold or m.attributes.get("category") not in _PLACEHOLDER_CATEGORIES for m in mentions)


def _links(mention: Mention, known_ids: set[str], problems: list[Problem]) -> list[Link]:
    links = []
    for reading, suffix in _READING_SUFFIXES.items():
        for attribute, kind in _POINTERS.items():
            value = mention.attributes.get(attribute + suffix)
            if not value:
                continue
            relation = mention.attributes.get("related_rel" + suffix) if kind == "bridging" else None
            for pointer in filter(None, (part.strip() for part in value.split(";"))):
                antecedent_id = pointer.rpartition(":")[2]
                if antecedent_id in known_ids:
                    links.append(Link(antecedent_id, kind, relation, reading))
                else:
                    problem = "empty_pointer" if pointer == "empty" else "dangling_pointer"
                    message = f"{attribute}{suffix} of “{mention.text}” is '{pointer}', which is no mention"
                    problems.append(Problem(problem, message, mention.id))
    return links


def _head(mention: Mention, words: Words, problems: list[Problem]) -> list[int]:
    """The head by `min_ids`, else by `min_words`; none where the stated head is not in the span."""
    if stated := mention.attributes.get("min_ids", "").strip():
        try:
            head = words.span(stated)
        except ValueError:
            head = []
        if head and set(head) <= set(mention.positions):
            return head
    elif stated := mention.attributes.get("min_words", "").strip():
        wanted = re.split(r"\s+|\.\.", stated.lower())
        if head := [p for p in mention.positions if words.texts[p].lower() in wanted][: len(wanted)]:
            return head
    else:
        return []
    message = f"the head '{stated}' is not within “{mention.text}”"
    problems.append(Problem("head_outside_span", message, mention.id))
    return []


def _join_chains(mentions: list[Mention]) -> None:
    """Names each chain after its first mention."""
    index_of = {mention.id: index for index, mention in enumerate(mentions)}
    parent = list(range(len(mentions)))

    def root(index: int) -> int:
        while parent[index] != index:
            parent[index] = parent[parent[index]]
            index = parent[index]
        return index

    for index, mention in enumerate(mentions):
        for link in mention.links:
            if link.kind == "identity" and link.reading == 1:
                earlier, later = sorted((root(index), root(index_of[link.antecedent_id])))
                parent[later] = earlier
    for index, mention in enumerate(mentions):
        mention.chain_id = mentions[root(index)].id
