"""The Runs page's comparison of runs or groups."""

import streamlit as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.export import comparison as wording
from mdcr_explore.export.score_text import interval
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.comparison import comparison
from mdcr_explore.reports.entrants import groups_in
from mdcr_explore.reports.metrics import TITLES
from mdcr_explore.reports.scope import Scope
from mdcr_explore.reports.task_board import BoardRow
from mdcr_explore.ui import downloads, run_choice, tables, url, widgets
from mdcr_explore.ui.text import plain


def show(scope: Scope, default: str) -> None:
    run_choice.follow_renames("compare", scope.runs)
    entrants = {name: f"{name} (group)" for name in groups_in(scope.runs)} | {run: run for run in scope.runs}
    titles = TITLES[scope.task]
    names = widgets.several("Runs compared", "compare", list(entrants), entrants.get, "Choose two or more")
    metrics = url.read_several("metric", titles.get, str)
    if len(names) > 1 or metrics:
        widgets.choose_several("Compared on", "metric", metrics, list(titles), titles.get, titles[default])
    if len(names) < 2:
        st.caption(
            "The first is compared with each of the others: the paired difference, its interval and a p-value."
        )
        return
    try:
        table = comparison(scope, names, metrics or [default])
    except MdcrError as error:
        st.warning(plain(str(error)))
        return
    figures = ["Difference", "p", *["Holm p"] * ("p_corrected" in table), "Wins, ties, losses"]
    rows = [_row(scope, row) for row in table.to_dict("records")]
    tables.table([f"{names[0]} minus", *figures], rows, dict.fromkeys(figures, "right tight"))
    st.caption(plain(" ".join(wording.notes(scope, table))))
    with st.container(horizontal=True):
        downloads.download("Comparison CSV", lambda: to_csv(table), "comparison.csv", quiet=True)
        downloads.download(
            "Comparison LaTeX", lambda: wording.latex(scope, table), "comparison.tex", quiet=True
        )


def _row(scope: Scope, row: BoardRow) -> list[object]:
    scores = " against ".join(wording.score_of(row, side) for side in ("first", "second"))
    return [
        tables.with_small(
            wording.name_of(scope, row, "second"), f"{TITLES[scope.task][row['metric']]}: {scores}"
        ),
        tables.with_small(wording.signed(row["difference"]), interval(row["low"], row["high"])),
        *(wording.p_text(row[name]) for name in ("p_value", "p_corrected") if name in row),
        f"{row['wins']:,} · {row['ties']:,} · {row['losses']:,}",
    ]
