"""Making the built-in runs, and renaming and deleting runs."""

from functools import partial

import streamlit as st

from mdcr_explore.operations.manage_runs import delete_run, rename_run
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.runs.boxes.baselines import BASELINES
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session
from mdcr_explore.ui.text import plain


def show(snapshot: Snapshot) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        _built_in_models(snapshot)
    with right:
        if own := [name for name in snapshot.runs if name not in BASELINES]:
            _rename_or_delete(own)


def _built_in_models(snapshot: Snapshot) -> None:
    st.subheader("Run a model", anchor=False)
    with st.container(horizontal=True):
        for model in ("resolver", "random"):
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


def _rename_or_delete(names: list[str]) -> None:
    workspace = session.workspace()
    st.subheader("Rename or delete", anchor=False)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        run = st.selectbox("Run", names)
        key = f"new-name-{run}"
        st.text_input("New name", key=key)
        rename = (lambda: rename_run(workspace, run, st.session_state[key]), "The run is renamed.")
        st.button("Rename", on_click=feedback.change, args=rename)
        with st.popover("Delete"):
            st.markdown(plain(f"Delete {run} and its raw output for good? Its notes stay."))
            delete = (lambda: delete_run(workspace, run), "The run is deleted.")
            st.button("Delete the run", type="primary", on_click=feedback.change, args=delete)
