"""Which task's leaderboard the Runs page shows."""

import streamlit as st

from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.ui import url

TITLES = {BOXES: "Boxes", LINKS: "Links"}

_OF_ONE_TASK = ("metrics", "subset", "singletons")


def choose() -> str:
    return url.segments("Task", "task", TITLES, show_label=False, resets=_OF_ONE_TASK)


def turn_to(task: str) -> None:
    """For a callback that has saved a run, so that its scores are the ones on show."""
    if st.query_params.get("task", BOXES) != task:
        url.write(task=None if task == BOXES else task, **dict.fromkeys(_OF_ONE_TASK))
