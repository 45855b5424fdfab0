"""Formats the leaderboard of links runs as text and LaTeX, with the notes that belong under it."""

import math

import pandas as pd

from mdcr_explore.analysis.links.summary import METRIC_GROUPS, METRICS
from mdcr_explore.export.leaderboard import board_notes, naming_cells
from mdcr_explore.export.score_notes import GOLD_MENTIONS_NOTE, extent, fitted_notes, in_lines
from mdcr_explore.export.score_text import percent, score_text
from mdcr_explore.export.tables import to_latex
from mdcr_explore.reports.link_scores import scored_dialogues
from mdcr_explore.reports.task_board import Board

NO_RUNS = (
    "There is no links run yet. `mdcr-explore predict linker` makes one, and `import` brings in your own."
)


def groups_with_scores(board: Board) -> dict[str, list[str]]:
    """Lists the metrics that at least one run attempts, under the titles of their tables."""
    attempted = {
        title: [metric for metric in metrics if board.table[f"{metric}_f1"].notna().any()]
        for title, metrics in METRIC_GROUPS.items()
    }
    return {title: metrics for title, metrics in attempted.items() if metrics}


def readable(board: Board, metrics: list[str]) -> pd.DataFrame:
    """Formats a row for each run and metric, which keeps the table narrow enough for a terminal."""
    rows = [
        {
            **names,
            "Metric": METRICS[metric],
            "Recall": percent(row[f"{metric}_recall"]),
            "Precision": percent(row[f"{metric}_precision"]),
            "F1": score_text(row, f"{metric}_f1"),
            **({"F1 published": percent(row[f"published_{metric}_f1"])} if board.scope.published else {}),
        }
        for metric in metrics
        for names, (_, row) in zip(naming_cells(board), board.rows(), strict=True)
        if not math.isnan(row[f"{metric}_f1"])
    ]
    return pd.DataFrame(rows)


def notes(board: Board) -> list[str]:
    scope = board.scope
    said = [
        extent(scope),
        *board_notes(board),
        "Percent, with 95% intervals from a bootstrap over dialogues.",
    ]
    said += [GOLD_MENTIONS_NOTE] * bool(board.table["gold_mentions"].any())
    dialogues = len(scored_dialogues(scope.snapshot, scope.dialogue_ids))
    for run in board.runs:
        if missing := scope.count_missing(run):
            said.append(
                f"{run} has a row for {dialogues - missing:,} of the dialogues. The rest count as empty."
            )
    return said


def latex(board: Board, metrics: list[str]) -> str:
    """Writes a table in the field's usual layout: R, P and F1 under each metric, and CoNLL F1 last.

    R and P are left out when deviations or published scores need the room.
    """
    only_f1 = board.by_group or board.scope.published
    rows = []
    for names, (_, row) in zip(naming_cells(board), board.rows(), strict=True):
        cells = {("", heading): text for heading, text in names.items()}
        for metric in sorted(metrics, key="conll".__eq__):
            title = METRICS[metric]
            if metric != "conll" and not only_f1:
                cells[title, "R"] = percent(row[f"{metric}_recall"])
                cells[title, "P"] = percent(row[f"{metric}_precision"])
            # With an interval for each of five metrics, the table would not fit on a page.
            cells[title, "F1"] = score_text(row, f"{metric}_f1", metric == "conll" or "conll" not in metrics)
            if board.scope.published:
                cells[title, "Publ."] = percent(row[f"published_{metric}_f1"])
        rows.append(cells)
    table = pd.DataFrame(
        [list(cells.values()) for cells in rows], columns=pd.MultiIndex.from_tuples(list(rows[0]))
    )
    said = notes(board) + ["Publ. is F1 on the published gold."] * bool(board.scope.published)
    return to_latex(table, notes=in_lines(said + fitted_notes(board.scope.snapshot, board.runs)))
