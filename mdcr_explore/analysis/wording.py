"""Tests a phrase for ordinals, left and right, and relations to another block. It uses word lists, not a parser."""

import re

_ORDINAL = re.compile(
    r"\b(first|second|third|(four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie)th|\d+(st|nd|rd|th))\b"
)
_LEFT_OR_RIGHT = re.compile(
    r"\b((left|right)(most|hand|ish|wards?)"
    # Neither "the one you just left", nor "right now" and "right above it".
    r"|(?<!\bjust )(?<!\byou )(?<!\bhave )left|left(?= (of|from)\b)"
    r"|right(?! (now|away|here|there|where|above|below|under|underneath|behind|beside|next|on|in|angles?)\b))\b"
)
_RELATION = re.compile(
    r"\b(above|below|under|underneath|beneath|behind|beside|between|atop|touching|opposite|in line with"
    r"|(next|adjacent|attached|connected|diagonal|diagonally|parallel|perpendicular|close|closer|closest) to"
    r"|near(er|est)?( to)?+|(diagonal|diagonally|far|farther|farthest|further|furthest|away|across) from"
    r"|(^|on )top of|(^|in )front of|(left|right) (of|from))"
    # A relation to a speaker or to the ground does not count.
    r" (?!(the )?(you|u|your|yourself|me|my|us|ground|floor|grid|boundary)\b)\w"
)


def has_ordinal(text: str) -> bool:
    return bool(_ORDINAL.search(text.lower()))


def has_left_or_right(text: str) -> bool:
    return bool(_LEFT_OR_RIGHT.search(text.lower()))


def has_relation(text: str) -> bool:
    """True for "the one below the red block", but not for "the one closest to you" or "the top of the tower"."""
    return bool(_RELATION.search(text.lower()))


def has_words(text: str, words: str) -> bool:
    """Whether the words stand whole in the text, in any letter case. No character has a special meaning."""
    wanted = re.escape(_evened(words))
    return bool(re.search(rf"(?:(?<!\w)|(?!\w)){wanted}(?:(?!\w)|(?<!\w))", _evened(text)))


def _evened(text: str) -> str:
    return " ".join(text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
