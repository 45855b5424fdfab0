"""Reads from the words before a phrase what is to be done with its referent, such as to build on it or remove it."""

import re
from typing import NamedTuple

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.runs.boxes.resolver import vocabulary as known
from mdcr_explore.runs.boxes.resolver.vocabulary import Words

_ROLES = {
    "top": r"on the top of|(?<!the )top of|ontop of|above|atop|over|up from|(stack|up) .*on",
    "bottom": r"under|underneath|beneath|below|down from",
    "left": r"left of",
    "right": r"right of",
    "near": r"front of",
    "far": r"behind",
    "beside": r"(next|adjacent|attached|connected|closest|diagonal|diagonally) (to|from)|touching|beside|off( of)?"
    r"|sides? of",
    "removed": r"remove|delete|break|destroy|erase|rid of|(take|punch|knock|cut) (out|away|off)|move|shift",
    "whole": r"like|as|mirror|copy|repeat|rotate|flip|across( from)?|around|parallel (to|with)|done with|fill( in)?"
    r"|(ends?|top|bottom|middle|center|corners?|edges?|face|row|part) of",
    "spanned": r"between|connect|connecting|join|link|(each|both|either) of",
}
"""Patterns for the words just before the phrase. A side means that something is to be placed on that side."""
_ENDS_IN_RELATION_TO_BLOCKS = re.compile(
    rf"(?<!put )(?<!place )(?<!move )\b(the|that|those) (\w+ ){{0,3}}"
    rf"(blocks?|bricks?|ones?|two|({'|'.join(COLOURS)})s?) "
    r"((that|which) (is|are|'s) )?(directly |right |just )?((to|on|in) (the )?)?(\w+ )?\w+$"
)


class Setting(NamedTuple):
    role: str | None
    is_landmark: bool
    """Whether the phrase locates an existing block, as in “the block under [that]”, so that the side is occupied."""
    colours: frozenset[str]
    """The colours that were named last before the phrase."""
    speaks_of_shape: bool
    """Whether the line asks for a shape, as in “put a square on top of that”."""
    speaks_of_one: bool
    """Whether the line asks for a single block, as in “put one on top of that”."""


def setting_of(before: Words) -> Setting:
    words = tuple(map(known.respell, before))
    text = " ".join(words)
    role = next(
        (r for r, p in _ROLES.items() if re.search(rf"\b({p})( (all|each|both)( of)?)?$", text)), None
    )
    colours = next(filter(None, (known.colours_in((word,)) for word in reversed(words))), frozenset[str]())
    shapes = {known.SHAPES.get(word) for word in words} - {None, "upright", "slope"}
    speaks_of_shape = bool(shapes) or "same" in words
    speaks_of_one = not speaks_of_shape and not {"a", "an", "one", "1", "another"}.isdisjoint(words)
    return Setting(
        role, bool(_ENDS_IN_RELATION_TO_BLOCKS.search(text)), colours, speaks_of_shape, speaks_of_one
    )
