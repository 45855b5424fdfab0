"""Formats the leaderboard of box runs as text and LaTeX, with the notes that belong under it."""

import shlex
from collections.abc import Sequence

import pandas as pd

from mdcr_explore.analysis import published
from mdcr_explore.analysis.boxes.summary import METRIC_GROUPS, METRICS
from mdcr_explore.export.score_notes import (
    GROUP_NOTE,
    WORLD_STATE_NOTE,
    extent,
    in_lines,
    marked,
    mixed_group_notes,
    run_notes,
    scope_notes,
)
from mdcr_explore.export.score_text import percent, score_text
from mdcr_explore.export.tables import to_latex
from mdcr_explore.reports.leaderboard import block_ceiling
from mdcr_explore.reports.task_board import Board, BoardRow

FOOTNOTE = (
    "Percent, with 95% intervals from a bootstrap over dialogues. Coverage is the share of targets given a box; "
    f"empty, unparsable and missing answers score 0. {WORLD_STATE_NOTE} "
    "Mentions whose gold list is empty are not targets, as in the paper."
)


def naming_cells(board: Board) -> list[dict[str, str]]:
    """Returns the first cells of each row: the run's name, or the group's name and size."""
    return [
        {"Group": marked(board.scope, entrant), "Runs": str(len(entrant.runs))}
        if board.by_group
        else {"Run": marked(board.scope, entrant)}
        for entrant in board.entrants
    ]


def readable(board: Board, metrics: Sequence[str], with_bounds: bool = True) -> pd.DataFrame:
    """Formats the scores as text. Under a coder's gold, each metric is followed by its score on the published gold."""
    rows = [
        names | _score_cells(board, row, metrics, with_bounds) | {"Coverage": percent(row["coverage"])}
        for names, (_, row) in zip(naming_cells(board), board.rows(), strict=True)
    ]
    return pd.DataFrame(rows)


def _score_cells(board: Board, row: BoardRow, metrics: Sequence[str], with_bounds: bool) -> dict[str, str]:
    cells = {}
    for metric in metrics:
        cells[METRICS[metric]] = score_text(row, metric, with_bounds)
        if board.scope.published:
            cells[f"{METRICS[metric]} published"] = percent(row[f"published_{metric}"])
    return cells


def board_notes(board: Board) -> list[str]:
    """Returns the notes on a filter, a coder's gold and groups, for either task."""
    return (
        scope_notes(board.scope)
        + [GROUP_NOTE] * board.by_group
        + mixed_group_notes(board.scope, board.entrants)
    )


def unasked_notes(board: Board, advise: bool = False) -> list[str]:
    """Warns of runs that were made before a coder added targets. `advise` adds the command that asks about them."""
    lacking = [(entrant, row["unasked"]) for entrant, row in board.rows() if row.get("unasked")]
    if not lacking:
        return []
    counts = ", ".join(f"{entrant.name} ({count:,})" for entrant, count in lacking)
    said = [f"Added targets that a run was never asked lower its coverage, and not its scores: {counts}."]
    if advise:
        command = (
            f"mdcr-explore predict MODEL --name RUN --gold {shlex.quote(board.scope.snapshot.coder or '')}"
        )
        said.append(f"To ask about them: {command}")
    return said


def block_notes(board: Board, metrics: Sequence[str]) -> list[str]:
    """Warns if block metrics are shown for fewer targets than the other metrics."""
    covered, targets = board.table["block_targets"].max(), board.table["targets"].max()
    if covered == targets or set(metrics).isdisjoint(METRIC_GROUPS["Blocks"]):
        return []
    return [f"Block metrics cover the {covered:,} of {targets:,} targets whose dialogue has a game log."]


def ceiling_row(board: Board) -> BoardRow:
    """Returns the scores of a perfect merged box, in the columns of the board."""
    scope = board.scope
    row: BoardRow = {}
    for metric, estimate in block_ceiling(scope.snapshot, scope.subset, scope.targets).items():
        row |= zip((metric, f"{metric}_low", f"{metric}_high"), estimate, strict=True)
    if other := scope.published:
        row |= {
            f"published_{m}": e.mean
            for m, e in block_ceiling(other.snapshot, other.subset, other.targets).items()
        }
    return row


def latex(board: Board, metrics: Sequence[str]) -> str:
    """Writes a LaTeX table whose notes say what was scored, because its reader cannot see the options."""
    scope = board.scope
    # With intervals beside deviations or published scores, the table would not fit on a page.
    with_bounds = not (board.by_group or scope.published)
    table = readable(board, metrics, with_bounds)
    notes = [f"{extent(scope)} Percent{', with 95% intervals' * with_bounds}.", *scope_notes(scope)]
    notes += ["A group has the mean ± sample standard deviation of its runs."] * board.by_group
    notes += mixed_group_notes(scope, board.entrants)
    notes += unasked_notes(board) + run_notes(scope, board.runs) + block_notes(board, metrics)
    if tuple(metrics) == METRIC_GROUPS["Blocks"]:
        cells = dict.fromkeys(table.columns, "") | {table.columns[0]: "Ceiling"}
        cells |= _score_cells(board, ceiling_row(board), metrics, with_bounds)
        table = pd.concat([pd.DataFrame([cells]), table])
        notes.append("The ceiling is what a perfect merged box scores. It is not a run.")
    if scope.published:
        levels = {
            METRICS[m] + end: (METRICS[m], gold)
            for m in metrics
            for end, gold in (("", "Corr."), (" published", "Publ."))
        }
        table.columns = pd.MultiIndex.from_tuples([levels.get(name, ("", name)) for name in table.columns])
        notes.append("Corr. is on the corrected gold, and Publ. on the published.")
    return f"% {FOOTNOTE}\n{to_latex(table, notes=in_lines(notes))}"


def reported_figures() -> pd.DataFrame:
    """Returns the paper's Tables 2 and 3. They are copied from print, and are not runs."""
    tables = (
        ("Qwen2-VL", "Table 2, REC", published.TABLE_2_QWEN2_VL),
        ("MDETR", "Table 3, GREC", published.TABLE_3_MDETR),
    )
    return pd.DataFrame([{"Model": model, "Source": source, **figures} for model, source, figures in tables])
