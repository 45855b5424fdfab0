"""What a mention's words say of its referent: colour, number, shape, position and age."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.runs.boxes.resolver.situation import Words

Kind = Literal["pointer", "block", "blocks", "shape", "stuff"]
"""As in “this”, “the red one”, “those”, “the arch” and “the red”."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _table(**words_by_meaning: str) -> dict[str, str]:
    return {word: meaning for meaning, words in words_by_meaning.items() for word in words.split()}


_NUMBERS = {
    **{str(number): number for number in range(2, 21)},
    **dict(zip(("two", "three", "four", "five", "six", "seven", "eight", "nine"), range(2, 10), strict=True)),
    **{"ten": 10, "both": 2, "pair": 2, "either": 2},
}
_ORDINALS = {"second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4, "fifth": 5, "5th": 5}
_SIDES = _table(
    top="top topmost upper uppermost highest higher tallest peak",
    bottom="bottom bottommost lower lowest base ground",
    left="left leftmost",
    right="right rightmost",
    near="closest nearest closer nearer front",
    far="farthest furthest far back farther further",
)
_PLACES = _table(
    middle="middle center centre central midpoint mid inner inside",
    end="end ends outer outermost outside corner corners tip tips",
)
_SHAPES = _table(
    upright="column tower pillar stack pole post leg stem vertical",
    line="row line bar beam edge diagonal horizontal arm",
    flat="square rectangle ring circle layer level platform wall plane floor loop base",
    whole="structure thing everything design figure whole entire",
)
_BLOCK_NOUNS = _set("block brick one cube box piece end corner tip midpoint")
_POINTERS = _set("this that it here there so its")
_PLURALS = _set("these those they them their each all both rest others")
_RECENT = _set("last just new latest recent recently previous placed put added")
_PREPOSITIONS = _set("of in on at from to with by under above below between next near behind over except")
_CLAUSE_OPENERS = _set("you i we that which")
_FUNCTION_WORDS = _set("the a an your my our other same very most more existing first and original")
_SPELLINGS = sorted({*COLOURS, *_SIDES, *_PLACES, "block", "blocks", "column", "second", "structure"})
_KNOWN = {*_NUMBERS, *_ORDINALS, *_SHAPES, *_POINTERS, *_PLURALS, *_RECENT, *_PREPOSITIONS, *_FUNCTION_WORDS}
_MODIFIERS = {*COLOURS, *_SIDES, *_PLACES, *_ORDINALS, *_RECENT, *_FUNCTION_WORDS, *_POINTERS}


@dataclass(frozen=True, slots=True)
class Description:
    kind: Kind
    colours: frozenset[str]
    count: int | None
    ordinal: int | None
    sides: frozenset[str]
    places: frozenset[str]
    shape: str | None
    is_recent: bool
    is_first: bool
    is_other: bool

    @property
    def is_plain(self) -> bool:
        """Whether nothing in the words steers away from the latest work."""
        return not (self.sides or self.places or self.ordinal or self.is_first or self.is_other)


def describe(mention: Words) -> Description:
    words = _normalise(mention)
    head = _head(words)
    # In a clause, “left” and “right” are seldom sides.
    located = words[: next((i for i, word in enumerate(words) if i and word in _CLAUSE_OPENERS), len(words))]
    count = next((_NUMBERS[word] for word in head if word in _NUMBERS), None)
    shape = next((_SHAPES[stem] for word in reversed(head) if (stem := word.rstrip("s")) in _SHAPES), None)
    kind = _kind(head, count, shape)
    return Description(
        kind=kind,
        colours=colours_in(head) or colours_in(words),
        count=None if shape else count,
        ordinal=next((_ORDINALS[word] for word in located if word in _ORDINALS), None),
        sides=frozenset(_SIDES[word] for word in located if word in _SIDES),
        places=frozenset(_PLACES[word] for word in located if word in _PLACES),
        shape=None if kind == "block" else shape,
        is_recent=not _RECENT.isdisjoint(words),
        is_first=not {"first", "1st", "original"}.isdisjoint(head),
        is_other="other" in head,
    )


def colours_in(words: Words) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in words).intersection(COLOURS)


def _normalise(mention: Words) -> Words:
    return tuple(map(_respell, re.findall(r"[a-z0-9]+", " ".join(mention))))


def _respell(word: str) -> str:
    """Chat is typed in haste."""
    if len(word) < 5 or word in _KNOWN or word.removesuffix("s") in _SPELLINGS:
        return word
    return next(iter(get_close_matches(word, _SPELLINGS, n=1, cutoff=0.82)), word)


def _head(words: Words) -> Words:
    """The words up to the first preposition or clause; “each of” and “second from” go on."""
    for index, word in enumerate(words[1:], 1):
        before = words[index - 1]
        goes_on = (before in _PLURALS or before in _NUMBERS) if word == "of" else before in _ORDINALS
        if (word in _PREPOSITIONS or word in _CLAUSE_OPENERS) and not goes_on:
            return words[:index]
    return words


def _kind(head: Words, count: int | None, shape: str | None) -> Kind:
    if _POINTERS.issuperset(head):
        return "pointer"
    noun = head[-1]
    if noun in _BLOCK_NOUNS and not count:
        return "block"
    is_plural = noun.endswith("s") and not noun.endswith("ss") and len(noun) > 2
    if is_plural or not _PLURALS.isdisjoint(head) or (count and not shape):
        return "blocks"
    if shape or noun not in _MODIFIERS:
        return "block" if not shape and not _BLOCK_NOUNS.isdisjoint(head) else "shape"
    singles_out = any(word in _SIDES or word in _PLACES or word in _ORDINALS for word in head)
    return "block" if singles_out and (len(head) > 2 or "the" not in head) else "stuff"
