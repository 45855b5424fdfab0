"""The table of either leaderboard."""

import math
from collections.abc import Sequence

import streamlit as st

from mdcr_explore.export.score_text import interval, percent, score_text
from mdcr_explore.reports.entrants import Entrant
from mdcr_explore.reports.scope import Scope
from mdcr_explore.reports.task_board import Board, BoardRow
from mdcr_explore.ui import tables, url
from mdcr_explore.ui.text import count_of

ADVICE = "Click a run to see its worst cases."
Columns = dict[str, tuple[str, Sequence[object]]]
"""For each column of a board, its heading and its cells."""


def name_cell(scope: Scope, entrant: Entrant, flag: str | None, about: str) -> tables.Html:
    """Each run's name links to its Errors page, with the same subset and filters."""

    def link(run: str) -> tables.Html:
        subset = None if scope.subset == "all" else scope.subset
        chosen = st.query_params.get_all("filter") if scope.selection else None
        return tables.link(run, url.href("errors", run=run, subset=subset, filter=chosen))

    if not entrant.is_group:
        return tables.with_small(tables.flagged(link(entrant.name), flag), about)
    members = tables.joined(
        [f"{count_of(len(entrant.runs), 'run')}:", tables.joined(map(link, entrant.runs), ", ")]
    )
    return tables.with_small(tables.flagged(entrant.name, flag), members)


def score_cell(row: BoardRow, metric: str) -> tables.Html:
    bounds = interval(row[f"{metric}_low"], row[f"{metric}_high"])
    return tables.with_small(score_text(row, metric, with_bounds=False), bounds)


def show(
    board: Board, names: Sequence[object], columns: Columns, ceiling: BoardRow | None = None
) -> list[str]:
    """Under a coder's gold, each score has the published one beside it. Returns the headings that are hidden."""
    headings: list[str] = []
    hidden = []
    cells: list[list[object]] = [[tables.with_small("Ceiling", "a perfect merged box; not a run"), *names]]
    top = ceiling or {}
    for column, (heading, shown) in columns.items():
        published = f"published_{column}"
        if (board.table.filter([column, published]) == 0).all(axis=None):
            hidden.append(heading)
            continue
        cells.append([score_cell(top, column) if column in top else "", *shown])
        if board.scope.published and published in board.table:
            headings += [tables.with_small(heading, "corrected"), tables.with_small("", "published")]
            cells.append(
                [percent(score) for score in (top.get(published, math.nan), *board.table[published])]
            )
        else:
            headings.append(heading)
    rows = list(zip(*cells, strict=True))[0 if ceiling else 1 :]
    tables.table(
        ["Group" if board.by_group else "Run", *headings], rows, dict.fromkeys(headings, "right tight")
    )
    return hidden
