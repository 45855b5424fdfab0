"""The one switch that leaves unannotated dialogues out, and the flag that marks them."""

import streamlit as st

from mdcr_explore.reports.statistics import unannotated_dialogues
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import components, tables, url, visit
from mdcr_explore.ui.binding import bound
from mdcr_explore.ui.text import count_of

_REMEMBERED = "annotated-only"


def switch(snapshot: Snapshot) -> bool:
    """A URL that does not say has the setting with which its page was entered, so that Back undoes a change."""
    count = len(unannotated_dialogues(snapshot))
    if not count:
        return False
    is_stated = url.ANNOTATED in st.query_params
    on_entry = visit.memory().setdefault(
        f"annotated-{visit.number()}", not is_stated and st.session_state.get(_REMEMBERED, False)
    )
    is_on = url.read(url.ANNOTATED, {"0": "", "1": ""}, str(int(on_entry))) == "1"
    st.session_state[_REMEMBERED] = is_on
    st.toggle(
        f"Leave out the {count_of(count, 'unannotated dialogue')}",
        help="They hold only automatic placeholder mentions, and no targets. The paper counts them. "
        "This switch holds on every page.",
        **bound(url.ANNOTATED, is_on, lambda turned_on: url.write(annotated="1" if turned_on else "0")),
    )
    if is_on and not is_stated:
        components.state_in_the_address(url.ANNOTATED, "1")
    return is_on


def dialogue_label(snapshot: Snapshot, dialogue_id: str, label: object = None) -> tables.Html:
    return tables.flagged(
        label or dialogue_id, "unannotated" if dialogue_id in unannotated_dialogues(snapshot) else None
    )
