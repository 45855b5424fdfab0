"""The leaderboard of links runs as people read it, and what must be said beside it."""

import math
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

import pandas as pd

from mdcr_explore.analysis.bootstrap import Estimate
from mdcr_explore.analysis.links.summary import METRIC_GROUPS, METRICS, SUBSETS
from mdcr_explore.export.leaderboard import fitted_notes, percent, with_interval
from mdcr_explore.export.tables import to_latex
from mdcr_explore.store.snapshot import Snapshot

GOLD_MENTIONS_MARK = "‡"
NO_RUNS = (
    "There is no links run yet. `mdcr-explore predict linker` makes one, and `import` brings in your own."
)


class Figure(NamedTuple):
    f1: Estimate
    recall: float
    precision: float


def figure_of(row: Mapping[Hashable, Any], metric: str) -> Figure:
    f1 = Estimate(*(row[f"{metric}_f1{bound}"] for bound in ("", "_low", "_high")))
    return Figure(f1, row[f"{metric}_recall"], row[f"{metric}_precision"])


def groups_with_scores(board: pd.DataFrame) -> dict[str, list[str]]:
    """The metrics that some run attempts, by group."""
    attempted = {
        title: [metric for metric in metrics if board[f"{metric}_f1"].notna().any()]
        for title, metrics in METRIC_GROUPS.items()
    }
    return {title: metrics for title, metrics in attempted.items() if metrics}


def readable(board: pd.DataFrame, metrics: list[str]) -> pd.DataFrame:
    """A row for each run and metric, which stays narrow enough for a terminal."""
    rows = [
        (_name(row), METRICS[metric], percent(recall), percent(precision), with_interval(*f1))
        for metric in metrics
        for row in board.to_dict("records")
        for f1, recall, precision in [figure_of(row, metric)]
        if not math.isnan(f1.mean)
    ]
    return pd.DataFrame(rows, columns=["Run", "Metric", "Recall", "Precision", "F1"])


def notes(board: pd.DataFrame) -> list[str]:
    subset, singletons, dialogues = board.iloc[0][["subset", "singletons", "dialogues"]]
    said = [
        f"{SUBSETS[subset]} of {dialogues:,} annotated dialogue{'s' * int(dialogues != 1)}, matched exactly. "
        f"Coreference is scored {'with' if singletons else 'without'} singletons.",
        "Percent, with 95% intervals from a bootstrap over dialogues.",
    ]
    if board["gold_mentions"].any():
        said.append(f"{GOLD_MENTIONS_MARK} was given the gold mentions, and had only to link them.")
    return said + [
        f"{run} has a row for {answered:,} of the dialogues. The rest count as empty."
        for run, answered in zip(board["run"], board["answered"], strict=True)
        if answered < dialogues
    ]


def latex(snapshot: Snapshot, board: pd.DataFrame, metrics: list[str]) -> str:
    """In the field's usual layout: R, P and F1 under each metric, and CoNLL F1 last."""
    rows = []
    for row in board.to_dict("records"):
        cells = {("", "Run"): _name(row)}
        for metric in metrics:
            f1, recall, precision = figure_of(row, metric)
            # With an interval for each of five metrics, the table would not fit on a page.
            shown = percent(f1.mean) if "conll" in metrics else with_interval(*f1)
            if metric != "conll":
                figures = {"R": percent(recall), "P": percent(precision), "F1": shown}
                cells |= {(METRICS[metric], measure): text for measure, text in figures.items()}
        if "conll" in metrics:
            cells[METRICS["conll"], "F1"] = with_interval(*figure_of(row, "conll").f1)
        rows.append(cells)
    table = pd.DataFrame(
        [list(cells.values()) for cells in rows], columns=pd.MultiIndex.from_tuples(list(rows[0]))
    )
    return to_latex(table, notes=notes(board) + fitted_notes(snapshot, board["run"]))


def _name(row: Mapping[Hashable, Any]) -> str:
    return f"{row['run']} {GOLD_MENTIONS_MARK}" if row["gold_mentions"] else str(row["run"])
