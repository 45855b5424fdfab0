"""Getting the real corpus, and mending a damaged one, from inside the app."""

from collections.abc import Callable

import streamlit as st

from mdcr_explore.errors import DamagedCorpusError
from mdcr_explore.operations.build import BuildReport, rebuild_corpus
from mdcr_explore.operations.fetch import fetch_corpus
from mdcr_explore.ui import feedback, session
from mdcr_explore.ui.text import plain

_WARNINGS = "build-warnings"


def demo_strip() -> None:
    for message in st.session_state.pop(_WARNINGS, []):
        st.warning(plain(message))
    with st.container(key="demo-strip", horizontal=True, vertical_alignment="center"):
        st.markdown(
            "**Model-written demo.** These dialogues are invented and model-labelled, not MDC-R.",
            width="stretch",
        )
        if not session.read_only() and st.button("Get the real corpus", icon=":material/download:"):
            _fetch_dialog()


def offer_rebuild(error: DamagedCorpusError) -> None:
    st.error(plain(str(error)))
    if not session.read_only() and st.button("Rebuild the corpus", type="primary"):
        _replace_corpus(rebuild_corpus)
    if not session.read_only() and st.button("Get the real corpus", icon=":material/download:"):
        _fetch_dialog()


@st.dialog("Get the real corpus")
def _fetch_dialog() -> None:
    st.write(
        "This downloads MDC-R, its game logs and the screenshots that have gold boxes with git, and builds "
        "them. MDC-R states no licence: it is for your own study, not for passing on."
    )
    if st.button("Download and build", type="primary"):
        _replace_corpus(fetch_corpus)


def _replace_corpus(operation: Callable[..., BuildReport]) -> None:
    def replace() -> None:
        with feedback.progress_bar() as progress:
            st.session_state[_WARNINGS] = operation(session.workspace(), progress=progress).warnings

    feedback.change(replace)
    if feedback.change_succeeded():
        st.query_params.clear()
        st.rerun()
    feedback.show_outcome()
