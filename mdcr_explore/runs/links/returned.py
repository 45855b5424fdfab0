"""Reads links from what a user's function returned, after `plain_value` has simplified it."""

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.runs.links.answer import PAIR_KINDS, LinksAnswer
from mdcr_explore.runs.links.readers.answers import answers_to
from mdcr_explore.runs.links.readers.cells import MentionReader, value_of
from mdcr_explore.runs.links.readers.document import Document, Report
from mdcr_explore.runs.links.readers.offsets import Offsets
from mdcr_explore.runs.quoting import excerpt

_PLACE = "what the function returned"
_FIELDS = ("clusters", *PAIR_KINDS)


def links_returned(value: object, dialogue: Dialogue) -> LinksAnswer:
    """Reads clusters, a links row or None by the rules for a file's row. Raises `FileError` if they are broken."""
    report = Report(dialogue.id)
    row = value if isinstance(value, dict) else {}
    if not any(name in row or f"predicted_{name}" in row for name in _FIELDS):
        row = {"clusters": value}
    named = str(row.get("dialogue_id", dialogue.id))
    if named.lower() != dialogue.id.lower():
        raise report.error(_PLACE, f"it is a row of another dialogue, {excerpt(named)}")
    cells = {name: value_of(row.get(f"predicted_{name}", row.get(name))) for name in _FIELDS}
    reader = MentionReader(report, _PLACE, dialogue, Offsets())
    pairs = {kind: reader.pairs(cells[kind]) for kind in PAIR_KINDS}
    [answer] = answers_to(
        report, [Document(_PLACE, dialogue.id, dialogue, reader.clusters(cells["clusters"]), pairs)]
    )
    return answer
