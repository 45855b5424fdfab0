"""Buttons that run the built-in models."""

from functools import partial

import streamlit as st

from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.operations.runners import built_in_models
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, task_choice


def show(snapshot: Snapshot) -> None:
    st.markdown("**Or run a built-in model**")
    for task, title in task_choice.TITLES.items():
        # A message above both rows would move another model's button under the pointer.
        place = f"{task} models"
        feedback.show_outcome(place)
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(title, width=56)
            for model in built_in_models(task):
                done = f"Saved the run {model}. Its scores are above."
                st.button(
                    f"Run {model}",
                    disabled=model in snapshot.runs,
                    on_click=feedback.change,
                    args=(place, partial(_run_once, model, task), done),
                )
    st.caption("For Hugging Face models and OpenAI-compatible servers, use `mdcr-explore predict`.")


def _run_once(model: str, task: str) -> None:
    if not session.workspace().runs.find(model):
        predict(session.workspace(), model, PredictOptions())
    task_choice.switch_to(task)
