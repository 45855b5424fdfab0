"""The leaderboard of links runs."""

import math
from dataclasses import replace

import streamlit as st

from mdcr_explore.analysis.links.summary import METRIC_GROUPS, METRICS, SUBSETS
from mdcr_explore.export import link_leaderboard as wording
from mdcr_explore.export.score_notes import GOLD_MENTIONS_MARK
from mdcr_explore.export.score_text import percent
from mdcr_explore.reports.entrants import Entrant
from mdcr_explore.reports.metrics import CONCRETE
from mdcr_explore.reports.scope import Scope
from mdcr_explore.reports.task_board import BoardRow, task_board
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import session, tables, url, widgets
from mdcr_explore.ui.panels import board_controls, board_table
from mdcr_explore.ui.panels.board_tabs import ShownBoard
from mdcr_explore.ui.text import plain

_DEFINITIONS = {
    "Coreference": "F1, recall and precision. CoNLL is the mean of MUC, B³ and CEAF-e.",
    "Mentions": "All mentions include singletons, which many systems do not give.",
    "Other links": "A link is right if its anaphor is gold's, and its antecedent is any mention of the gold "
    "antecedent's entity. A run that gives no link of a kind has no score for it.",
}
_CONCRETE = "CoNLL, concrete only"
_SINGLETONS = {"0": "Left out", "1": "Scored"}


def show(snapshot: Snapshot) -> ShownBoard | None:
    if not snapshot.link_runs:
        advice = "" if session.read_only() else " Upload one, or run a built-in model, under **Add a run**."
        st.info(f"No run predicts coreference or bridging yet.{advice}")
        return None
    group, filters, by_group, controls, more = board_controls.show(snapshot, LINKS, METRIC_GROUPS)
    subset = url.read("subset", SUBSETS, "all")
    singletons = group == "Coreference" and url.read("singletons", _SINGLETONS, "0") == "1"
    with more:
        widgets.choose_segment("Mentions", "subset", SUBSETS, subset)
        if group == "Coreference":
            widgets.choose_segment(
                "Singletons (clusters of one mention)", "singletons", _SINGLETONS, str(int(singletons))
            )
    if not (scope := board_controls.scope(snapshot, LINKS, subset, filters, singletons)):
        return None
    board, metrics = task_board(scope, by_group=by_group), list(METRIC_GROUPS[group])
    columns: board_table.Columns = {
        f"{metric}_f1": (METRICS[metric], [_figure(row, metric) for _, row in board.rows()])
        for metric in metrics
    }
    if group == "Coreference" and subset == "all":
        concrete = dict(
            task_board(replace(scope, subset="concrete", published=None), by_group=by_group).rows()
        )
        columns[CONCRETE] = _CONCRETE, [_figure(concrete[entrant], "conll") for entrant in board.entrants]
    hidden = board_table.show(board, [_name(scope, entrant) for entrant in board.entrants], columns)
    st.caption(plain(" ".join([*wording.notes(board), board_table.ADVICE])))
    with controls:
        board_controls.files(board, lambda: wording.latex(board, metrics), "links-leaderboard")
    return ShownBoard(board, f"{metrics[0]}_f1", [_DEFINITIONS[group]], hidden)


def _name(scope: Scope, entrant: Entrant) -> tables.Html:
    infos = [scope.runs[run] for run in entrant.runs]
    flag = f"{GOLD_MENTIONS_MARK} gold mentions" if any(info.gold_mentions for info in infos) else None
    return board_table.name_cell(scope, entrant, flag, infos[0].source)


def _figure(row: BoardRow, metric: str) -> object:
    if math.isnan(f1 := row[f"{metric}_f1"]):
        return percent(f1)
    parts = f"R {percent(row[f'{metric}_recall'])} · P {percent(row[f'{metric}_precision'])}"
    return tables.with_small(board_table.score_cell(row, f"{metric}_f1"), parts)
