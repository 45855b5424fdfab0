"""Getting the real corpus, and rebuilding a damaged one, from inside the app.

Every page imports this module, so the code that builds is imported only at a click.
"""

from collections.abc import Callable
from functools import partial

import streamlit as st

from mdcr_explore.errors import DamagedCorpusError
from mdcr_explore.operations.build_report import BuildReport
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import corpus_news, feedback, session
from mdcr_explore.ui.text import plain

_ALL_DIALOGUES = "fetch-all-dialogues"


def demo_strip() -> None:
    with st.container(key="demo-strip", horizontal=True, vertical_alignment="center"):
        st.markdown(
            "**Model-written demo.** These dialogues are invented and model-labelled, not MDC-R.",
            width="stretch",
        )
        if _can_start():
            _fetch_button()


def offer_discourse(snapshot: Snapshot) -> None:
    if snapshot.is_demo or snapshot.corpus.has_discourse or not _can_start():
        return
    with st.container(key="discourse-offer", horizontal=True, vertical_alignment="center"):
        st.markdown(
            "**No discourse layer.** MSDC marks these dialogues' corrections and clarifications. "
            "It is 5 MB, downloaded with git.",
            width="stretch",
        )
        st.button("Get the discourse layer", icon=":material/download:", on_click=_start_discourse)


def offer_download_again(snapshot: Snapshot) -> None:
    if not snapshot.is_demo and _can_start():
        _fetch_button("Download the corpus again", key="fetch-again")


def offer_rebuild(error: DamagedCorpusError) -> None:
    st.error(plain(str(error)))
    if _can_start():
        with st.container(horizontal=True):
            st.button("Rebuild the corpus", type="primary", on_click=_start_rebuild)
            _fetch_button(key="fetch-instead")


def _can_start() -> bool:
    return not session.read_only() and not ((job := corpus_news.latest_job()) and job.is_running)


def _start(operation: Callable[..., BuildReport]) -> None:
    workspace = session.workspace()
    jobs = session.corpus_jobs(workspace)
    feedback.change(
        corpus_news.PLACE, lambda: jobs.start(lambda progress: operation(workspace, progress=progress))
    )


def _fetch_button(label: str = "Get the real corpus", key: str = "fetch") -> None:
    if st.button(label, key=key, icon=":material/download:"):
        _fetch_dialog()


@st.dialog("Get the real corpus")
def _fetch_dialog() -> None:
    st.write(
        "This downloads MDC-R, its game logs, its discourse layer and the screenshots that have gold boxes "
        "with git, and builds them in place of the corpus that is loaded. Runs and notes are kept, and you can "
        "go on using the app meanwhile."
    )
    last = session.workspace().corpus.spare_origin()
    st.checkbox(
        "Add the 446 dialogues that have only a game log (160 MB on disk)",
        value=bool(last and last.all_dialogues),
        key=_ALL_DIALOGUES,
    )
    st.caption("MDC-R states no licence: it is for your own study, not for passing on.")
    if st.button("Download and build", type="primary", on_click=_start_fetch):
        st.rerun()


def _start_rebuild() -> None:
    from mdcr_explore.operations.build import rebuild_corpus

    _start(rebuild_corpus)


def _start_discourse() -> None:
    from mdcr_explore.operations.fetch import add_discourse

    _start(add_discourse)


def _start_fetch() -> None:
    from mdcr_explore.operations.fetch import fetch_corpus

    _start(partial(fetch_corpus, all_dialogues=st.session_state.get(_ALL_DIALOGUES, False)))
