"""Works out which column of a file holds which field, from `--column` or else from the headings."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain, repeat
from typing import ClassVar, NamedTuple

from mdcr_explore.errors import ColumnsError, MdcrError
from mdcr_explore.runs.literals import literal_in
from mdcr_explore.runs.quoting import excerpt, storable
from mdcr_explore.runs.rows.row import Row

_MOST_HEADINGS_KEPT = 500
_MOST_HEADINGS_SHOWN = 30


class Layout(NamedTuple):
    """The column index of each field and of each spare column, and the file's own heading for each field."""

    fields: dict[str, int]
    spare: dict[str, int]
    headings: dict[str, str]


@lru_cache(maxsize=1024)
def spelling_of(heading: str) -> str:
    return re.sub(r"[\W_]", "", re.sub(r"\((?:px|pixels)\)", "", heading.lower()))


@dataclass(frozen=True)
class Vocabulary:
    """The fields of one task's rows."""

    other_names: Mapping[str, str]
    """Maps each field to its other spellings, separated by spaces."""
    expected: str
    """Describes the columns that a row needs, for error messages."""
    too_many_rows: str
    """The error message for too many rows with the same ids. It contains `{limit}`."""
    ids: tuple[str, ...]
    free_text: tuple[str, ...]
    """Fields that may contain an unquoted delimiter if they are in the last column."""
    last_resorts: Mapping[str, str] = field(default_factory=dict)
    """Spellings that count only in a row that has no other column for their field. The first one wins."""
    repeatable: Collection[str] = ()
    """Fields that several columns may match without an error. The first such column is read."""
    numeric: frozenset[str] = frozenset()

    @cached_property
    def field_of(self) -> dict[str, str]:
        return {
            spelling: name
            for name, others in self.other_names.items()
            for spelling in [name.replace("_", ""), *others.split()]
        }

    def checked_choice(self, columns: Mapping[str, str]) -> dict[str, str]:
        """Validates `--column`, and returns its headings by field. An empty heading leaves the field out."""
        chosen = {}
        for name, heading in columns.items():
            if (known := self.field_of.get(spelling_of(name))) is None:
                fields = ", ".join(self.other_names)
                raise MdcrError(f"--column has no field '{excerpt(name)}'. Choose one of: {fields}.")
            if known in chosen:
                raise MdcrError(f"--column names the field {known} twice.")
            chosen[known] = heading.strip()
        return chosen


class Headings(ABC):
    """The headings of one file, gathered as it is read."""

    vocabulary: ClassVar[Vocabulary]

    def __init__(self, file_name: str, chosen: Mapping[str, str] | None = None) -> None:
        self.file_name = file_name
        self.chosen = self.vocabulary.checked_choice(chosen or {})
        self.left_out = set(self.chosen)
        """The fields that are not looked for by their headings."""
        self.has_chosen_answer = False
        self.seen: dict[str, None] = {}
        self._layouts: dict[tuple[str, ...], Layout] = {}

    @abstractmethod
    def has_ids(self, fields: Collection[str | None]) -> bool:
        """Whether these fields say what a row is about."""

    @abstractmethod
    def may_be_answer(self, spelling: str) -> bool:
        """Whether a column that belongs to no field is worth keeping as a spare."""

    def names_an_answer(self, heading: str) -> bool:
        """Whether a spare column's heading alone shows that the column holds answers."""
        return False

    def are_a_header(self, headings: Collection[str]) -> bool:
        spellings = set(map(spelling_of, headings))
        fields = {self.vocabulary.field_of.get(s) or self.vocabulary.last_resorts.get(s) for s in spellings}
        chosen = {
            name
            for name, path in self.chosen.items()
            if path and not spellings.isdisjoint(map(spelling_of, (path, path.partition(".")[0])))
        }
        return self.has_ids(fields | chosen)

    def layout(self, place: str, headings: Sequence[str]) -> Layout:
        if (key := tuple(headings)) not in self._layouts:
            self.note(headings)
            self._layouts[key] = self._laid_out(place, key)
        return self._layouts[key]

    def row(self, place: str, headings: Sequence[str], values: Sequence[object]) -> Row:
        return row_in(self.layout(place, headings), place, values)

    def row_under(self, header: Sequence[str], layout: Layout, place: str, cells: Sequence[object]) -> Row:
        """Makes a table's row. If the columns lack ids or a chosen field, it also looks inside cells that hold JSON."""
        if self.has_ids(layout.fields) and all(
            name in layout.fields for name, at in self.chosen.items() if at
        ):
            return row_in(layout, place, cells)
        return self.row_from(place, dict(zip(map(str.strip, header), chain(cells, repeat("")), strict=False)))

    def row_from(self, place: str, record: Mapping[str, object]) -> Row:
        flat = self.flattened(record)
        row = self.row(place, list(flat), list(flat.values()))
        for heading, cell in record.items():
            if isinstance(cell, dict):
                self.note(f"{heading}.{key}" for key in cell if not str(key).isdigit())
        return row

    def flattened(self, record: Mapping[str, object]) -> dict[str, object]:
        """Adds the keys of a harness's `doc`, and chosen paths such as `resps.0`, to a record as headings."""
        flat = dict(record)
        if isinstance(doc := _parsed(record.get("doc")), dict):
            flat |= {f"doc.{key}": cell for key, cell in doc.items()}
        for path in self.chosen.values():
            if "." in path and path not in flat:
                flat |= _value_at(record, path)
        return flat

    def note(self, headings: Iterable[str]) -> None:
        """Remembers headings, to list them in error messages."""
        if len(self.seen) < _MOST_HEADINGS_KEPT:
            self.seen |= dict.fromkeys(storable(h.strip()) for h in headings if h.strip())

    def check_choice(self) -> None:
        """Refuses a file that lacks a column named by `--column`. Call it after reading every row."""
        found = {name for layout in self._layouts.values() for name in layout.fields}
        for name, heading in self.chosen.items():
            if heading and name not in found:
                raise self.refusal(f"it has no column '{excerpt(heading)}' for {name}")

    def refusal(self, cause: str) -> ColumnsError:
        shown = ", ".join(map(excerpt, list(self.seen)[:_MOST_HEADINGS_SHOWN])) or "none"
        more = ", and more" * (len(self.seen) > _MOST_HEADINGS_SHOWN)
        return ColumnsError(self.file_name, f"{cause}. Its headings are: {shown}{more}")

    def _laid_out(self, place: str, headings: Sequence[str]) -> Layout:
        spellings = list(map(spelling_of, headings))
        fields = {}
        for name, heading in self.chosen.items():
            exact = [at for at, each in enumerate(headings) if heading and each.strip() == heading]
            alike = [at for at, each in enumerate(spellings) if each and each == spelling_of(heading)]
            if len(exact or alike) > 1:
                raise self.refusal(f"{place}: several columns are called '{excerpt(heading)}'")
            if exact or alike:
                fields[name] = (exact or alike)[0]
        free = {at: spelling for at, spelling in enumerate(spellings) if at not in fields.values()}
        own_names = set(free.values())
        for at, spelling in free.items():
            known = self.vocabulary.field_of.get(spelling)
            if known is None or known in self.left_out:
                continue
            # A field's own name wins over its other names.
            if spelling != (own := known.replace("_", "")) and own in own_names:
                continue
            if known in fields and known not in self.vocabulary.repeatable:
                first, second = excerpt(headings[fields[known]]), excerpt(headings[at])
                raise self.refusal(f"{place}: '{first}' and '{second}' both mean {known}")
            fields.setdefault(known, at)
        for spelling, name in self.vocabulary.last_resorts.items():
            if spelling in own_names and name not in self.left_out:
                fields.setdefault(name, spellings.index(spelling))
        spare = {
            headings[at].strip(): at
            for at, spelling in free.items()
            if not self.has_chosen_answer and at not in fields.values() and self.may_be_answer(spelling)
        }
        return Layout(fields, spare, {name: headings[at].strip() for name, at in fields.items()})


def row_in(layout: Layout, place: str, values: Sequence[object]) -> Row:
    """Makes a row from values, treating any that are missing at the end as blank."""
    cells, spare = (
        {name: values[at] if at < len(values) else "" for name, at in positions.items()}
        for positions in (layout.fields, layout.spare)
    )
    return Row(place, cells, spare, layout.headings)


def _parsed(cell: object) -> object:
    return literal_in(cell) if isinstance(cell, str) else cell


def _value_at(record: object, path: str) -> dict[str, object]:
    for step in path.split("."):
        record = _parsed(record)
        if isinstance(record, dict) and step in record:
            record = record[step]
        elif isinstance(record, list) and step in map(str, range(len(record))):
            record = record[int(step)]
        else:
            return {}
    return {path: record}
