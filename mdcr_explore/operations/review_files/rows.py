"""Reads the rows of a review file, without checking them against the corpus."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from mdcr_explore import limits
from mdcr_explore.corpus.decisions import Antecedent, Decision
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.drift import Seen, seen_now
from mdcr_explore.corpus.mention import normal_mention_id
from mdcr_explore.corpus.sources.mmax.gold import LABEL
from mdcr_explore.errors import ColumnsError, FileError, MdcrError
from mdcr_explore.operations.review_files.text_cells import from_cell
from mdcr_explore.runs.literals import literal_in
from mdcr_explore.runs.quoting import excerpt, storable
from mdcr_explore.runs.rows.headings import Headings, Vocabulary
from mdcr_explore.runs.rows.opening import open_file
from mdcr_explore.runs.rows.row import Row, id_text, is_blank
from mdcr_explore.store.names import checked_name

FIELDS = {
    "dialogue_id": "dialogid dialogue dialog",
    "mention_id": "markableid mention markable",
    "utterance_id": "",
    "text": "",
    "reading": "",
    "blocks": "block labels blockids",
    "exclude": "excluded",
    "links": "",
    "reason": "",
    "origin": "",
    "skipped": "",
    "codes": "code",
    "seen": "",
}
"""The fields in the order in which they are exported, each with its other accepted headings."""

_CONTENT = ("blocks", "exclude", "links", "reason", "skipped", "codes")
_FREE_TEXT = ("text", "reason", "origin", "codes")
_TRUTHS = {
    **dict.fromkeys(("true", "t", "yes", "y", "x", "1", "1.0", "wahr", "vrai", "verdadero", "vero"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0", "0.0", "falsch", "faux", "falso"), False),
}
_TIME = re.compile(r"\d:\d\d")
_ONE_LABEL = re.compile(rf"\s*{LABEL}\s*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class SenderSaw:
    """`Seen` as a file holds it. `chosen` is keyed by label or id, so it stays valid if the row's blocks are edited."""

    text: str
    positions: tuple[int, ...]
    labels: tuple[str, ...]
    links: tuple[Antecedent, ...]
    chosen: dict[str, str]

    @classmethod
    def of(cls, decision: Decision, seen: Seen) -> "SenderSaw":
        chosen = dict(zip(_choices(decision), seen.chosen, strict=False))
        return cls(seen.text, seen.positions, seen.labels, seen.links, chosen)

    def seen(self, dialogue: Dialogue, decision: Decision) -> Seen:
        here = zip(_choices(decision), seen_now(dialogue, decision).chosen, strict=True)
        chosen = tuple(self.chosen.get(name, meaning) for name, meaning in here)
        return Seen(self.text, self.positions, self.labels, self.links, chosen)


def _choices(decision: Decision) -> list[str]:
    return [*(decision.blocks or ()), *(link.mention_id for link in decision.links or ())]


@dataclass(frozen=True, slots=True)
class ReviewRow:
    decision: Decision
    """It has only its ids if the row holds nothing but codes."""
    utterance_id: str
    codes: list[str]
    text: str
    saw: SenderSaw | None


def is_empty(decision: Decision) -> bool:
    return replace(decision, origin="") == Decision(*decision.key)


class _ReviewHeadings(Headings):
    vocabulary = Vocabulary(
        FIELDS,
        expected="dialogue_id, mention_id, and blocks, exclude, links or codes",
        too_many_rows="has more than {limit:,} rows",
        ids=("dialogue_id", "mention_id", "utterance_id"),
        free_text=("blocks", "reason", "codes"),
    )

    def has_ids(self, fields: Collection[str | None]) -> bool:
        return "dialogue_id" in fields and ("mention_id" in fields or "utterance_id" in fields)

    def may_be_answer(self, spelling: str) -> bool:
        return False


def read_rows(file_name: str, content: bytes) -> list[Row]:
    """Raises `FileError` for a file that cannot be split into rows. `parsed` finds the faults of each row."""
    headings, opened = _ReviewHeadings(file_name), open_file(file_name, content)
    try:
        rows = [row for row in opened.rows(headings) if row.cells or opened.values]
        if rows and not any(headings.has_ids(row.cells) and row.cells.keys() & _CONTENT for row in rows):
            raise headings.refusal(f"the rows need {headings.vocabulary.expected}")
    except ColumnsError as error:
        raise FileError(file_name, error.cause) from error
    if not opened.values:
        for row in rows:
            row.cells |= {name: from_cell(_text(row.cells[name])) for name in _FREE_TEXT if name in row.cells}
    return rows


def parsed(row: Row) -> ReviewRow:
    cells = row.cells
    dialogue_id, mention_id, utterance_id = (id_text(cells.get(n)) for n in _ReviewHeadings.vocabulary.ids)
    if not dialogue_id or not (mention_id or utterance_id):
        raise MdcrError("The row needs a dialogue_id and a mention_id.")
    _check_not_split(cells.get("blocks"), cells.get("reason"))
    decision = Decision(
        storable(dialogue_id),
        normal_mention_id(storable(mention_id)),
        _reading(cells.get("reading")),
        _blocks(cells.get("blocks")),
        _truth("exclude", cells.get("exclude")),
        _links(cells.get("links")),
        _text(cells.get("reason")).strip(),
        _text(cells.get("origin")),
        _truth("skipped", cells.get("skipped")),
    )
    codes = _codes(cells.get("codes"))
    if is_empty(decision) and not codes:
        raise MdcrError(
            "The row has no blocks, exclude, links or codes. For a mention of no block, write []."
        )
    if not mention_id and not is_empty(decision):
        raise MdcrError("An utterance can only have codes. For anything else, give a mention_id.")
    text = "" if is_blank(cells.get("text")) else _text(cells["text"])
    return ReviewRow(
        decision, "" if mention_id else storable(utterance_id), codes, text, _saw(cells.get("seen"))
    )


def _text(cell: object) -> str:
    return "" if cell is None else storable(str(cell))


def _check_not_split(blocks: object, reason: object) -> None:
    """Catches `a0,a3` written without quotes in a CSV file, which puts a3 in the next column."""
    if not (isinstance(blocks, str) and isinstance(reason, str) and _ONE_LABEL.fullmatch(blocks)):
        return
    if _ONE_LABEL.fullmatch(re.split("[,;]", reason)[0]):
        raise MdcrError(
            f"The reason '{excerpt(reason)}' starts like more blocks. "
            f'Put the blocks in quotes, as "a0,a3", or write a single one as ["{blocks.strip()}"].'
        )


def _reading(cell: object) -> int:
    text = id_text(cell) or _text(cell).strip() or "1"
    with suppress(ValueError):
        if (number := float(text)) in (1, 2):
            return int(number)
    raise MdcrError(f"A reading is 1 or 2, not '{excerpt(text)}'.")


def _truth(field: str, cell: object) -> bool:
    if (truth := _TRUTHS.get(id_text(cell).lower() or "false")) is None:
        raise MdcrError(f"{field} is true or false, not '{excerpt(str(cell))}'.")
    return truth


def _listed(field: str, cell: object, separators: str) -> list[object] | None:
    if is_blank(cell):
        return None
    if isinstance(cell, str) and not cell.lstrip().startswith(("[", "{")):
        return [part.strip() for part in re.split(f"[{separators}]", cell) if part.strip()]
    value = literal_in(cell) if isinstance(cell, str) else cell
    if value is None:
        raise MdcrError(f"{field} starts like a JSON list, but is none: {excerpt(str(cell))}")
    return value if isinstance(value, list) else [value]


def _blocks(cell: object) -> tuple[str, ...] | None:
    if str(cell).strip().lower() == "none" and cell is not None:
        raise MdcrError("For no block, write []. To leave the blocks undecided, leave the cell empty.")
    if _TIME.search(str(cell)):
        raise MdcrError(
            f"The blocks '{excerpt(str(cell))}' are a time, which is what a spreadsheet makes of a label "
            'such as 1a or 2p. Write it as ["1a"].'
        )
    labels = _listed("blocks", cell, r",;|\s")
    if labels is None:
        return None
    if not all(isinstance(label, str | int) for label in labels):
        raise MdcrError(f"blocks is a list of labels such as a0,a3, not {excerpt(str(cell))}.")
    return tuple(storable(id_text(label)).lower() for label in labels)


def _codes(cell: object) -> list[str]:
    codes = _listed("codes", cell, ",;") or []
    if len(codes) > limits.LIST_ITEMS:
        raise MdcrError(f"A row can have at most {limits.LIST_ITEMS:,} codes.")
    return [checked_name(_text(code), "code") for code in codes]


def _links(cell: object) -> tuple[Antecedent, ...] | None:
    links = _listed("links", cell, r",;\s")
    return None if links is None else tuple(map(_link, links))


def _link(stated: object) -> Antecedent:
    """A bare id is an identity link."""
    parts = stated if isinstance(stated, dict) else {"mention_id": stated}
    mention_id, kind, relation = (storable(id_text(parts.get(n))) for n in ("mention_id", "kind", "relation"))
    if not mention_id or parts.keys() - {"mention_id", "kind", "relation"}:
        raise MdcrError(
            f"A link has a mention_id, and may have a kind and a relation: {excerpt(str(stated))}"
        )
    # `checked_decision` refuses an unknown kind.
    kind = kind.lower().replace(" ", "_") or "identity"
    return Antecedent(normal_mention_id(mention_id), kind, relation.lower() or None)  # type: ignore[arg-type]


def _saw(cell: object) -> SenderSaw | None:
    if is_blank(cell):
        return None
    try:
        return msgspec.json.decode(
            cell if isinstance(cell, str) else msgspec.json.encode(cell), type=SenderSaw, strict=False
        )
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise MdcrError(f"seen is not as `export review` wrote it, and may be left empty: {error}") from error
