"""The leaderboard of box runs."""

from collections.abc import Sequence

import streamlit as st

from mdcr_explore.analysis.boxes.scoring import STATUSES
from mdcr_explore.analysis.boxes.summary import METRIC_GROUPS, METRICS
from mdcr_explore.export import leaderboard as wording
from mdcr_explore.export.score_notes import WORLD_STATE_MARK, WORLD_STATE_NOTE, extent
from mdcr_explore.export.score_text import percent
from mdcr_explore.reports.entrants import Entrant
from mdcr_explore.reports.leaderboard import SUBSETS
from mdcr_explore.reports.scope import Scope
from mdcr_explore.reports.task_board import Board, BoardRow, task_board
from mdcr_explore.runs.run import BOXES, RunInfo
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import session, tables, url, widgets
from mdcr_explore.ui.panels import board_controls, board_table, confidence
from mdcr_explore.ui.panels.board_tabs import ShownBoard
from mdcr_explore.ui.text import plain

_COUNTS = ("unasked", *STATUSES[1:], "clipped")
_DEFINITIONS = {
    "REC": "One merged box against the merged gold box. Acc@t is the share of targets whose IoU exceeds t.",
    "GREC": "Boxes are matched one to one with gold blocks. F1 is the mean over targets. GREC mIoU is the sum of "
    "the matched IoUs over the larger number of boxes. Pr@(F1=1) is gRefCOCO's own metric: the share of targets "
    "matched perfectly at GIoU 0.5 by boxes of confidence 0.7 or more.",
    "Blocks": "A box picks out a block when it holds half of the block's visible pixels, or is half filled by it. "
    "Each block counts once, however large it looks.",
}


def show(snapshot: Snapshot) -> ShownBoard | None:
    group, filters, by_group, controls, more = board_controls.show(snapshot, BOXES, METRIC_GROUPS)
    metrics, subset = METRIC_GROUPS[group], url.read("subset", SUBSETS, "all")
    thresholds = confidence.thresholds(snapshot)
    with more:
        widgets.choose_segment("Targets", "subset", SUBSETS, subset)
        for run, threshold in thresholds.items():
            confidence.slider(snapshot, run, threshold)
    if not (scope := board_controls.scope(snapshot, BOXES, subset, filters)):
        return None
    with st.spinner("Scoring"):
        board = task_board(scope.with_thresholds(thresholds), by_group=by_group)
    hidden = _table(board, metrics)
    for note in wording.block_notes(board, metrics):
        st.info(note)
    if unasked := wording.unasked_notes(board, advise=not session.read_only()):
        st.info(plain(" ".join(unasked)))
    notes = [extent(scope), *wording.board_notes(board), "Percent, with 95% intervals."]
    notes += [WORLD_STATE_NOTE] * bool(board.table["uses_world_state"].any())
    st.caption(plain(" ".join([*notes, board_table.ADVICE])))
    with controls:
        board_controls.files(board, lambda: wording.latex(board, metrics), "leaderboard")
    return ShownBoard(board, metrics[0], [_DEFINITIONS[group], wording.FOOTNOTE], hidden)


def _table(board: Board, metrics: Sequence[str]) -> list[str]:
    """Returns the headings that are hidden."""
    rows = board.table.to_dict("records")
    names = [_name(board.scope, entrant) for entrant in board.entrants]
    columns: board_table.Columns = {
        metric: (METRICS[metric], [board_table.score_cell(row, metric) for row in rows]) for metric in metrics
    }
    counts: board_table.Columns = {"coverage": ("Coverage", list(map(_coverage, rows)))}
    counts |= {
        name: (name.capitalize(), [row[name] for row in rows]) for name in _COUNTS if name in board.table
    }
    ceiling = wording.ceiling_row(board) if metrics == METRIC_GROUPS["Blocks"] else None
    return board_table.show(board, names, {**columns, **counts}, ceiling)


def _name(scope: Scope, entrant: Entrant) -> tables.Html:
    infos = [scope.runs[run] for run in entrant.runs]
    flag = f"{WORLD_STATE_MARK} world state" if any(info.uses_world_state for info in infos) else None
    return board_table.name_cell(scope, entrant, flag, _about(infos[0], scope.threshold_of(infos[0].name)))


def _coverage(row: BoardRow) -> tables.Html:
    of = f"of {row['targets'] + row.get('unasked', 0)}"
    return tables.with_small(percent(row["coverage"]), f"{row.get('answered', '')} {of}".strip())


def _about(info: RunInfo, threshold: float) -> str:
    facts = (
        info.source,
        info.images and f"saw {info.images}",
        info.has_scores and f"confidence ≥ {threshold:g}",
    )
    return " · ".join(fact for fact in facts if fact)
