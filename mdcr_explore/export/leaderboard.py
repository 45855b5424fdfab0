"""The leaderboard as people read it: percentages with intervals, and what must be said beside them."""

import math
from collections.abc import Iterable, Sequence

import pandas as pd

from mdcr_explore.analysis import published
from mdcr_explore.analysis.boxes.summary import METRIC_GROUPS, METRICS
from mdcr_explore.export.tables import to_latex
from mdcr_explore.reports.leaderboard import SUBSETS, block_ceiling
from mdcr_explore.store.snapshot import Snapshot

WORLD_STATE_MARK = "†"
_WORLD_STATE_NOTE = f"{WORLD_STATE_MARK} uses the world state, so it is not comparable with a vision model."
FOOTNOTE = (
    "Percent, with 95% intervals from a bootstrap over dialogues. Coverage is the share of targets given a box; "
    f"empty, unparsable and missing answers score 0. {_WORLD_STATE_NOTE} "
    "Mentions whose gold list is empty are not targets, as in the paper."
)


def percent(share: float) -> str:
    return "–" if math.isnan(share) else f"{share * 100:.1f}"


def interval(low: float, high: float) -> str:
    return "" if math.isnan(low) else f"{percent(low)} to {percent(high)}"


def with_interval(mean: float, low: float, high: float) -> str:
    bounds = interval(low, high)
    return percent(mean) + (f" ({bounds})" if bounds else "")


def readable(board: pd.DataFrame, metrics: Sequence[str]) -> pd.DataFrame:
    rows = []
    for row in board.to_dict("records"):
        cells = {"Run": row["run"] + (f" {WORLD_STATE_MARK}" if row["uses_world_state"] else "")}
        for metric in metrics:
            cells[METRICS[metric]] = with_interval(row[metric], row[f"{metric}_low"], row[f"{metric}_high"])
        rows.append(cells | {"Coverage": percent(row["coverage"])})
    return pd.DataFrame(rows)


def block_notes(board: pd.DataFrame, metrics: Sequence[str]) -> list[str]:
    """What must be said when block metrics are shown for fewer targets than the others."""
    covered, targets = board["block_targets"].iloc[0], board["targets"].iloc[0]
    if covered == targets or set(metrics).isdisjoint(METRIC_GROUPS["Blocks"]):
        return []
    return [f"Block metrics cover the {covered:,} of {targets:,} targets whose dialogue has a game log."]


def fitted_notes(snapshot: Snapshot, runs: Iterable[str]) -> list[str]:
    fitted = (run for run in runs if snapshot.runs[run].is_fitted)
    return [f"{run} was fitted on MDC-R, which flatters its score there." for run in fitted]


def latex(snapshot: Snapshot, board: pd.DataFrame, metrics: Sequence[str]) -> str:
    """The table says by itself what was scored, since it is read far from the page that made it."""
    subset, table = board["subset"].iloc[0], readable(board, metrics)
    notes = [f"{SUBSETS[subset]}: {board['targets'].iloc[0]:,} targets. Percent, with 95% intervals."]
    notes += [
        f"{run}: boxes with a confidence of at least {threshold:g}."
        for run, threshold in zip(board["run"], board["threshold"], strict=True)
        if snapshot.box_runs[run].has_scores
    ]
    if tuple(metrics) == METRIC_GROUPS["Blocks"]:
        ceiling = {
            METRICS[m]: with_interval(*estimate) for m, estimate in block_ceiling(snapshot, subset).items()
        }
        table = pd.concat([pd.DataFrame([{"Run": "Ceiling", **ceiling, "Coverage": ""}]), table])
        notes.append("The ceiling is what a perfect merged box scores. It is not a run.")
    notes += [_WORLD_STATE_NOTE] * bool(board["uses_world_state"].any()) + block_notes(board, metrics)
    notes += fitted_notes(snapshot, board["run"])
    return f"% {FOOTNOTE}\n{to_latex(table, notes=notes)}"


def reported_figures() -> pd.DataFrame:
    """The paper's Tables 2 and 3. They are figures from print, and never runs."""
    tables = (
        ("Qwen2-VL", "Table 2, REC", published.TABLE_2_QWEN2_VL),
        ("MDETR", "Table 3, GREC", published.TABLE_3_MDETR),
    )
    return pd.DataFrame([{"Model": model, "Source": source, **figures} for model, source, figures in tables])
