"""Writes data frames as CSV and LaTeX, and keeps users' and models' text as text."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from mdcr_explore.export.csv import csv_file
from mdcr_explore.export.latex import escaped

if TYPE_CHECKING:
    import pandas as pd


def dataframe_rows(dataframe: "pd.DataFrame") -> list[list[object]]:
    """Converts the rows to plain Python values, with None for a missing value."""
    rows = dataframe.astype(object).where(dataframe.notna(), None).to_numpy().tolist()
    return [[value.tolist() if hasattr(value, "tolist") else value for value in row] for row in rows]


def to_csv(dataframe: "pd.DataFrame") -> bytes:
    return csv_file(list(map(str, dataframe.columns)), dataframe_rows(dataframe))


def to_latex(dataframe: "pd.DataFrame", decimals: int = 1, notes: Sequence[str] = ()) -> str:
    """Returns a `tabular` that needs the booktabs package. The columns may have two levels."""

    def line(cells: Iterable[object]) -> str:
        texts = ("–" if c is None else f"{c:.{decimals}f}" if isinstance(c, float) else str(c) for c in cells)
        return " & ".join(map(escaped, texts)) + r" \\"

    alignment = "l" + "r" * (len(dataframe.columns) - 1)
    head = [rf"\begin{{tabular}}{{{alignment}}}", r"\toprule", *_groups(dataframe.columns)]
    head += [line(dataframe.columns.get_level_values(-1)), r"\midrule"]
    foot = [
        rf"\multicolumn{{{len(dataframe.columns)}}}{{l}}{{\footnotesize {escaped(note)}}} \\"
        for note in notes
    ]
    return "\n".join(
        [*head, *map(line, dataframe_rows(dataframe)), r"\bottomrule", *foot, r"\end{tabular}", ""]
    )


def _groups(columns: "pd.Index[str]") -> list[str]:
    """Returns the upper row of headings, and a rule under each."""
    if columns.nlevels == 1:
        return []
    cells, rules, last = [], [], 0
    for title, members in groupby(columns.get_level_values(0)):
        first, last = last + 1, last + len(list(members))
        cells.append(rf"\multicolumn{{{last - first + 1}}}{{c}}{{{escaped(title)}}}")
        rules += [rf"\cmidrule(lr){{{first}-{last}}}"] * bool(title)
    return [" & ".join(cells) + r" \\", " ".join(rules)]
