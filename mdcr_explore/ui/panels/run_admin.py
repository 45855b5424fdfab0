"""Making the built-in runs, and renaming and deleting runs."""

from functools import partial

import streamlit as st

from mdcr_explore.operations.manage_runs import delete_run, rename_run
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.operations.runners import BUILT_IN
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tasks import is_baseline
from mdcr_explore.ui import feedback, session
from mdcr_explore.ui.text import plain


def show(snapshot: Snapshot) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        _built_in_models(snapshot)
    with right:
        if own := {name: info.id for name, info in snapshot.runs.items() if not is_baseline(name)}:
            _rename_or_delete(own)


def _built_in_models(snapshot: Snapshot) -> None:
    st.subheader("Run a model", anchor=False)
    with st.container(horizontal=True):
        for model in BUILT_IN:
            st.button(
                f"Run {model}",
                disabled=model in snapshot.runs,
                on_click=feedback.change,
                args=(
                    partial(predict, session.workspace(), model, PredictOptions()),
                    f"Saved the run {model}.",
                ),
            )
    st.caption("For Hugging Face models and OpenAI-compatible servers, use `mdcr-explore predict`.")


def _rename_or_delete(ids: dict[str, str]) -> None:
    workspace = session.workspace()
    st.subheader("Rename or delete", anchor=False)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        run = st.selectbox("Run", list(ids))
        key = f"new-name-{run}"
        st.text_input("New name", key=key)
        rename = (lambda: rename_run(workspace, ids[run], st.session_state[key]), "The run is renamed.")
        st.button("Rename", on_click=feedback.change, args=rename)
        with st.popover("Delete"):
            st.markdown(plain(f"Delete {run} and its raw output for good? Its notes stay."))
            delete = (lambda: delete_run(workspace, ids[run]), "The run is deleted.")
            st.button("Delete the run", type="primary", on_click=feedback.change, args=delete)
