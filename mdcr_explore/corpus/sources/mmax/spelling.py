"""Converts between the spelling of attributes that MDC-R publishes and the one that MMAX2 saves.

MMAX2 ignores letter case. It saves names, and the values of closed lists, as its scheme spells them
(`Reference`, `ObjectFull`), and older versions save them in lower case.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, starmap

_CLOSED_LISTS = {
    "ambiguity",
    "category",
    "dialogueamr",
    "disagreement_type",
    "gender",
    "generic",
    "gram_fnc",
    "mark_type",
    "meta",
    "mmax_level",
    "non_ref_type",
    "number",
    "participant",
    "person",
    "phrase_antecedent",
    "ref_type",
    "reference",
    "related_object",
    "related_rel",
}
_POINTERS = {
    "multiple_phrase_antecedents",
    "related_phrase",
    "segment_antecedent",
    "single_phrase_antecedent",
}
_FREE_TEXT = {
    "annotated",
    "comment",
    "gold_frame",
    "id",
    "imageview",
    "min_ids",
    "min_words",
    "object",
    "object2",
    "objectFull",
    "order_id",
    "span",
    "world_state",
}
_SECOND_READING = "_2"
_PUBLISHED_NAMES = {
    (name + suffix).lower(): name + suffix
    for name in _CLOSED_LISTS | _POINTERS | _FREE_TEXT
    for suffix in ("", _SECOND_READING)
}
_OWN_LEVEL = re.compile(r"(^|;)\s*phrase:")
_UNSET = "_mmax default value_"
"""What older versions save for an attribute that was never set."""


def as_published(stated: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Respells attributes as MDC-R publishes them, and sorts them by name. Unknown ones are kept as they are.

    Raises `ValueError` if two spellings of one name have different values.
    """
    published = sorted(filter(None, starmap(_published, stated)))
    # If a name has two values, an empty one sorts first, so the other overwrites it.
    attributes = dict(published)
    if len(attributes) < len(published):
        for (name, earlier), (next_name, value) in pairwise(published):
            if name == next_name and earlier and earlier != value:
                raise ValueError(f"it gives {name} twice, as '{earlier[:40]}' and as '{value[:40]}'")
    return attributes


def published_name(stated_name: str) -> str:
    return _PUBLISHED_NAMES.get(stated_name.lower(), stated_name)


class Spelling:
    """Spells names and values as one file does. A name that the file lacks takes the case of its `reference`."""

    def __init__(self, stated: Iterable[tuple[str, str]]) -> None:
        self._names: dict[str, str] = {}
        self._values: dict[tuple[str, str], str] = {}
        self._pointer_prefix = ""
        for stated_name, stated_value in stated:
            name = published_name(stated_name)
            self._names.setdefault(name, stated_name)
            if (slot := name.removesuffix(_SECOND_READING)) in _CLOSED_LISTS and stated_value.isascii():
                self._values.setdefault((slot, stated_value.lower()), stated_value)
            elif slot in _POINTERS and _OWN_LEVEL.match(stated_value):
                self._pointer_prefix = "phrase:"

    def name(self, name: str) -> str:
        return self._names.get(name) or _in_the_case_of(self._names.get("reference", ""), name)

    def value(self, name: str, value: str) -> str:
        slot = name.removesuffix(_SECOND_READING)
        if slot in _POINTERS:
            return ";".join(self._pointer_prefix + pointer for pointer in value.split(";"))
        return self._values.get((slot, value), value)


def _in_the_case_of(example: str, name: str) -> str:
    if example.isupper():
        return name.upper()
    return name[0].upper() + name[1:] if example[:1].isupper() else name


@lru_cache(maxsize=16_384)
def _published(stated_name: str, stated_value: str) -> tuple[str, str] | None:
    """Cached, since most markables repeat the same few values."""
    if stated_value.lower() == _UNSET:
        return None
    name = published_name(stated_name)
    return name, _published_value(name.removesuffix(_SECOND_READING), stated_value)


def _published_value(name: str, value: str) -> str:
    if name in _POINTERS:
        return _OWN_LEVEL.sub(r"\1", value.strip().lower())
    return value.strip().lower() if name in _CLOSED_LISTS else value
