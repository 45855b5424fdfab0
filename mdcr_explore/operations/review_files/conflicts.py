"""Decides which of a file's rows on one reading can be saved, given what the coder has already decided."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mdcr_explore import limits
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.drift import drift_of, seen_now
from mdcr_explore.operations.review_files.merging import merged
from mdcr_explore.operations.review_files.report import RowReport
from mdcr_explore.operations.review_files.rows import is_empty
from mdcr_explore.reports.coders import described
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.store.decisions import NO_ENTRY, Change, Entry


class Offer(NamedTuple):
    """A row's decision, once it has passed the corpus's checks."""

    report: RowReport
    change: Change
    dialogue: Dialogue


def settle(coder: str, entry: Entry | None, offers: Sequence[Offer]) -> list[Change]:
    """Sets the outcome of each row on one reading, and returns the change to save. Rows that disagree save nothing."""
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


def _together(held: Change, offer: Offer) -> Change | None:
    """Merges a row into a decision. Returns None if they conflict, or if they differ and either is set aside."""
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


def _conflict(offer: Offer, whose: str, other: Change) -> None:
    def side(change: Change) -> str:
        reason = change.decision.reason and f"; reason “{excerpt(change.decision.reason, 200)}”"
        return described(change.decision) + reason + " (flagged)" * _is_set_aside(offer.dialogue, change)

    about = f"{other.decision.mention_id} of {other.decision.dialogue_id}"
    offer.report.outcome = "conflicting"
    offer.report.message = f"On {about}, {whose}: {side(other)}. This row has: {side(offer.change)}."


def _warning(offer: Offer) -> str:
    drift = drift_of(offer.dialogue, offer.change.decision, offer.change.seen)
    if drift is None:
        return ""
    state = "flagged" if drift.still_applies else "flagged, and set aside until it is confirmed"
    return f"The sender's corpus differs from this one, so the decision is {state}. {drift.message}"
