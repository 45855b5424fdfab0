"""JSON Lines and JSON: a list of rows, that list under one key, or a table of columns.

`json` parses each row. The walk from row to row is ours, since no library gives the line of a list's item, or reads
all of JSON Lines, comments, code fences and trailing commas while it refuses a file that is cut short.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.files import nested_too_deeply
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.rows.headings import Headings
from mdcr_explore.runs.rows.row import Row
from mdcr_explore.runs.rows.row_list import RowList

_GAP = re.compile(r"(?:[\s,\ufeff\x1e]|(?:#|//|```)[^\n]*+)*+")
_STRING_OR_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[]}])')
_START = re.compile(r'\{\s*+["\'}]|\[\s*+(?:[][{"\d]|//|$)')


class Located(NamedTuple):
    place: str
    value: object


def looks_like_json(text: str) -> bool:
    return bool(_START.match(text, _past_gap(text, 0)))


def read_values(file_name: str, text: str) -> list[Located]:
    """Parses the file's values. A top-level list is taken apart, so that each item has its own line number."""
    if nested_too_deeply(text):
        raise FileError(file_name, f"brackets are nested deeper than the limit of {limits.NESTING}")
    text = text if "\n" in text else text.replace("\r", "\n")
    try:
        found = list(_values(file_name, text))
    except FileError:
        found = list(_values(file_name, _STRING_OR_TRAILING_COMMA.sub(lambda match: match[1] or " ", text)))
    share_lines = len({line for line, _ in found}) < len(found)
    return [
        Located(f"line {line}, row {number}" if share_lines else f"line {line}", value)
        for number, (line, value) in enumerate(found, 1)
    ]


def rows_of(headings: Headings, values: list[Located]) -> list[Row]:
    file_name = headings.file_name
    if len(values) == 1 and isinstance(whole := values[0].value, dict):
        inner = _unwrapped(headings, whole)
        if inner is not None:
            values = [Located(f"row {number}", value) for number, value in enumerate(inner, 1)]
    found = RowList(headings)
    for place, value in values:
        if not isinstance(value, dict):
            raise FileError(
                file_name, f"{place}: a row must be an object with {headings.vocabulary.expected}"
            )
        found.add(headings.row_from(place, value))
    return found.rows


def _past_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _values(file_name: str, text: str) -> Iterator[tuple[int, object]]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_conflicts, strict=False)
    position, counted, line, in_list = 0, 0, 1, False
    while (position := _past_gap(text, position)) < len(text):
        line, counted = line + text.count("\n", counted, position), position
        if text[position] == ("]" if in_list else "["):
            position, in_list = position + 1, not in_list
            continue
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            cause = f"{error.msg.removesuffix(' at').lower()} at line {error.lineno}, column {error.colno}"
            raise FileError(file_name, f"line {line}: not valid JSON: {cause}") from error
        except ValueError as error:
            raise FileError(file_name, f"line {line}: {str(error).partition(';')[0]}") from error
        yield line, value
        if not isinstance(value, dict):
            return  # It is no row, and `rows_of` will say so.
    if in_list:
        raise FileError(file_name, f"the list is not closed after line {line}: the file is cut short")


def _without_conflicts(pairs: list[tuple[str, object]]) -> dict[str, object]:
    record = dict(pairs)
    if len(record) < len(pairs):
        for key, value in pairs:
            if value != record[key]:
                raise ValueError(f"the key '{excerpt(key)}' has two values in one object")
    return record


def _unwrapped(headings: Headings, whole: dict[str, object]) -> list[object] | None:
    """Finds the list of rows inside a file that is a single object. Returns None if the object is itself a row."""

    def is_row(value: object) -> bool:
        return isinstance(value, dict) and headings.are_a_header(headings.flattened(value))

    if is_row(whole):
        return _transposed(headings, whole)
    if isinstance(names := whole.get("columns"), list) and isinstance(data := whole.get("data"), list):
        return [dict(zip(map(str, names), r, strict=False)) if isinstance(r, list) else r for r in data]
    if whole and all(map(is_row, whole.values())):
        return list(whole.values())
    objects = {key: v for key, v in whole.items() if isinstance(v, list) and v and isinstance(v[0], dict)}
    lists = {key: value for key, value in objects.items() if is_row(value[0])}
    if "annotations" in lists:
        return lists["annotations"]
    if len(lists) > 1:
        cause = f"it holds several lists of rows ({excerpt(', '.join(lists))}); keep one"
        raise FileError(headings.file_name, cause)
    # If no list has ids, the refusal should show the headings of the likeliest.
    return max((lists or objects).values(), key=len, default=None)


def _transposed(headings: Headings, whole: dict[str, object]) -> list[object] | None:
    """Turns an object of columns, which pandas writes by default, into rows. Returns None for any other object."""
    flat = headings.flattened(whole)
    layout = headings.layout("line 1", list(flat))
    ids = [
        flat[name] for at, name in enumerate(flat) if at in map(layout.fields.get, headings.vocabulary.ids)
    ]
    if not all(isinstance(cells, list | dict) for cells in ids):
        return None
    used = {*layout.fields.values(), *layout.spare.values()}
    columns: dict[str, dict[object, object]] = {}
    for at, (name, cells) in enumerate(flat.items()):
        if at in used and isinstance(cells, list | dict):
            columns[name] = dict(enumerate(cells)) if isinstance(cells, list) else cells
    keys = dict.fromkeys(key for cells in columns.values() for key in cells)
    return [{name: cells.get(key) for name, cells in columns.items()} for key in keys]
