"""Reads a phrase into a `Description`."""

import re
from functools import lru_cache

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.runs.boxes.resolver import vocabulary as known
from mdcr_explore.runs.boxes.resolver.description import Description, Kind, Landmark
from mdcr_explore.runs.boxes.resolver.restrictions import is_restriction, read_restrictions
from mdcr_explore.runs.boxes.resolver.vocabulary import Words, colours_in

_MODIFIERS = {
    *COLOURS, *known.SIDES, *known.PLACES, *known.ORDINALS, *known.NUMBERS, *known.RECENT, *known.FILLERS,
    *known.DETERMINERS, *known.POINTERS, *known.PLURALS, "to", "from", "of",
}  # fmt: skip


@lru_cache(4096)
def describe(line: Words, start: int, end: int) -> Description:
    """Parses a slice of a line, with any restriction that follows it, as in “[the second block] from the left”."""
    words, positions = _normalise(line, start, end)
    while len(words) > 1 and words[0] in known.PREPOSITIONS:
        words, positions = words[1:], positions[1:]
    owner = None
    if "'s" in words[1:-1] and words[words.index("'s") - 1] not in known.POINTERS:
        split = words.index("'s") + 1
        owner = Landmark("part", positions[0], positions[split - 1])
        words, positions = ("the", *words[split:]), positions[split - 1 :]
    head_length = _head_length(words)
    said = _read_head(tuple(word for word in words[:head_length] if word not in known.STOPS and word != "'s"))
    rest, rest_positions = words[head_length:], positions[head_length:]
    following, following_positions = _normalise(line, end, len(line))
    is_moved = start > 0 and line[start - 1] in known.ORDERS and following[:1] not in (("of",), ("you",))
    if said.kind != "pointer" and not is_moved and is_restriction(following):
        rest, rest_positions = rest + following, rest_positions + following_positions
    read_restrictions(said, rest, rest_positions)
    said.landmark = owner or said.landmark
    if said.sides > {"far"} and {"back", "backmost", "rear"}.isdisjoint(words + rest):
        # In “the far left” and “the furthest right”, “far” does not mean far from the Builder.
        said.sides.remove("far")
    if said.kind in ("stuff", "block", "part") and {"each", "both", "either"} & set(rest[:2]):
        said.kind = "blocks"
    said.sides -= {said.counted_from}
    if said.ordinal and not said.counted_from and len(said.sides) == 1:
        said.counted_from = said.sides.pop()
    if said.kind == "part" and not said.landmark and "of" not in rest and said.colours:
        said.kind = "block"
    return said


def _normalise(line: Words, start: int, end: int) -> tuple[Words, tuple[int, ...]]:
    """Returns the respelt words, and the position of each in the line."""
    found = [
        (known.respell(word), position)
        for position in range(start, end)
        for word in re.findall(r"(?<![a-z])'s\b|[a-z0-9]+|[,.;:?!()]", line[position].replace("+", " plus "))
    ]
    return tuple(word for word, _ in found), tuple(position for _, position in found)


def _head_length(words: Words) -> int:
    """Counts the words before the first preposition or clause. “Each of” and “second to last” do not end the head."""
    for index, word in enumerate(words[1:], 1):
        before, after = words[index - 1], words[index + 1 : index + 2]
        if word == "of":
            is_material = known.DETERMINERS.isdisjoint(after) and known.singular(before) in known.SHAPES
            if is_material or before in known.PLURALS or before in known.NUMBERS or words[:index] == ("one",):
                continue
        if word in ("to", "from") and before in known.ORDINALS and after not in (("the",), ("your",)):
            continue
        if (word == "by" and before in known.NUMBERS) or (word == "next" and after != ("to",)):
            continue
        has_noun = not _MODIFIERS.issuperset(words[:index]) or before in COLOURS
        compares = word in known.COMPARATIVES and has_noun
        opens_clause = word in known.CLAUSE_OPENERS and before != "of" and (word != "u" or has_noun)
        is_participle = word.endswith("ing") and known.singular(before) in known.BLOCK_NOUNS
        trails = has_noun and (word in known.STOPS or word in known.ADVERBS or is_participle)
        trails |= before in ("it", "them") or (word in known.ADVERBS and index > 1)
        trails |= word == "right" and has_noun and not known.PREPOSITIONS.isdisjoint(after)
        if word in known.PREPOSITIONS or opens_clause or compares or trails or word == "but":
            return index
    return len(words)


def _read_head(head: Words) -> Description:
    text = " ".join(head)
    size = re.search(r"\b(\d{1,2}) ?(?:x|by) ?(\d{1,2})\b", text)
    if size:
        head = tuple(text.replace(size[0], "").split())
    # In “the row of red blocks” the noun is “row”.
    first_of = head.index("of") if "of" in head else 0
    named = head[:first_of] if first_of and known.singular(head[first_of - 1]) in known.SHAPES else head
    count = next((known.NUMBERS[word] for word in head if word in known.NUMBERS), None)
    stems = [known.singular(word) for word in named]
    shape = next((known.SHAPES[stem] for stem in reversed(stems) if stem in known.SHAPES), None)
    shape = shape or ("flat" if size else None)
    kind = _kind(named, count, shape)
    generic = _MODIFIERS | known.BLOCK_NOUNS | known.PART_NOUNS | {"shape", "thing"}
    nouns = [stem for word, stem in zip(named, stems, strict=True) if generic.isdisjoint((word, stem))]
    is_counted_blocks = kind == "blocks" and bool(stems) and stems[-1] in known.BLOCK_NOUNS
    said = Description(
        kind=kind,
        colours=colours_in(head),
        count=None if kind == "block" else count,
        shape=None if kind == "block" or is_counted_blocks else shape,
        size=tuple(sorted(map(int, size.groups()))) if size else (),
        noun=nouns[-1] if nouns else None,
        ordinal=next((known.ORDINALS[word] for word in head if word in known.ORDINALS), None),
        is_definite=not known.DEFINITES.isdisjoint(head[:1]) or kind == "pointer" or text in known.PLURALS,
        is_demonstrative=not known.DEMONSTRATIVES.isdisjoint(head),
        is_recent=not known.RECENT.isdisjoint(head),
        is_elliptical=named[-1:] == ("one",),
        is_floating="floating" in head,
        is_corner="corner" in stems,
        is_other=not {"other", "others", "opposite"}.isdisjoint(head),
    )
    said.add_spots(head)
    if said.ordinal and said.is_recent and said.ordinal > 1:
        said.counted_from, said.is_recent = "last", False
    if "out" in head and "far" in said.sides:
        said.sides.remove("far")
        said.places.add("end")
    return said


def _kind(head: Words, count: int | None, shape: str | None) -> Kind:
    if known.POINTERS.issuperset(head):
        return "pointer" if not shape else "shape"
    noun = head[-1]
    is_one = noun in known.BLOCK_NOUNS or noun == "1"
    if head[:2] == ("one", "of") or (is_one and not count and head[0] != "each"):
        return "block"
    is_plural = known.singular(noun) != noun
    if is_plural or not known.PLURALS.isdisjoint(head) or (count and not shape):
        return "blocks"
    if noun in known.PART_NOUNS:
        return "part"
    if shape or noun not in _MODIFIERS:
        return "block" if not shape and not known.BLOCK_NOUNS.isdisjoint(head) else "shape"
    if any(
        word in known.ORDINALS or word.endswith(("most", "est")) or word in ("last", "single", "next")
        for word in head
    ):
        return "block"
    return "part" if any(word in known.SIDES or word in known.PLACES for word in head) else "stuff"
