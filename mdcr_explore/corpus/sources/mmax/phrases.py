"""Turns phrase markables into mentions, with their links, heads, gold blocks and chains."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from mdcr_explore.corpus.coreference import Coreference, Link, LinkKind
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.sources.mmax.files import Markable, Words, frame_of_image
from mdcr_explore.corpus.sources.mmax.gold import labels_in, parse_gold

POINTERS: dict[str, LinkKind] = {
    "single_phrase_antecedent": "identity",
    "multiple_phrase_antecedents": "split",
    "related_phrase": "bridging",
    "segment_antecedent": "discourse_deixis",
}
READING_SUFFIXES = {1: "", 2: "_2"}
_GOLD_ATTRIBUTES = ("object", "objectFull")
_PLACEHOLDER_CATEGORIES = {"person", "unmarked", None}

# `rewriting.py` adds these two attributes of our own, but only where a corrected file would be misread without them.
ANNOTATED = "annotated"
"""It is `no` on a placeholder that a coder gave blocks, and `yes` if a coder removed the only sign of annotation."""
GOLD_FRAME = "gold_frame"
"""It keeps a mention's frame when its blocks are removed, if that frame differs from its line's."""


class Phrases(NamedTuple):
    coreference: Coreference
    gold_frames: dict[str, int]
    """Maps a mention's id to the frame that its gold blocks name. Other mentions take the frame of their line."""

    @property
    def are_annotated(self) -> bool:
        """False for a dialogue that holds only the automatic placeholder mentions."""
        return any(map(shows_annotation, self.coreference.mentions))


def shows_annotation(mention: Mention) -> bool:
    stated = mention.attributes.get(ANNOTATED)
    has_published_gold = bool(mention.gold) and stated != "no"
    return stated == "yes" or has_published_gold or mention.category not in _PLACEHOLDER_CATEGORIES


def read_phrases(path: Path, markables: list[Markable], words: Words, problems: list[Problem]) -> Phrases:
    mentions = [mention_of(markable, words) for markable in markables]
    by_pointer = {mention.id.lower(): mention for mention in mentions}
    links, gold_frames = [], {}
    for mention in mentions:
        links += _links(mention, by_pointer, problems)
        mention.head = _head(mention, words, problems)
        with _reporting_bad_gold(path, mention, problems):
            mention.gold, frame = parse_gold(mention.attributes)
            if frame is None:
                frame = frame_of_image(f"_{mention.attributes.get(GOLD_FRAME)}.png")
            if frame is not None:
                gold_frames[mention.id] = frame
            problems += _conflict_of_slots(mention)
        with _reporting_bad_gold(path, mention, problems):
            mention.second_reading_labels = labels_in(mention.attributes.get("object2", ""))
    return Phrases(Coreference.from_links(mentions, links), gold_frames)


def mention_of(markable: Markable, words: Words) -> Mention:
    text = " ".join(words.texts[position] for position in markable.positions)
    mention = Mention(markable.id, markable.positions, text, markable.attributes)
    read_features(mention)
    return mention


def read_features(mention: Mention) -> None:
    """Sets the fields that follow from the mention's attributes alone."""
    attributes = mention.attributes
    mention.reference = attributes.get("reference")
    mention.non_referring_kind = attributes.get("non_ref_type")
    mention.category = attributes.get("category")
    mention.is_segment = attributes.get("mark_type") == "segment"
    mention.is_ambiguous = attributes.get("ambiguity") == "ambiguous"
    mention.is_marked_bridging = attributes.get("related_object") == "yes"


def features_of(mention: Mention) -> dict[str, str]:
    """Returns the annotators' attributes sorted by name, without MMAX2's own and the lists of gold blocks."""
    skipped = {"mmax_level", *(_GOLD_ATTRIBUTES if mention.gold else ())}
    return {
        name: value for name, value in sorted(mention.attributes.items()) if value and name not in skipped
    }


@contextmanager
def _reporting_bad_gold(path: Path, mention: Mention, problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        problems.append(Problem("bad_gold", f"{path}: {mention.id}: {error}", mention.id))


def _conflict_of_slots(mention: Mention) -> list[Problem]:
    """Reports `object` and `objectFull` that disagree, as they do when an annotator has corrected only `object`."""
    if not mention.attributes.get("objectFull", "").strip():
        return []
    listed = labels_in(mention.attributes.get("object", ""))
    if not listed or set(listed) == set(mention.gold_labels):
        return []
    message = (
        f"object of “{mention.text}” lists {', '.join(listed)}, but objectFull, which is the one used, "
        f"lists {', '.join(mention.gold_labels) or 'no blocks'}"
    )
    return [Problem("incomplete_gold", message, mention.id)]


def _links(mention: Mention, by_pointer: dict[str, Mention], problems: list[Problem]) -> list[Link]:
    links = []
    for reading, suffix in READING_SUFFIXES.items():
        for attribute, kind in POINTERS.items():
            value = mention.attributes.get(attribute + suffix)
            if not value:
                continue
            relation = mention.attributes.get("related_rel" + suffix) if kind == "bridging" else None
            for pointer in filter(None, (part.strip() for part in value.split(";"))):
                if antecedent := by_pointer.get(pointer):
                    links.append(Link(mention, antecedent, kind, relation, reading))
                else:
                    problem = "empty_pointer" if pointer == "empty" else "dangling_pointer"
                    fault = "is on another level than the mentions" if ":" in pointer else "is no mention"
                    message = f"{attribute}{suffix} of “{mention.text}” is '{pointer}', which {fault}"
                    problems.append(Problem(problem, message, mention.id))
    return links


def _head(mention: Mention, words: Words, problems: list[Problem]) -> list[int]:
    """Finds the head from `min_ids`, or else from `min_words`. A head outside the mention is reported and dropped."""
    head: list[int] = []
    if stated := mention.attributes.get("min_ids", "").strip():
        try:
            head = words.span(stated)
        except ValueError as error:
            message = f"the head of “{mention.text}” cannot be found: {error}"
        else:
            if set(head) <= set(mention.positions):
                return head
            text = " ".join(words.texts[position] for position in head)
            message = f"the head of “{mention.text}” is given as “{text}”, which lies outside it"
    elif stated := mention.attributes.get("min_words", "").strip():
        wanted = re.split(r"\s+|\.\.", stated.lower())
        if head := [p for p in mention.positions if words.texts[p].lower() in wanted][: len(wanted)]:
            return head
        message = f"the head of “{mention.text}” is given as “{stated}”, which is none of its words"
    else:
        return []
    problems.append(Problem("head_outside_span", message, mention.id, head))
    return []
