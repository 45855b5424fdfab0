"""Links that play a tour, and buttons that make one of a list of cases."""

from typing import TYPE_CHECKING

import streamlit as st

from mdcr_explore.reports.ready_tours import MOST_CASES, tour_of_cases
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, tables, url, visit
from mdcr_explore.ui.text import count_of, plain

if TYPE_CHECKING:
    from mdcr_explore.reports.case_selection import CaseQuery
    from mdcr_explore.reports.cases import Cases

_PLACE = "make-tour"
_ICON = ":material/slideshow:"


def play_href(name: str, quiz: str | None = None) -> str:
    return url.href("dialogue", tour=name, present=1, camera="auto", quiz=quiz)


def play_links(name: str) -> list[tables.Html]:
    return [
        tables.link("▶ Play the tour", play_href(name)),
        tables.link("Play as a quiz", play_href(name, "phrase")),
    ]


def of_cases(snapshot: Snapshot, query: "CaseQuery", cases: "Cases") -> None:
    """Links to the new tour come after the button, so that a second click still lands on the button."""
    if session.read_only():
        return
    bookmarks, memory = session.workspace().bookmarks, visit.memory()
    key, total = f"tour-of-{query, snapshot.coder}", len(cases.table)
    which = f"the first {MOST_CASES} cases" if total > MOST_CASES else f"the {count_of(total, 'case')}"

    def make() -> None:
        memory[key] = bookmarks.add_tour_once(tour_of_cases(snapshot, query, cases))

    feedback.show_outcome(_PLACE)
    with st.container(horizontal=True, vertical_alignment="center"):
        feedback.change_on_click(f"Make a tour of {which}", _PLACE, _PLACE, make, icon=_ICON)
        if (name := memory.get(key)) and name in bookmarks.tour_names():
            tables.links([*play_links(name), tables.link("Edit it on Tours", url.href("tours", tour=name))])


def as_a_first_tour(snapshot: Snapshot) -> None:
    """Offers the default run's worst cases on the Tours page, until the user has a tour."""
    workspace = session.workspace()
    if workspace.bookmarks.tour_names():
        return
    # Cases need pandas, which the Overview does without.
    from mdcr_explore.reports.case_selection import CaseQuery, default_run, select_cases

    query = CaseQuery(default_run(snapshot))
    cases = select_cases(workspace, snapshot, query)

    def make() -> None:
        url.write(tour=workspace.bookmarks.add_tour_once(tour_of_cases(snapshot, query, cases)))

    feedback.show_outcome(_PLACE)
    if total := min(len(cases.table), MOST_CASES):
        label = f"Make a tour of the {count_of(total, 'worst case')} of {query.run}"
        key = f"tour-of-{snapshot.box_runs[query.run].id}"
        feedback.change_on_click(plain(label), key, _PLACE, make, icon=_ICON)
