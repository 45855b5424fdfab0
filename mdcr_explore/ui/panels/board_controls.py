"""The controls above either leaderboard: metrics, filters, grouping and downloads."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.analysis.slicing import DIALOGUE_FACETS
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.case_filters import ON_A_RUN, checked_filter, name_of
from mdcr_explore.reports.case_tasks import BOX_CASES, LINK_CASES
from mdcr_explore.reports.codes import coded_mentions
from mdcr_explore.reports.entrants import groups_in
from mdcr_explore.reports.filter_options import filter_options
from mdcr_explore.reports.filter_wording import filter_title
from mdcr_explore.reports.scope import Scope, scope_of
from mdcr_explore.reports.task_board import Board
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import downloads, run_choice, session, widgets
from mdcr_explore.ui.text import plain


class Controls(NamedTuple):
    metric_group: str
    filters: tuple[str, ...]
    by_group: bool
    row: DeltaGenerator
    """The download buttons are added to it once the board is scored."""
    more: DeltaGenerator
    """The menu "More", which each task fills with its own options."""


def show(snapshot: Snapshot, task: str, metric_groups: Iterable[str]) -> Controls:
    with (row := st.container(horizontal=True, vertical_alignment="bottom")):
        metric_group = widgets.segments("Metrics", "metrics", {name: name for name in metric_groups})
        filters = _filters(snapshot, task)
        more = st.popover("More")
        by_group = _by_group(snapshot, task)
    return Controls(metric_group, filters, by_group, row, more)


def _filters(snapshot: Snapshot, task: str) -> tuple[str, ...]:
    """Filters that depend on one run are not offered, though a URL or a saved filter may hold them."""
    workspace, of_links = session.workspace(), task == LINKS
    # The options come from the published gold, so that they are not computed again after each decision.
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
        return widgets.several("Filters", "filter", options, filter_title, "None", checked)


def _by_group(snapshot: Snapshot, task: str) -> bool:
    """The switch is hidden until some run is in a group."""
    return bool(groups_in(snapshot.runs.of_task(task))) and widgets.toggle(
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


def files(board: Board, latex: Callable[[], str], name: str) -> None:
    st.space("stretch")
    downloads.download("CSV", lambda: to_csv(board.table), f"{name}.csv", quiet=True)
    downloads.download("LaTeX", latex, f"{name}.tex", quiet=True)
