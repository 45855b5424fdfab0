"""Simplifies what a user's function returns to the lists, dicts, strings and numbers of JSON."""

import json
import reprlib
from collections.abc import Iterator, KeysView, Mapping, ValuesView
from dataclasses import asdict, is_dataclass
from itertools import islice

from mdcr_explore import limits
from mdcr_explore.corpus.box import Box

_MOST_FROM_A_GENERATOR = 100_000


def plain_value(value: object, depth: int = 0) -> object:
    """Simplifies a value.

    A `Box` is kept, as its convention is known, and so is anything unknown, to be refused later.
    """
    if depth > limits.NESTING or isinstance(value, bytes | type):
        return value
    if hasattr(value, "columns") and hasattr(value, "to_dict"):
        value = value.to_dict("records")
    elif callable(convert := getattr(value, "tolist", None) or getattr(value, "model_dump", None)):
        value = convert()
    elif is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, str):
        return value
    if isinstance(value, Box):
        return Box._make(map(float, value))
    if isinstance(value, Mapping):
        return {str(key): plain_value(item, depth + 1) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    if isinstance(value, list | tuple | range | Iterator | KeysView | ValuesView):
        return [plain_value(item, depth + 1) for item in islice(value, _MOST_FROM_A_GENERATOR)]
    return value


def shown_value(value: object) -> str:
    """Formats a value as the run's raw output."""
    try:
        return "" if value is None else json.dumps(value, ensure_ascii=False)
    except (TypeError, ValueError):
        return reprlib.repr(value)
