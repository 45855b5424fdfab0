"""What both leaderboards share: the filters, grouping, the table and its files."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from mdcr_explore.analysis.slicing import DIALOGUE_FACETS
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.score_text import interval, percent, score_text
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.case_filters import ON_A_RUN, checked_filter, name_of
from mdcr_explore.reports.case_tasks import BOX_CASES, LINK_CASES
from mdcr_explore.reports.codes import coded_mentions
from mdcr_explore.reports.entrants import Entrant, groups_in
from mdcr_explore.reports.filter_options import filter_options
from mdcr_explore.reports.filter_wording import filter_title
from mdcr_explore.reports.scope import Scope, scope_of
from mdcr_explore.reports.task_board import Board, BoardRow
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import downloads, run_choice, session, tables, url
from mdcr_explore.ui.text import count_of, plain

ADVICE = "Click a run to see its worst cases."

Columns = dict[str, tuple[str, Sequence[object]]]
"""For each column of a board, its heading and its cells."""


def filters(snapshot: Snapshot, task: str) -> tuple[str, ...]:
    """Filters that depend on one run are not offered, though a URL or a saved filter may hold them."""
    workspace, of_links = session.workspace(), task == LINKS
    # The options come from the published gold, so that a decision does not make them be worked out again.
    published = snapshot.published
    run = next(iter(published.link_runs if of_links else published.box_runs))
    options = [
        text
        for text in filter_options(workspace, published, run, comparing=False, codes=coded_mentions(snapshot))
        if (name_of(text) in ("saved", *DIALOGUE_FACETS) if of_links else name_of(text) not in ON_A_RUN)
    ]
    checked = partial(checked_filter, workspace, snapshot, LINK_CASES if of_links else BOX_CASES)
    run_choice.follow_renames_in_filters(snapshot.runs)
    with st.container(width=380):
        return url.several("Filters", "filter", options, filter_title, "None", checked)


def by_group(snapshot: Snapshot, task: str) -> bool:
    """Not offered until some run is in a group."""
    return bool(groups_in(snapshot.runs.of_task(task))) and url.toggle(
        "By group", "by_group", "The mean and standard deviation of each group's runs."
    )


def scope(
    snapshot: Snapshot, task: str, subset: str, chosen: Sequence[str], singletons: bool = False
) -> Scope | None:
    """None, with a warning, if the filters leave nothing to score."""
    try:
        return scope_of(
            session.workspace(), snapshot, task=task, subset=subset, singletons=singletons, filters=chosen
        )
    except MdcrError as error:
        st.warning(plain(str(error)))
        return None


def name(scope: Scope, entrant: Entrant, flag: str | None, about: str) -> tables.Html:
    """A run's name leads to its errors, under the same choices."""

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


def figure(row: BoardRow, metric: str) -> tables.Html:
    bounds = interval(row[f"{metric}_low"], row[f"{metric}_high"])
    return tables.with_small(score_text(row, metric, with_bounds=False), bounds)


def table(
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
        cells.append([figure(top, column) if column in top else "", *shown])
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


def files(board: Board, latex: Callable[[], str], name: str) -> None:
    st.space("stretch")
    downloads.download("CSV", lambda: to_csv(board.table), f"{name}.csv", quiet=True)
    downloads.download("LaTeX", latex, f"{name}.tex", quiet=True)
