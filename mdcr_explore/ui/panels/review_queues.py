"""The Review page's queues, each with its progress and a button that opens it."""

from collections import Counter
from urllib.parse import urlencode

import streamlit as st

from mdcr_explore.corpus.decisions import BLIND
from mdcr_explore.reports.queues import QUEUES, QueueItem, queue_purpose, queues_with_states
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import clicks, components, session
from mdcr_explore.ui.panels import review_flags

_ACROSS = 3


def show(snapshot: Snapshot, coder: str | None) -> None:
    st.caption(
        "Check and correct the gold annotations, one mention at a time. The published gold never changes: "
        "your decisions are saved under your name, and apply only where you choose your own gold."
    )
    notice = st.empty()
    if coder and not session.read_only():
        review_flags.announce(snapshot, coder, notice)
    queues = list(queues_with_states(session.workspace(), snapshot, QUEUES, coder).items())
    for start in range(0, len(queues), _ACROSS):
        cards = st.columns(_ACROSS, border=True)
        for card, (queue, items) in zip(cards, queues[start : start + _ACROSS], strict=False):
            with card:
                _card(queue, items, coder)


def _card(queue: str, items: list[QueueItem], coder: str | None) -> None:
    states = Counter(item.state for item in items)
    with st.container(gap="xxsmall", height="stretch"):
        st.markdown(f"**{QUEUES[queue]}**")
        st.caption(queue_purpose(queue))
    if not items:
        st.caption("There is nothing in this queue.")
        return
    skipped = f", {states['skipped']:,} skipped" if states["skipped"] else ""
    with st.container(horizontal=True, vertical_alignment="center", gap="medium", wrap=False):
        st.progress(
            states["decided"] / len(items), f"{states['decided']:,} of {len(items):,} decided{skipped}"
        )
        if session.read_only():
            return
        label = "Start" if states["open"] == len(items) else "Continue" if states["open"] else "Revisit"
        # A button and not a link, which would miss a name typed just before the click.
        is_clicked = clicks.button(label, f"queue-{queue}")
    if is_clicked and coder:
        _open(queue, items, coder)
    elif is_clicked:
        st.warning("Type your name above first.")


def _open(queue: str, items: list[QueueItem], coder: str) -> None:
    item = min(items, key=lambda each: ("open", "skipped", "decided").index(each.state))
    view = {"id": item.dialogue_id, "mention": item.mention_id, "coder": coder, "queue": queue}
    components.go_to("dialogue?" + urlencode(view | ({"blind": "1"} if queue == BLIND else {})))
    clicks.forget()
