"""Giving a code to all the hits of a search, and removing it."""

from functools import partial

import streamlit as st

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.search import codes_for_hits
from mdcr_explore.reports.search_query import SearchQuery
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, visit, widgets
from mdcr_explore.ui.text import count_of

_PLACE = "code-hits"


def offer(snapshot: Snapshot, query: SearchQuery, total: int) -> None:
    if session.read_only():
        return
    store, memory, unit = session.workspace().codes, visit.memory(), query.scope.removesuffix("s")
    st.markdown(f"**Give a code** to the {count_of(total, 'hit')}, on all pages")
    coder = widgets.text("Your name", "coder")
    code = st.text_input("Code", key="code-name", max_chars=limits.NAME_CHARACTERS).strip()

    def change(remove: bool) -> feedback.Deletion | None:
        codes, warnings = codes_for_hits(snapshot, query, coder, code)
        changed = store.remove(codes) if remove else store.add(codes)
        action = query, coder, code, remove
        if not changed:
            if memory.get(_PLACE) == action:
                return None  # The second click of a double click.
            raise MdcrError(" ".join([_why_nothing_changed(unit, len(codes), remove), *warnings]))
        memory[_PLACE] = action
        count = count_of(len(changed), unit)
        done = f"took “{code}” off {count}" if remove else f"coded {count} as “{code}”"
        rest = [f"{len(codes) - len(changed):,} had it already."] * (not remove and changed != codes)
        undo = partial(store.add if remove else store.remove, changed)
        return feedback.Deletion(" ".join([f"{coder.strip()} {done}.", *rest, *warnings]), undo)

    with st.container(horizontal=True):
        feedback.change_on_click("Code all hits", "add-code", _PLACE, partial(change, False), type="primary")
        feedback.change_on_click("Remove the code", "remove-code", _PLACE, partial(change, True))


def outcomes() -> None:
    feedback.show_outcome(_PLACE)
    feedback.show_deletions(_PLACE)


def _why_nothing_changed(unit: str, found: int, remove: bool) -> str:
    if not found:
        return f"This search finds no {unit}."
    if not remove:
        return f"You have given that code to every {unit} here already."
    other = "its utterance" if unit == "mention" else "a mention in it"
    return f"You have given that code to no {unit} here. A hit can also have it from {other}, or from another coder."
