"""The choice between the published gold and a coder's corrections, which is kept in the URL's `gold`."""

import streamlit as st

from mdcr_explore.corpus.decisions import PUBLISHED
from mdcr_explore.errors import NotFoundError
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, url
from mdcr_explore.ui.binding import bound
from mdcr_explore.ui.text import plain


def snapshot() -> Snapshot:
    try:
        with feedback.progress_bar() as progress:
            return session.snapshot(progress, st.query_params.get(url.GOLD))
    except NotFoundError as error:
        st.warning(plain(f"The published gold is used. {error}"))
        return session.snapshot()


def choose(chosen: Snapshot) -> None:
    """Shows nothing until someone has reviewed something."""
    if not (coders := session.coders()):
        return
    options = {PUBLISHED: "Published", **{coder: f"Corrected by {coder}" for coder in coders}}

    def changed(gold: str) -> None:
        url.write(gold=None if gold == PUBLISHED else gold)

    st.selectbox(
        "Gold",
        list(options),
        format_func=options.__getitem__,
        **bound(url.GOLD, chosen.coder or PUBLISHED, changed),
    )


def note(chosen: Snapshot) -> None:
    if chosen.correction:
        st.caption(plain(chosen.correction.note))
