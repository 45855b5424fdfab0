"""Which of a file's columns holds which field: by the user's choice, else by its heading."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from mdcr_explore.errors import ColumnsError, MdcrError
from mdcr_explore.runs.boxes.claims import excerpt, storable
from mdcr_explore.runs.boxes.readers.row import ANSWER_FIELDS, ANSWER_FORMS, CONTEXT_FIELDS, ID_FIELDS, Row
from mdcr_explore.runs.boxes.reading.literals import literal_in

EXPECTED = "dialogue_id, mention_id and one of output, boxes, x1/y1/x2/y2 or blocks"
SECOND_CHOICES = ("prediction", "pred", "modeloutput", "filteredresps")
"""The spellings that are the output of a file with no other answer column, in order of preference."""
REPLY_PARTS = ("choices", "candidates", "result", "message")
"""A row may be a reply object itself, with ids added to it."""

_OTHER_NAMES = {
    "dialogue_id": "dialogue dialogid dialog",
    "mention_id": "markableid markable",
    "image_id": "",
    "custom_id": "",
    "output": "response",
    "boxes": "bboxes",
    "bbox": "box",
    "blocks": "blockids",
    "scores": "confidences",
    "score": "confidence",
    "x1": "xmin left",
    "y1": "ymin top",
    "x2": "xmax right",
    "y2": "ymax bottom",
    "x": "",
    "y": "",
    "width": "w",
    "height": "h",
    "finish_reason": "stopreason donereason incompletedetails",
    "error": "",
    "prompt": "input question",
}
FIELDS = tuple(_OTHER_NAMES)
_FIELD_OF = {
    spelling: name
    for name, others in _OTHER_NAMES.items()
    for spelling in [name.replace("_", ""), *others.split()]
}
# These count only in a row that has no other column for their field. The first one wins.
_LAST_RESORTS = {
    **{f"doc{spelling}": name for spelling, name in _FIELD_OF.items() if name in ID_FIELDS},
    "mention": "mention_id",
    "docmention": "mention_id",
    **dict.fromkeys(("conf", "prob", "probability", "confidencescore", "detscore", "predscore"), "score"),
    **dict.fromkeys(("confs", "probs", "probabilities", "predscores"), "scores"),
}
_LIKE_AN_ANSWER = re.compile(
    r"(?:pred|predicted|prediction|model|raw|generated|parsed)s?"
    r"(?:b?box(?:es)?|x1|xmin|answers?|outputs?|responses?|text|blocks|coords|xyxy)"
    r"|(?:model|b?box(?:es)?|x1)?pred(?:ict(?:ed|ion)?)?s?|outputs|responses|completion|generation|reply"
)
# These may as well head a phrase, a count or the steps towards an answer, so only their cells can tell.
_AT_TIMES_AN_ANSWER = re.compile(
    r"(?!gt|gold|true|ground|ref)\w*(?:answer|output|response)(?:text)?|text|content|generated|(?:raw)?resps"
)
_MOST_HEADINGS_KEPT = 500
_MOST_HEADINGS_SHOWN = 30


class Layout(NamedTuple):
    fields: dict[str, int]
    spare: dict[str, int]
    headings: dict[str, str]


@lru_cache(maxsize=1024)
def spelling_of(heading: str) -> str:
    return re.sub(r"[\W_]", "", re.sub(r"\((?:px|pixels)\)", "", heading.lower()))


def checked_choice(columns: Mapping[str, str]) -> dict[str, str]:
    """`--column`'s headings by field. An empty heading leaves the field out."""
    chosen = {}
    for name, heading in columns.items():
        if (known := _FIELD_OF.get(spelling_of(name))) is None:
            raise MdcrError(f"--column has no field '{excerpt(name)}'. Choose one of: {', '.join(FIELDS)}.")
        if known in chosen:
            raise MdcrError(f"--column names the field {known} twice.")
        chosen[known] = heading.strip()
    return chosen


class Headings:
    """The headings of one file, gathered as it is read."""

    def __init__(self, file_name: str, chosen: Mapping[str, str] | None = None) -> None:
        self.file_name = file_name
        self.chosen = checked_choice(chosen or {})
        self.seen: dict[str, None] = {}
        self._layouts: dict[tuple[str, ...], Layout] = {}
        answer = {name for name in self.chosen if name in ANSWER_FIELDS and self.chosen[name]}
        self.has_chosen_answer = bool(answer)
        kept = {name for form in ANSWER_FORMS if answer <= set(form) for name in form}
        self._left_out = {*self.chosen, *(ANSWER_FIELDS - kept)}
        if self._left_out & {"score", "scores"}:
            self._left_out |= {"score", "scores"}

    def name_a_target(self, headings: Collection[str]) -> bool:
        spellings = set(map(spelling_of, headings))
        if "doc" in headings and "filteredresps" in spellings:
            return True
        fields = {_FIELD_OF.get(spelling) or _LAST_RESORTS.get(spelling) for spelling in spellings}
        chosen = {
            name
            for name, path in self.chosen.items()
            if path and not spellings.isdisjoint(map(spelling_of, (path, path.partition(".")[0])))
        }
        return has_ids(fields | chosen)

    def layout(self, place: str, headings: Sequence[str]) -> Layout:
        if (key := tuple(headings)) not in self._layouts:
            self.note(headings)
            self._layouts[key] = self._laid_out(place, key)
        return self._layouts[key]

    def row(self, place: str, headings: Sequence[str], values: Sequence[object]) -> Row:
        return row_in(self.layout(place, headings), place, values)

    def row_under(self, header: Sequence[str], layout: Layout, place: str, cells: Sequence[object]) -> Row:
        """A table's row. If its columns lack a field, that may be inside a cell that was saved as text."""
        if has_ids(layout.fields) and all(name in layout.fields for name, at in self.chosen.items() if at):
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
        """With the keys of a harness's `doc`, and the chosen paths such as `resps.0`, as headings."""
        flat = dict(record)
        if isinstance(doc := _unsaved(record.get("doc")), dict):
            flat |= {f"doc.{key}": cell for key, cell in doc.items()}
        for path in self.chosen.values():
            if "." in path and path not in flat:
                flat |= _followed(record, path)
        return flat

    def note(self, headings: Iterable[str]) -> None:
        if len(self.seen) < _MOST_HEADINGS_KEPT:
            self.seen |= dict.fromkeys(storable(h.strip()) for h in headings if h.strip())

    def check_choice(self) -> None:
        """To be called once every row is read."""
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
            known = _FIELD_OF.get(spelling)
            if known is None or known in self._left_out:
                continue
            # A field's own name wins over its other names.
            if spelling != (own := known.replace("_", "")) and own in own_names:
                continue
            if known in fields and known not in CONTEXT_FIELDS:
                first, second = excerpt(headings[fields[known]]), excerpt(headings[at])
                raise self.refusal(f"{place}: '{first}' and '{second}' both mean {known}")
            fields.setdefault(known, at)
        for spelling, name in _LAST_RESORTS.items():
            if spelling in own_names and name not in self._left_out:
                fields.setdefault(name, spellings.index(spelling))
        spare = {
            headings[at].strip(): at
            for at, spelling in free.items()
            if not self.has_chosen_answer and at not in fields.values() and self._may_be_answer(spelling)
        }
        return Layout(fields, spare, {name: headings[at].strip() for name, at in fields.items()})

    def _may_be_answer(self, spelling: str) -> bool:
        name = _FIELD_OF.get(spelling)
        if name in ("output", "boxes", "bbox", "blocks"):
            return name not in self._left_out
        return spelling in (*SECOND_CHOICES, *REPLY_PARTS) or any(
            pattern.fullmatch(spelling) for pattern in (_LIKE_AN_ANSWER, _AT_TIMES_AN_ANSWER)
        )


def names_an_answer(heading: str) -> bool:
    """Whether a spare column's heading is enough to take it for an answer."""
    spelling = spelling_of(heading)
    return spelling in (*_FIELD_OF, *SECOND_CHOICES) or bool(_LIKE_AN_ANSWER.fullmatch(spelling))


def has_ids(fields: Collection[str | None]) -> bool:
    return (
        "image_id" in fields or "custom_id" in fields or ("dialogue_id" in fields and "mention_id" in fields)
    )


def row_in(layout: Layout, place: str, values: Sequence[object]) -> Row:
    """A short row has blank cells at its end."""
    cells, spare = (
        {name: values[at] if at < len(values) else "" for name, at in positions.items()}
        for positions in (layout.fields, layout.spare)
    )
    return Row(place, cells, spare, layout.headings)


def _unsaved(cell: object) -> object:
    return literal_in(cell) if isinstance(cell, str) else cell


def _followed(record: object, path: str) -> dict[str, object]:
    for step in path.split("."):
        record = _unsaved(record)
        if isinstance(record, dict) and step in record:
            record = record[step]
        elif isinstance(record, list) and step in map(str, range(len(record))):
            record = record[int(step)]
        else:
            return {}
    return {path: record}
