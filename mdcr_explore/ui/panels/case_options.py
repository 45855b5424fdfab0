"""The Errors page's menu "More": options that few users need."""

from typing import NamedTuple

import streamlit as st

from mdcr_explore.reports.case_filters import name_of
from mdcr_explore.reports.case_selection import ORDERS, CaseQuery
from mdcr_explore.reports.case_tasks import task_of
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import gold_choice, url, widgets
from mdcr_explore.ui.binding import bound_text_input
from mdcr_explore.ui.text import count_of

_PICTURES = {"0": "Zoomed in", "1": "Whole scene"}
_TURNS_BEFORE = {"0": "None", **{str(number): str(number) for number in range(1, 6)}}
_PANEL_PIXELS = 620


class CardOptions(NamedTuple):
    whole_scene: bool
    turns_before: int
    """How many spoken lines a card shows before the mention's own."""


def card_options(snapshot: Snapshot, run: str) -> CardOptions:
    whole_scene = run in snapshot.box_runs and url.read("whole", _PICTURES, "0") == "1"
    return CardOptions(whole_scene, int(url.read("before", _TURNS_BEFORE, "0")))


def in_words(query: CaseQuery, cards: CardOptions) -> list[str]:
    """The options that differ from their defaults, for the headline to show while the menu is closed."""
    said = [
        "filtered by note" * bool(query.note_text),
        "best first" * (query.order == "best"),
        "whole scenes" * cards.whole_scene,
        f"{count_of(cards.turns_before, 'turn')} before" * bool(cards.turns_before),
    ]
    return list(filter(None, said))


def show(snapshot: Snapshot, query: CaseQuery, cards: CardOptions) -> None:
    of_boxes = query.run in snapshot.box_runs
    which, how = st.container(width=_PANEL_PIXELS).columns(2)
    with which:
        subsets = task_of(snapshot, query.run).subsets
        widgets.choose_segment("Targets" if of_boxes else "Mentions", "subset", subsets, query.subset)
        _phrase_box(query)
        widgets.text("Notes that contain", "note")
        gold_choice.choose(snapshot)
    with how:
        widgets.choose_segment("Order", "order", ORDERS, query.order)
        widgets.choose_segment("Earlier turns on each card", "before", _TURNS_BEFORE, str(cards.turns_before))
        if of_boxes:
            widgets.choose_segment("Pictures", "whole", _PICTURES, str(int(cards.whole_scene)))


def _phrase_box(query: CaseQuery) -> None:
    """Edits the `text` filter, which also shows in the Filters box."""

    def changed(typed: str) -> None:
        words = typed.strip()
        others = [text for text in st.query_params.get_all("filter") if name_of(text) != "text"]
        url.write(filter=others + [f"text:{words}"] * bool(words))

    bound_text_input("Phrases with the words", "phrase", next(iter(query.values_of("text")), ""), changed)
