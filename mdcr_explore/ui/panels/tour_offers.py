"""Buttons that make a tour in one click. A read-only server shows none."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import streamlit as st

from mdcr_explore.reports.ready_tours import MOST_CASES, shown_examples, tour_of_cases, tour_of_examples
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tours import Tour
from mdcr_explore.ui import feedback, session, tables, url, visit
from mdcr_explore.ui.text import count_of, plain

if TYPE_CHECKING:
    from mdcr_explore.reports.case_selection import CaseQuery
    from mdcr_explore.reports.cases import Cases

_PLACE = "make-tour"
_ICON = ":material/slideshow:"


def play_links(name: str) -> list[tables.Html]:
    return [
        tables.link(text, url.href("dialogue", tour=name, present=1, camera="auto", quiz=quiz))
        for text, quiz in (("▶ Play the tour", None), ("Play as a quiz", "phrase"))
    ]


def of_examples(snapshot: Snapshot) -> None:
    _beside_a_list("Make a tour of these examples", "examples", lambda: tour_of_examples(snapshot))


def of_cases(snapshot: Snapshot, query: "CaseQuery", cases: "Cases") -> None:
    total = len(cases.table)
    which = f"the first {MOST_CASES} cases" if total > MOST_CASES else f"the {count_of(total, 'case')}"
    _beside_a_list(
        f"Make a tour of {which}",
        repr((query, snapshot.coder)),
        lambda: tour_of_cases(snapshot, query, cases),
    )


def as_a_first_tour(snapshot: Snapshot) -> None:
    """For the top of the Tours page, which then shows the new tour."""
    # Cases need pandas, which the Overview does without.
    from mdcr_explore.reports.case_selection import CaseQuery, default_run, select_cases

    if session.read_only():
        return
    workspace = session.workspace()
    query = CaseQuery(default_run(snapshot))
    cases = select_cases(workspace, snapshot, query)

    def offer(label: str, key: str, tour: Callable[[], Tour]) -> None:
        def make() -> None:
            url.write(tour=workspace.bookmarks.add_tour_once(tour()))

        feedback.change_on_click(plain(label), key, _PLACE, make, icon=_ICON)

    feedback.show_outcome(_PLACE)
    with st.container(horizontal=True):
        if shown_examples(snapshot):
            offer(
                "Make a tour of Overview's examples", "tour-of-examples", lambda: tour_of_examples(snapshot)
            )
        if total := min(len(cases.table), MOST_CASES):
            offer(
                f"Make a tour of the {count_of(total, 'worst case')} of {query.run}",
                f"tour-of-{snapshot.box_runs[query.run].id}",
                lambda: tour_of_cases(snapshot, query, cases),
            )


def _beside_a_list(label: str, subject: str, tour: Callable[[], Tour]) -> None:
    """The links to a tour that was made follow the button, which so stays under a second click."""
    if session.read_only():
        return
    bookmarks, memory, key = session.workspace().bookmarks, visit.memory(), f"tour-of-{subject}"

    def make() -> None:
        memory[key] = bookmarks.add_tour_once(tour())

    feedback.show_outcome(_PLACE)
    with st.container(horizontal=True, vertical_alignment="center"):
        feedback.change_on_click(label, _PLACE, _PLACE, make, icon=_ICON)
        if (name := memory.get(key)) and name in bookmarks.tour_names():
            tables.links([*play_links(name), tables.link("Edit it on Tours", url.href("tours", tour=name))])
