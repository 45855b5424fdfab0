"""Decisions and codes as rows of the tables in `review_schema.sql`."""

from mdcr_explore.errors import FileError
from mdcr_explore.store.codes import Codes
from mdcr_explore.store.decisions import Decisions, Entry
from mdcr_explore.store.records import Record, json_text


def review_rows(decisions: Decisions, codes: Codes) -> dict[str, list[Record]]:
    """Returns no rows if they cannot be read, so that the corpus can still be studied. The Review page says why."""
    try:
        return {
            "decisions": [_row(entry) for entry in decisions.in_force() if entry.decision.decides_something],
            "codes": [code._asdict() for code in codes.all()],
        }
    except FileError:
        return {}


def _row(entry: Entry) -> Record:
    decision = entry.decision
    return {
        "coder": entry.coder,
        "dialogue_id": decision.dialogue_id,
        "mention_id": decision.mention_id,
        "reading": decision.reading,
        "blocks": decision.blocks,
        "excluded": decision.exclude,
        "links": None if decision.links is None else json_text(decision.links),
        "reason": decision.reason,
        "origin": decision.origin,
        "made": entry.made,
    }
