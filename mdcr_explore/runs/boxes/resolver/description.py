"""What a phrase says of its referent: colour, number, shape, position and age, and any landmark."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.runs.boxes.resolver import vocabulary as known
from mdcr_explore.runs.boxes.resolver.vocabulary import Words, colours_in

Kind = Literal["pointer", "block", "blocks", "shape", "stuff", "part"]
"""As in “this”, “the red one”, “those”, “the arch”, “the red” and “the top”."""


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words))


_RELATIONS = {
    "above": "on (the )?top of|ontop of|above|atop|over(?! t?here)",
    "below": "underneath|under|beneath|below",
    "left": "((to|on) the )?left of",
    "right": "((to|on) the )?right of",
    "near": "in front of|infront of",
    "far": "behind",
    "beside": "(next|adjacent|attached|connected|closest|closer|nearest|diagonal) to|touching|touches|beside"
    "|nearest|near|by|(coming |sticking |hanging )?(off|out)( of| from)?",
    "away": "((farthest|furthest|farther|further)( away)?|away) from",
    "between": "(in )?between",
    "except": "except( for)?",
    "on": "on",
    "part": "of|in|from|at|along",
}
"""How a landmark is brought in. The first that matches counts."""

_YOU = "(you|u|me)"
_SPOT = _any_of({*known.SIDES, *known.PLACES})
_OWN_SIDES = {
    "near": f"((closest|closer|nearest|nearer|next|close) to|nearest|near|towards?|facing|in front of) {_YOU}"
    "|on your side",
    "far": f"((farthest|furthest|farther|further)( away)?|away) from {_YOU}",
}
_POSITION = re.compile(
    rf"((in|up|down) )?(?P<by>on|to|at|from|in) ((the|your|my|each|either|both|one) )?((very|far) )?"
    rf"(?P<spots>(({_SPOT}|last) )+)((most|hand|side) )*(?=$|(?!({_any_of(COLOURS)})s? )(?P<next>\S+))"
)
_NOT_AFTER_POSITION = {*known.SHAPES, *known.BLOCK_NOUNS, "blocks", "ones", "bricks"}
_MODIFIERS = {
    *COLOURS, *known.SIDES, *known.PLACES, *known.ORDINALS, *known.NUMBERS, *known.RECENT, *known.FILLERS,
    *known.DETERMINERS, *known.POINTERS, *known.PLURALS, "to", "from", "of",
}  # fmt: skip
_COMPARATIVES = {
    "closest",
    "closer",
    "nearest",
    "nearer",
    "near",
    "farthest",
    "furthest",
    "farther",
    "further",
}
_GOES_ON = re.compile(
    rf"(of|from|in|on|at|under|underneath|beneath|below|above|behind|between|touching|next|{_any_of(_COMPARATIVES)}"
    rf"|(that |which )?(you|u|we) (just|placed|put|added|made|built)|(that|which) (is|are|s)|to your) "
)
_MOVES = {
    "put",
    "place",
    "move",
    "shift",
    "add",
    "build",
    "stack",
    "make",
    "extend",
    "connect",
    "do",
    "repeat",
}


class Landmark(NamedTuple):
    relation: str
    start: int
    end: int
    """Its words, as a slice of the line."""


@dataclass(slots=True)
class Description:
    kind: Kind
    colours: frozenset[str]
    count: int | None = None
    """Of the blocks, or of the shapes if there are several."""
    shape: str | None = None
    size: tuple[int, ...] = ()
    """As in “the 2x3”, smallest first."""
    noun: str | None = None
    """What it is called, unless that is only “block” or the like."""
    ordinal: int | None = None
    counted_from: str | None = None
    """The side that the ordinal starts at, or `last`."""
    sides: set[str] = field(default_factory=set)
    places: set[str] = field(default_factory=set)
    landmark: Landmark | None = None
    is_definite: bool = False
    is_demonstrative: bool = False
    is_recent: bool = False
    is_other: bool = False
    is_elliptical: bool = False
    """As “the left one”, which need be no block."""

    @property
    def is_located(self) -> bool:
        return bool(self.sides or self.places or self.ordinal)

    @property
    def is_plain(self) -> bool:
        """Whether nothing in the words steers away from the latest work."""
        return not (self.is_located or self.landmark or self.is_other)


@lru_cache(4096)
def describe(line: Words, start: int, end: int) -> Description:
    """Reads a slice of a line, and a restriction that follows it, as in “[the second block] from the left”."""
    words, positions = _normalise(line, start, end)
    while len(words) > 1 and words[0] in known.PREPOSITIONS:
        words, positions = words[1:], positions[1:]
    owner = None
    if "s" in words[1:-1] and words[words.index("s") - 1] not in known.POINTERS:
        split = words.index("s") + 1
        owner = Landmark("part", positions[0], positions[split - 1])
        words, positions = ("the", *words[split:]), positions[split - 1 :]
    head_length = _head_length(words)
    said = _read_head(tuple(word for word in words[:head_length] if word not in known.STOPS and word != "s"))
    rest, rest_positions = words[head_length:], positions[head_length:]
    following, following_positions = _normalise(line, end, len(line))
    is_moved = start > 0 and line[start - 1] in _MOVES and following[:1] not in (("of",), ("you",))
    if said.kind != "pointer" and not is_moved and _GOES_ON.match(" ".join(following) + " "):
        rest, rest_positions = rest + following, rest_positions + following_positions
    _read_restrictions(said, rest, rest_positions)
    said.landmark = owner or said.landmark
    if said.sides > {"far"} and {"back", "backmost", "rear"}.isdisjoint(words + rest):
        # “The far left” and “the furthest right” are no further away.
        said.sides.remove("far")
    if said.kind in ("stuff", "block") and "each" in rest[:2] and not said.landmark:
        said.kind = "blocks"
    if said.ordinal and not said.counted_from and len(said.sides) == 1:
        said.counted_from = said.sides.pop()
    if said.kind == "part" and not said.landmark and "of" not in rest and said.colours:
        said.kind = "block"
    return said


def _normalise(line: Words, start: int, end: int) -> tuple[Words, tuple[int, ...]]:
    """The words in their usual spelling, and where each stands in the line."""
    found = [
        (known.respell(word), position)
        for position in range(start, end)
        for word in re.findall(r"[a-z0-9]+|[,.;:?!()]", line[position].replace("+", " plus "))
    ]
    return tuple(word for word, _ in found), tuple(position for _, position in found)


def _head_length(words: Words) -> int:
    """Up to the first preposition or clause. “Each of”, “row of three” and “second to last” go on."""
    for index, word in enumerate(words[1:], 1):
        before, after = words[index - 1], words[index + 1 : index + 2]
        if word == "of":
            is_material = known.DETERMINERS.isdisjoint(after) and before.removesuffix("s") in known.SHAPES
            if is_material or before in known.PLURALS or before in known.NUMBERS or words[:index] == ("one",):
                continue
        if word in ("to", "from") and before in known.ORDINALS and after not in (("the",), ("your",)):
            continue
        if word == "by" and before in known.NUMBERS:
            continue
        has_noun = not _MODIFIERS.issuperset(words[:index]) or before in COLOURS
        compares = word in _COMPARATIVES and has_noun
        opens_clause = word in known.CLAUSE_OPENERS and before != "of" and (word != "u" or has_noun)
        if word in known.PREPOSITIONS or opens_clause or compares or (word in known.STOPS and has_noun):
            return index
    return len(words)


def _read_head(head: Words) -> Description:
    text = " ".join(head)
    size = re.search(r"\b(\d{1,2}) ?(?:x|by) ?(\d{1,2})\b", text)
    if size:
        head = tuple(text.replace(size[0], "").split())
    # In “the row of red blocks” the noun is “row”.
    first_of = head.index("of") if "of" in head else 0
    named = head[:first_of] if first_of and head[first_of - 1].removesuffix("s") in known.SHAPES else head
    count = next((known.NUMBERS[word] for word in head if word in known.NUMBERS), None)
    stems = [word.removesuffix("s") for word in named]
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
        is_other=not {"other", "others", "opposite"}.isdisjoint(head),
    )
    _add_spots(said, head)
    if said.ordinal and said.is_recent and said.ordinal > 1:
        said.counted_from, said.is_recent = "last", False
    if "out" in head and "far" in said.sides:
        said.sides.remove("far")
        said.places.add("end")
    return said


def _add_spots(said: Description, words: Words) -> None:
    said.sides |= {known.SIDES[word] for word in words if word in known.SIDES}
    said.places |= {known.PLACES[word] for word in words if word in known.PLACES}


def _kind(head: Words, count: int | None, shape: str | None) -> Kind:
    if known.POINTERS.issuperset(head):
        return "pointer" if not shape else "shape"
    noun = head[-1]
    if head[:2] == ("one", "of") or (noun in known.BLOCK_NOUNS and not count and head[0] != "each"):
        return "block"
    is_plural = noun.endswith("s") and not noun.endswith(("ss", "plus", "this")) and len(noun) > 2
    if is_plural or not known.PLURALS.isdisjoint(head) or (count and not shape):
        return "blocks"
    if noun in known.PART_NOUNS:
        return "part"
    if shape or noun not in _MODIFIERS:
        return "block" if not shape and not known.BLOCK_NOUNS.isdisjoint(head) else "shape"
    if any(word in known.ORDINALS or word.endswith(("most", "est")) or word == "last" for word in head):
        return "block"
    return "part" if any(word in known.SIDES or word in known.PLACES for word in head) else "stuff"


def _read_restrictions(said: Description, words: Words, positions: tuple[int, ...]) -> None:
    """Takes positions such as “on the left” until a landmark, which gets the rest of the clause."""
    index, is_clause = 0, False
    while index < len(words) and words[index] not in known.STOPS and words[index] != "and":
        text = " ".join(words[index:]) + " "
        own = next(((s, m) for s, p in _OWN_SIDES.items() if (m := re.match(f"({p}) ", text))), None)
        position = _POSITION.match(text)
        relation = next(((r, m) for r, p in _RELATIONS.items() if (m := re.match(f"({p}) ", text))), None)
        if position and position["next"] == "of" and relation and relation[0] not in ("on", "part"):
            position = None
        is_start = position and said.ordinal and not said.counted_from and position["by"] in ("from", "to")
        if own:
            said.sides.add(own[0])
            index += own[1][0].count(" ")
        elif position and (is_start or (position["next"] or "").removesuffix("s") not in _NOT_AFTER_POSITION):
            spots = tuple(position["spots"].split())
            if is_start:
                said.counted_from = known.SIDES.get(spots[0], "last" if spots[0] == "last" else "end")
            else:
                _add_spots(said, spots)
            index += position[0].count(" ")
        elif relation and not is_clause:
            start = index + relation[1][0].count(" ")
            end = next((i for i in range(start, len(words)) if words[i] in known.STOPS), len(words))
            if start < end and words[start] not in ("you", "u", "me", "a", "an"):
                said.landmark = Landmark(relation[0], positions[start], positions[end - 1] + 1)
            return
        else:
            word = words[index]
            said.is_recent |= word in known.RECENT
            if word == "first" and not said.ordinal:
                said.ordinal = 1
            if word in _COMPARATIVES:
                said.sides.add(known.SIDES[word])
            # What follows a new order, as in “on [the red block] put one above it”, is no restriction.
            if word in _MOVES and not is_clause:
                return
            is_clause |= word in ("you", "u", "i", "we")
            index += 1
