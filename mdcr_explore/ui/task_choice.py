"""Which task's leaderboard the Runs page shows."""

import streamlit as st

from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.ui import url, widgets

TITLES = {BOXES: "Boxes", LINKS: "Links"}

_OF_ONE_TASK = ("metrics", "subset", "singletons", "filter", "draw", "compare", "metric")


def requests() -> list[str]:
    """Tasks to switch to in the next run. It is a list so that a run that was interrupted can still append to it."""
    wanted: list[str] = st.session_state.setdefault("tasks-to-switch-to", [])
    return wanted


def choose() -> str:
    if wanted := requests():
        switch_to(wanted[-1])
        wanted.clear()
    task = url.read("task", TITLES, BOXES)
    widgets.segmented_control("Task", "task", TITLES, task, switch_to)
    return task


def switch_to(task: str) -> None:
    """Switches to a task's leaderboard, and drops the URL parameters that belong to the other task."""
    if st.query_params.get("task", BOXES) != task:
        url.write(task=None if task == BOXES else task, **dict.fromkeys(_OF_ONE_TASK))
