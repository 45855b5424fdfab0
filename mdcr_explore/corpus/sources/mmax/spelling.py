"""Attributes as MDC-R publishes them, however MMAX2 has spelt them in saving.

MMAX2 ignores letter case. It saves names, and the values of closed lists, as its scheme spells them
(`Reference`, `ObjectFull`), and older versions save them in lower case.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import starmap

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
    "comment",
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
    """In order of name. An attribute that MDC-R does not have is kept as it is.

    Raises `ValueError` if two spellings of one name have different values.
    """
    attributes: dict[str, str] = {}
    for name, value in filter(None, starmap(_published, stated)):
        earlier = attributes.get(name, "")
        if earlier and value and earlier != value:
            raise ValueError(f"it gives {name} twice, as '{earlier[:40]}' and as '{value[:40]}'")
        attributes[name] = value or earlier
    return dict(sorted(attributes.items()))


@lru_cache(maxsize=1024)
def _published(stated_name: str, stated_value: str) -> tuple[str, str] | None:
    """Cached, since most markables repeat the same few values."""
    if stated_value.lower() == _UNSET:
        return None
    name = _PUBLISHED_NAMES.get(stated_name.lower(), stated_name)
    return name, _published_value(name.removesuffix(_SECOND_READING), stated_value)


def _published_value(name: str, value: str) -> str:
    if name in _POINTERS:
        return _OWN_LEVEL.sub(r"\1", value.strip().lower())
    return value.strip().lower() if name in _CLOSED_LISTS else value
