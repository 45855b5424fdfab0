"""Rows of a table, one by one or as columns."""

from collections.abc import Mapping, Sequence
from operator import itemgetter

import msgspec

Record = Mapping[str, object]
"""A row of a table, by column name."""
Columns = Mapping[str, Sequence[object]]
"""Some rows of a table, as the values of each column."""


def columns_of(table: str, records: Sequence[Record]) -> Columns:
    """Transposes records into columns. Needs at least one, and raises `ValueError` if their keys differ."""
    names = records[0].keys()
    if stray := next((record for record in records if record.keys() != names), None):
        raise ValueError(f"two rows for the table {table} differ in {sorted(stray.keys() ^ names)}")
    return {name: list(map(itemgetter(name), records)) for name in names}


def json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()
