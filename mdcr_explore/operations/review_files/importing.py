"""Checks a review file against the corpus and against what its coder holds, and saves the good rows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from mdcr_explore import limits
from mdcr_explore.corpus.decisions import checked_decision
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.drift import drift_of, seen_now
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.review import checked_code
from mdcr_explore.operations.review_files.merging import merged
from mdcr_explore.operations.review_files.rows import ReviewRow, is_empty, parsed, read_rows
from mdcr_explore.reports.coders import described
from mdcr_explore.runs.quoting import excerpt, storable
from mdcr_explore.runs.rows.row import id_text
from mdcr_explore.store.codes import Code
from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.decisions import NO_ENTRY, Change, Entry, checked_coder
from mdcr_explore.store.workspace import Workspace

Outcome = Literal["saved", "unchanged", "conflicting", "wrong"]


@dataclass(slots=True)
class RowReport:
    place: str
    dialogue_id: str
    unit_id: str
    """The mention's id, or the utterance's."""
    outcome: Outcome = "unchanged"
    message: str = ""
    """Why the row was not saved, or a warning about one that was."""


@dataclass(frozen=True, slots=True)
class ImportReport:
    file_name: str
    rows: list[RowReport]

    @property
    def counts(self) -> dict[Outcome, int]:
        found = Counter(row.outcome for row in self.rows)
        return {outcome: found[outcome] for outcome in get_args(Outcome)}

    @property
    def summary(self) -> str:
        return ", ".join(f"{count:,} {outcome}" for outcome, count in self.counts.items())

    @property
    def refused(self) -> int:
        return self.counts["conflicting"] + self.counts["wrong"]

    def located(self, row: RowReport) -> str:
        return f"{self.file_name}: {row.place}: {row.message}"


class _Offer(NamedTuple):
    """A row's decision, once it has passed the corpus's checks."""

    report: RowReport
    change: Change
    dialogue: Dialogue


def import_review(
    workspace: Workspace, published: Corpus, coder: str, file_name: str, content: bytes, *, save: bool = True
) -> ImportReport:
    """Without `save`, it only tells what would come of each row."""
    coder = checked_coder(coder)
    rows = read_rows(file_name, content)
    published.read_ahead(
        filter(published.has_dialogue, {id_text(row.cells.get("dialogue_id")) for row in rows})
    )
    reports, codes = [], []
    offers: dict[tuple[str, str, int], list[_Offer]] = defaultdict(list)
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
        changes = [change for key, each in offers.items() for change in _settle(coder, held.get(key), each)]
        new_codes = list(_new_codes(set(workspace.codes.all(coder)), codes))
        if save:
            workspace.decisions.record(coder, changes)
            workspace.codes.add(new_codes)
    return ImportReport(file_name, reports)


def _checked(
    published: Corpus, coder: str, row: ReviewRow, report: RowReport
) -> tuple[_Offer | None, list[Code]]:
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
    return _Offer(report, Change(decision, seen), dialogue), codes


def text_of(dialogue: Dialogue, code: Code) -> str:
    """The words that a code is on, or nothing if the dialogue no longer has them."""
    units = dialogue.mentions if code.unit == "mention" else dialogue.utterances
    return next((dialogue.typed_text(unit.positions) for unit in units if unit.id == code.unit_id), "")


def _check_text(unit: Code, stated: str, here: str) -> None:
    if "".join(stated.casefold().split()) != "".join(here.casefold().split()):
        raise MdcrError(
            f"The row is about “{excerpt(stated)}”, but in this corpus {unit.unit_id} of {unit.dialogue_id} is "
            f"“{excerpt(here)}”. If that is the one meant, empty the row's text."
        )


def _settle(coder: str, entry: Entry | None, offers: Sequence[_Offer]) -> list[Change]:
    """Gives each of the rows on one reading its outcome. Of rows that disagree with each other, none is saved."""
    held = Change(entry.decision, entry.seen) if entry and not is_empty(entry.decision) else None
    fitting = []
    for offer in offers:
        if held is None or (together := _together(held, offer)) not in (None, held):
            fitting.append(offer)
        elif together is None:
            _conflict(offer, f"{coder} holds", held)
    result, adding = held, []
    for offer in fitting:
        together = _together(result, offer) if result else offer.change
        if together is None:
            for each in fitting:
                rivals = (other for other in fitting if _together(other.change, each) is None)
                rival = next(rivals, offer if each is not offer else fitting[0])
                _conflict(each, f"{rival.report.place} has", rival.change)
            return []
        if together != result:
            result = together
            adding.append(offer)
    for offer in adding:
        offer.report.outcome, offer.report.message = "saved", _warning(offer)
    return [result._replace(base=entry.id if entry else NO_ENTRY)] if result and adding else []


def _together(held: Change, offer: _Offer) -> Change | None:
    """None for a conflict. Nothing is added to, or from, a decision that may be about another mention."""
    new, decision = offer.change, merged(held.decision, offer.change.decision)
    if decision is None or len(decision.reason) > limits.NOTE_CHARACTERS:
        return None
    if decision == held.decision:
        return held
    if _is_set_aside(offer.dialogue, held) or _is_set_aside(offer.dialogue, new):
        return None
    labels = (new if held.decision.labels is None else held).seen.labels
    links = (new if held.decision.links is None else held).seen.links
    return Change(decision, replace(seen_now(offer.dialogue, decision), labels=labels, links=links))


def _is_set_aside(dialogue: Dialogue, change: Change) -> bool:
    drift = drift_of(dialogue, change.decision, change.seen)
    return drift is not None and not drift.still_applies


def _conflict(offer: _Offer, whose: str, other: Change) -> None:
    def side(change: Change) -> str:
        reason = change.decision.reason and f"; reason “{excerpt(change.decision.reason, 200)}”"
        return described(change.decision) + reason + " (flagged)" * _is_set_aside(offer.dialogue, change)

    about = f"{other.decision.mention_id} of {other.decision.dialogue_id}"
    offer.report.outcome = "conflicting"
    offer.report.message = f"On {about}, {whose}: {side(other)}. This row has: {side(offer.change)}."


def _warning(offer: _Offer) -> str:
    drift = drift_of(offer.dialogue, offer.change.decision, offer.change.seen)
    if drift is None:
        return ""
    state = "flagged" if drift.still_applies else "flagged, and set aside until it is confirmed"
    return f"The sender's corpus differs from this one, so the decision is {state}. {drift.message}"


def _new_codes(held: set[Code], codes: Sequence[tuple[RowReport, Code]]) -> Iterator[Code]:
    """Codes cannot conflict, so those of a row whose decision does are saved all the same."""
    for report, code in codes:
        if code not in held:
            held.add(code)
            report.outcome = "saved" if report.outcome == "unchanged" else report.outcome
            yield code
