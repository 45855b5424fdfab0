"""Finds gold pairs that a system copied from our dataset into its predictions, so that they are not scored."""

from collections.abc import Iterable
from typing import NamedTuple

from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.links.readers.document import Report
from mdcr_explore.runs.links.readers.gold_check import MANY_PAIRS, is_beyond_luck
from mdcr_explore.runs.rows.row import Row

_SHARE_LEFT_BY_CORRECTIONS = 0.75
"""Rows that share this much with gold are taken for gold from before the corpus was corrected."""
_GOLD_PAIRS = "Columns of gold pairs, not scored; predictions go in predicted_bridging and so on"


class PairCell(NamedTuple):
    row: Row
    dialogue: Dialogue | None
    pairs: object


def keep_predicted_pairs(report: Report, cells: Iterable[PairCell], kind: LinkKind) -> bool:
    """Returns False if the whole column is gold. If only some rows are, it empties their cells."""
    equal, others, sizes, shared, either = [], [], [], 0, 0
    for row, dialogue, stated in cells:
        if dialogue and isinstance(stated, list) and stated:
            pairs = LinksAnswer.of(dialogue.id, dialogue.coreference.scored()).pairs(kind)
            gold = [list(map(list, pair)) for pair in pairs]
            if stated == gold:
                equal.append(row)
                sizes.append(len(gold))
            else:
                others.append(row.place)
                shared += sum(pair in stated for pair in gold)
                either += max(len(stated), len(gold))
    places, lines = report.places, [row.place for row in equal]
    if len(equal) <= len(others) and not is_beyond_luck(sizes, MANY_PAIRS):
        places[f"Rows whose {kind} equals gold, scored as they may be right predictions"] += lines
        return True
    if shared >= _SHARE_LEFT_BY_CORRECTIONS * either:
        places[_GOLD_PAIRS].append(kind)
        places[f"Rows whose {kind} differs a little from gold, not scored either"] += others
        return False
    for row in equal:
        row.cells[kind] = None
    places[f"Rows with gold left in {kind}, where it counts as empty"] += lines
    places[f"Rows with other pairs in {kind}, the only ones scored"] += others
    return True
