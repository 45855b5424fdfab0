"""Reads a file's bytes into one claim for each target that the file names."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from mdcr_explore import limits
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import normal_mention_id
from mdcr_explore.errors import FileError
from mdcr_explore.runs.boxes.claims import Claim, Content
from mdcr_explore.runs.boxes.coco import image_id
from mdcr_explore.runs.boxes.readers.answer_column import ignored_columns, settle_answer_column
from mdcr_explore.runs.boxes.readers.authors import authors_rows, is_authors_format
from mdcr_explore.runs.boxes.readers.cells import content_of, holds_one_box, raw_output
from mdcr_explore.runs.boxes.readers.fields import ANSWER_FIELDS, ID_FIELDS
from mdcr_explore.runs.boxes.readers.headings import BoxHeadings
from mdcr_explore.runs.boxes.reading.sense import is_null_box, mark_unclosed_reasoning
from mdcr_explore.runs.quoting import excerpt, storable
from mdcr_explore.runs.rows.headings import Headings
from mdcr_explore.runs.rows.opening import open_file
from mdcr_explore.runs.rows.row import Row, id_text, is_blank

TargetId = tuple[str, str]
_SUMMARY_ROWS = frozenset({"total", "totals", "sum", "mean", "average"})
_MARKABLE_AT_THE_END = re.compile(r"markable_\d++\Z", re.IGNORECASE)


@dataclass(slots=True)
class BoxesReading:
    """A file's claims, and the places of the rows that need a warning."""

    claims: list[Claim] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    log_only: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)
    repeated_boxes: list[str] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)
    """A ready-made warning for each column that looks like an answer but is not scored."""


def read_claims(
    file_name: str,
    content: bytes,
    targets: Iterable[TargetId],
    dialogue_named: Callable[[str], Dialogue],
    *,
    as_labels: bool = False,
    headings: BoxHeadings | None = None,
    log_only: Iterable[str] = (),
) -> BoxesReading:
    """Reads a file of boxes. `log_only` names the dialogues that the corpus has only as game logs."""
    headings = headings or BoxHeadings(file_name)
    rows, unmatched = _rows(headings, content, dialogue_named)
    if not rows and not unmatched:
        raise FileError(file_name, "it holds no predictions")
    if rows:
        settle_answer_column(headings, rows)
    reading = BoxesReading(left_out=unmatched, ignored_columns=ignored_columns(headings, rows))
    known = {(ids[0].lower(), normal_mention_id(ids[1])): ids for ids in targets}
    by_image = {str(image_id(*ids)): key for key, ids in known.items()}
    without_mentions = {dialogue_id.lower() for dialogue_id in log_only}
    groups: dict[TargetId, list[Row]] = {}
    spelled: dict[TargetId, TargetId] = {}
    for row in rows:
        if ids := _ids(file_name, row, by_image, reading):
            key = ids[0].lower(), ids[1]
            spelled.setdefault(key, known.get(key, ids))
            groups.setdefault(key, []).append(row)
            if key not in known:
                unscored = reading.log_only if key[0] in without_mentions else reading.unknown
                unscored.append(f"{row.place} ({excerpt(ids[0])} {excerpt(ids[1])})")
    if known.keys().isdisjoint(groups):
        why = ", whose dialogue has only a game log and no reference annotation"
        first = [*reading.unknown, *(place + why for place in reading.log_only), *reading.left_out][0]
        raise FileError(file_name, f"no row names a target of this workspace's corpus; the first is {first}")
    for key, group in groups.items():
        reading.claims.append(_claim(headings, spelled[key], group, as_labels, reading))
    mark_unclosed_reasoning(reading.claims)
    return reading


def _rows(
    headings: Headings, content: bytes, dialogue_named: Callable[[str], Dialogue]
) -> tuple[list[Row], list[str]]:
    opened = open_file(headings.file_name, content)
    if (
        len(opened.values) == 1
        and isinstance(whole := opened.values[0].value, dict)
        and is_authors_format(whole)
    ):
        return authors_rows(headings.file_name, whole, dialogue_named)
    return opened.rows(headings), []


def _ids(file_name: str, row: Row, by_image: dict[str, TargetId], reading: BoxesReading) -> TargetId | None:
    dialogue, mention, image, custom = (storable(id_text(row.cells.get(name))) for name in ID_FIELDS)
    if custom and not (dialogue and mention) and (not image or ("/" in custom and image not in by_image)):
        dialogue, mention, image = _split(file_name, row.place, custom)
    if max(map(len, (dialogue, mention, image))) > limits.NAME_CHARACTERS:
        cause = f"an id is longer than the limit of {limits.NAME_CHARACTERS} characters"
        raise FileError(file_name, f"{row.place}: {cause}")
    if dialogue and mention:
        return dialogue, normal_mention_id(_without_zero_fraction(mention))
    if image:
        if ids := by_image.get(_without_zero_fraction(image)):
            return ids
        reading.left_out.append(f"{row.place} (image_id {excerpt(image)})")
    elif dialogue.lower() in _SUMMARY_ROWS or all(is_blank(row.cells.get(name)) for name in ANSWER_FIELDS):
        reading.left_out.append(row.place)
    else:
        raise FileError(
            file_name, f"{row.place}: the row has no {'mention_id' if dialogue else 'dialogue_id'}"
        )
    return None


def _split(file_name: str, place: str, custom_id: str) -> tuple[str, str, str]:
    """Splits a batch request's `custom_id` into dialogue, mention and image ids. Some servers allow no slash in it."""
    if custom_id.isdigit():
        return "", "", custom_id
    if "/" in custom_id:
        dialogue, _, mention = custom_id.rpartition("/")
        return dialogue.strip(), mention.strip(), ""
    if mark := _MARKABLE_AT_THE_END.search(custom_id):
        return custom_id[: mark.start()].rstrip("|:#_- "), mark[0], ""
    raise FileError(file_name, f"{place}: the custom_id '{excerpt(custom_id)}' is not dialogue/mention")


def _without_zero_fraction(text: str) -> str:
    whole, mark, fraction = text.replace(",", ".").partition(".")
    return whole if mark and whole.isdigit() and not fraction.strip("0") else text


def _claim(
    headings: Headings, ids: TargetId, rows: list[Row], as_labels: bool, reading: BoxesReading
) -> Claim:
    file_name = headings.file_name
    where = f"{rows[0].place}: {excerpt(ids[0])} {excerpt(ids[1])}"
    is_per_box = all(holds_one_box(row.cells) for row in rows)
    for row in rows:
        if isinstance(boxes := row.cells.get("boxes"), list):
            _check_count(file_name, where, len(boxes))
    outputs = [raw_output(row.cells) for row in rows]
    if max(map(len, outputs)) > limits.OUTPUT_CHARACTERS:
        cause = f"has an output longer than the limit of {limits.OUTPUT_CHARACTERS:,} characters"
        raise FileError(file_name, f"{where} {cause}")
    contents = [content_of(row, as_labels=as_labels, trusts_score="score" in headings.chosen) for row in rows]
    if is_per_box and all(content.numbers or content.fault for content in contents):
        content = _joined(rows, contents, reading)
    else:
        content = contents[0]
        for row, output, other in zip(rows[1:], outputs[1:], contents[1:], strict=True):
            if repr(other) != repr(content) or (content.fault and output != outputs[0]):
                cause = f"has another answer at {row.place}; keep one of the two"
                raise FileError(file_name, f"{where} {cause}")
            reading.repeated.append(row.place)
    _check_count(file_name, where, max(len(content.numbers), len(content.labels)))
    return Claim(*ids, content, "\n".join(dict.fromkeys(outputs)), rows[0].place)


def _check_count(file_name: str, where: str, boxes: int) -> None:
    if boxes > limits.BOXES_PER_TARGET:
        raise FileError(file_name, f"{where} has {boxes:,} boxes; the limit is {limits.BOXES_PER_TARGET:,}")


def _joined(rows: list[Row], contents: list[Content], reading: BoxesReading) -> Content:
    if faulty := next((content for content in contents if content.fault), None):
        return faulty
    if len({content.syntax for content in contents}) > 1:
        return Content(fault="its rows write their boxes in different ways")
    seen = set()
    for row, content in zip(rows, contents, strict=True):
        if (stated := repr(content)) in seen and not all(map(is_null_box, content.numbers)):
            reading.repeated_boxes.append(row.place)
        seen.add(stated)
    scores = [score for content in contents for score in content.scores or []]
    numbers = [box for content in contents for box in content.numbers]
    return replace(contents[0], numbers=numbers, scores=scores or None)
