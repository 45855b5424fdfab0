"""Keeps other people's text as text where Streamlit would read markup."""

import re
from collections.abc import Sequence

_PUNCTUATION = re.compile(r"[!-/:-@[-`{-~]")
# Streamlit finds emoji codes, icons and links after Markdown has removed the backslashes.
_SHORTCODE_OR_LINK = re.compile(r"(?<=:)(?=[\w/+-])|(?<=www)(?=\.)|(?<=@)(?=\w)|(?<=[-<])(?=[->])")
_WORD_JOINER = "\u2060"


def plain(text: str) -> str:
    """For anything that Streamlit renders as Markdown: messages, captions and labels."""
    return _PUNCTUATION.sub(r"\\\g<0>", _SHORTCODE_OR_LINK.sub(_WORD_JOINER, text)).replace("\n", "  \n")


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + ", …" * (len(names) > most)
