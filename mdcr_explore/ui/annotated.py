"""The one switch that leaves unannotated dialogues out, and the flag that marks them."""

import streamlit as st

from mdcr_explore.reports.statistics import unannotated_dialogues
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import tables, url
from mdcr_explore.ui.text import count_of

PARAMETER = "annotated"
_REMEMBERED = "annotated-only"


def switch(snapshot: Snapshot) -> bool:
    """It stays as it is from page to page, unless a URL says otherwise."""
    count = len(unannotated_dialogues(snapshot))
    if not count:
        return False
    if PARAMETER in st.query_params:
        st.session_state[_REMEMBERED] = url.read(PARAMETER, {"0": "", "1": ""}, "0") == "1"
    elif st.session_state.get(_REMEMBERED):
        st.query_params[PARAMETER] = "1"
    st.session_state["annotated-switch"] = st.session_state.get(_REMEMBERED, False)
    return st.toggle(
        f"Leave out the {count_of(count, 'unannotated dialogue')}",
        key="annotated-switch",
        on_change=lambda: url.write(annotated="1" if st.session_state["annotated-switch"] else "0"),
        help="They hold only automatic placeholder mentions, and no targets. The paper counts them. "
        "This switch holds on every page.",
    )


def dialogue_label(snapshot: Snapshot, dialogue_id: str, label: object = None) -> tables.Html:
    return tables.flagged(
        label or dialogue_id, "unannotated" if dialogue_id in unannotated_dialogues(snapshot) else None
    )
