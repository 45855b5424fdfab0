"""Checks a review file against the corpus and its coder's earlier decisions, and saves the good rows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext

from mdcr_explore.corpus.decisions import checked_decision
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.drift import seen_now
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.review import checked_code
from mdcr_explore.operations.review_files.conflicts import Offer, settle
from mdcr_explore.operations.review_files.report import ImportReport, RowReport
from mdcr_explore.operations.review_files.rows import ReviewRow, is_empty, parsed, read_rows
from mdcr_explore.runs.quoting import excerpt, storable
from mdcr_explore.runs.rows.row import id_text
from mdcr_explore.store.codes import Code
from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.decisions import Change, checked_coder
from mdcr_explore.store.workspace import Workspace


def import_review(
    workspace: Workspace, published: Corpus, coder: str, file_name: str, content: bytes, *, save: bool = True
) -> ImportReport:
    """With `save=False`, it only reports what would happen to each row."""
    coder = checked_coder(coder)
    rows = read_rows(file_name, content)
    published.read_ahead(
        filter(published.has_dialogue, {id_text(row.cells.get("dialogue_id")) for row in rows})
    )
    reports, codes = [], []
    offers: dict[tuple[str, str, int], list[Offer]] = defaultdict(list)
    for row in rows:
        ids = [
            excerpt(id_text(row.cells.get(name))) for name in ("dialogue_id", "mention_id", "utterance_id")
        ]
        reports.append(report := RowReport(row.place, ids[0], ids[1] or ids[2]))
        try:
            offer, its_codes = _checked(published, coder, parsed(row), report)
        except MdcrError as error:
            report.outcome, report.message = "wrong", storable(str(error))
            continue
        codes += [(report, code) for code in its_codes]
        if offer:
            offers[offer.change.decision.key].append(offer)
    # What is held is read under the write lock, so that no other tab can change it before the rows are saved.
    with workspace.transaction() if save else nullcontext():
        held = {entry.decision.key: entry for entry in workspace.decisions.in_force(coder)}
        changes = [change for key, each in offers.items() for change in settle(coder, held.get(key), each)]
        new_codes = list(_new_codes(set(workspace.codes.all(coder)), codes))
        if save:
            workspace.decisions.record(coder, changes)
            workspace.codes.add(new_codes)
    return ImportReport(file_name, reports)


def _checked(
    published: Corpus, coder: str, row: ReviewRow, report: RowReport
) -> tuple[Offer | None, list[Code]]:
    dialogue = published.dialogue(row.decision.dialogue_id)
    if row.utterance_id:
        unit = checked_code(published, Code(coder, dialogue.id, "utterance", row.utterance_id, ""))
    else:
        unit = Code(coder, dialogue.id, "mention", dialogue.mention(row.decision.mention_id).id, "")
    report.dialogue_id, report.unit_id = dialogue.id, unit.unit_id
    if row.text and not row.saw:
        _check_text(unit, row.text, text_of(dialogue, unit))
    codes = [unit._replace(code=code) for code in row.codes]
    if is_empty(row.decision):
        return None, codes
    decision = checked_decision(dialogue, row.decision)
    seen = row.saw.seen(dialogue, decision) if row.saw else seen_now(dialogue, decision)
    return Offer(report, Change(decision, seen), dialogue), codes


def text_of(dialogue: Dialogue, code: Code) -> str:
    """Returns the words that a code is on, or an empty string if the dialogue no longer has them."""
    units = dialogue.mentions if code.unit == "mention" else dialogue.utterances
    return next((dialogue.typed_text(unit.positions) for unit in units if unit.id == code.unit_id), "")


def _check_text(unit: Code, stated: str, here: str) -> None:
    if "".join(stated.casefold().split()) != "".join(here.casefold().split()):
        raise MdcrError(
            f"The row is about “{excerpt(stated)}”, but in this corpus {unit.unit_id} of {unit.dialogue_id} is "
            f"“{excerpt(here)}”. If that is the one meant, empty the row's text."
        )


def _new_codes(held: set[Code], codes: Sequence[tuple[RowReport, Code]]) -> Iterator[Code]:
    """Yields the codes that the coder lacks. Codes cannot conflict, so they are saved even if their row does."""
    for report, code in codes:
        if code not in held:
            held.add(code)
            report.outcome = "saved" if report.outcome == "unchanged" else report.outcome
            yield code
