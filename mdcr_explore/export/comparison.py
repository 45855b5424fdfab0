"""Formats comparisons of runs as text and LaTeX, with the notes that belong under them."""

import math

import pandas as pd

from mdcr_explore.analysis.boxes.head_to_head import TIE_WITHIN_IOU
from mdcr_explore.analysis.links import summary as links
from mdcr_explore.export.score_notes import (
    GROUP_NOTE,
    in_lines,
    marked,
    mixed_group_notes,
    run_notes,
    scope_notes,
    subset_heading,
)
from mdcr_explore.export.score_text import interval, with_deviation
from mdcr_explore.export.tables import to_latex
from mdcr_explore.reports.entrants import entrant_named, runs_named
from mdcr_explore.reports.metrics import TITLES
from mdcr_explore.reports.scope import Scope
from mdcr_explore.reports.task_board import BoardRow
from mdcr_explore.runs.run import LINKS

_SMALLEST_P_SHOWN = 0.001
_NOTE_WIDTH = 80


def p_text(p_value: float) -> str:
    if math.isnan(p_value):
        return "–"
    return f"<{_SMALLEST_P_SHOWN}" if p_value < _SMALLEST_P_SHOWN else f"{p_value:.3f}"


def p_sentence(p_value: float) -> str:
    """Words the p-value as a sentence, or returns "" if there is none."""
    text = p_text(p_value)
    stated = f"p < {text[1:]}" if text.startswith("<") else f"p = {text}"
    return "" if math.isnan(p_value) else f"{stated}, from a permutation of whole dialogues. "


def readable(scope: Scope, table: pd.DataFrame) -> pd.DataFrame:
    """Formats each comparison as a row of text."""
    rows = [
        {
            "Metric": TITLES[scope.task][row["metric"]],
            **{
                side.title(): f"{name_of(scope, row, side)}: {score_of(row, side)}"
                for side in ("first", "second")
            },
            **_tests(row),
            "Wins": row["wins"],
            "Ties": row["ties"],
            "Losses": row["losses"],
        }
        for row in table.to_dict("records")
    ]
    return pd.DataFrame(rows)


def latex(scope: Scope, table: pd.DataFrame) -> str:
    """Writes one table.

    For each metric, the first run or group has a row, and the others show their difference from it.
    """
    rows, shown = [], None
    several_metrics = table["metric"].nunique() > 1
    for row in table.to_dict("records"):
        title = TITLES[scope.task][row["metric"]]
        # The first side's row is repeated when it is compared on a different set of targets.
        basis = row["metric"], row.get("targets"), score_of(row, "first")
        for side in ("second",) if basis == shown else ("first", "second"):
            cells = {"Group" if "first_runs" in row else "Run": name_of(scope, row, side)}
            cells |= {"Runs": str(row[f"{side}_runs"])} if "first_runs" in row else {}
            cells |= (
                {"Metric": title, "Score": score_of(row, side)}
                if several_metrics
                else {title: score_of(row, side)}
            )
            rows.append(cells | (_tests(row) if side == "second" else dict.fromkeys(_tests(row), "")))
        shown = basis
    printed = pd.DataFrame(rows)
    printed["Difference"] = printed["Difference"].str.replace("-", "−")
    printed = printed.rename(columns={"Difference": f"{table['first'].iloc[0]} − other"})
    return to_latex(printed, notes=in_lines(notes(scope, table, outcomes=False), _NOTE_WIDTH))


def notes(scope: Scope, table: pd.DataFrame, outcomes: bool = True) -> list[str]:
    first = table["first"].iloc[0]
    said = [
        _extent(scope, table),
        *scope_notes(scope),
        f"Percent. A difference is {first} minus the other, with a paired 95% interval from a bootstrap over "
        "dialogues. p is two-sided, from a permutation of whole dialogues.",
    ]
    if "p_corrected" in table:
        said.append(f"Holm p is corrected for {table['p_value'].count()} comparisons by Holm's method.")
    if "first_runs" in table:
        said.append(GROUP_NOTE)
    if outcomes:
        said.append(
            "Wins, ties and losses count dialogues."
            if scope.task == LINKS
            else f"Wins, ties and losses count targets, and a tie is within {TIE_WITHIN_IOU * 100:g} point."
        )
    return said + cautions(scope, table) + run_notes(scope, runs_named(scope.runs, _names(table)))


def cautions(scope: Scope, table: pd.DataFrame) -> list[str]:
    """Warns of mixed groups and missing answers, which could be mistaken for a difference between the models."""
    names = _names(table)
    said = mixed_group_notes(scope, [entrant_named(scope.runs, name) for name in names])
    counts = {run: scope.count_missing(run) for run in runs_named(scope.runs, names)}
    if lacking := ", ".join(f"{run} ({count:,})" for run, count in counts.items() if count):
        what = "Dialogues with no answer count as empty" if scope.task == LINKS else "Missing answers score 0"
        said.append(f"{what}: {lacking}.")
    return said


def _names(table: pd.DataFrame) -> list[str]:
    return list(dict.fromkeys([*table["first"], *table["second"]]))


def name_of(scope: Scope, row: BoardRow, side: str) -> str:
    return marked(scope, entrant_named(scope.runs, row[side]))


def score_of(row: BoardRow, side: str) -> str:
    return with_deviation(row[f"{side}_score"], row.get(f"{side}_sd", math.nan))


def signed(difference: float) -> str:
    return f"{difference * 100:+z.1f}"


def _tests(row: BoardRow) -> dict[str, str]:
    bounds = interval(row["low"], row["high"])
    cells = {
        "Difference": signed(row["difference"]) + f" ({bounds})" * bool(bounds),
        "p": p_text(row["p_value"]),
    }
    return cells | ({"Holm p": p_text(row["p_corrected"])} if "p_corrected" in row else {})


def _extent(scope: Scope, table: pd.DataFrame) -> str:
    def counted(column: str) -> str:
        least, most = table[column].min(), table[column].max()
        return f"{least:,} to " * int(least < most) + f"{most:,} {column[: -1 if most == 1 else None]}"

    if scope.task == LINKS:
        singletons = "with" if scope.singletons else "without"
        return f"{links.SUBSETS[scope.subset]} of {counted('dialogues')}, {singletons} singletons."
    asked = ", which both sides were asked" * bool(scope.snapshot.correction)
    return f"{subset_heading(scope)}{counted('targets')} in {counted('dialogues')}{asked}."
