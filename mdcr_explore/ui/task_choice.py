"""Which task's leaderboard the Runs page shows."""

import streamlit as st

from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.ui import url, widgets

TITLES = {BOXES: "Boxes", LINKS: "Links"}

_OF_ONE_TASK = ("metrics", "subset", "singletons", "filter", "draw", "compare", "metric")


def requests() -> list[str]:
    """Tasks to turn to in the next run. A change can add to it even when a second click has overtaken its run."""
    wanted: list[str] = st.session_state.setdefault("tasks-to-turn-to", [])
    return wanted


def choose() -> str:
    if wanted := requests():
        turn_to(wanted[-1])
        wanted.clear()
    task = url.read("task", TITLES, BOXES)
    widgets.segmented_control("Task", "task", TITLES, task, turn_to)
    return task


def turn_to(task: str) -> None:
    """A callback that has saved a run calls this too, so that the run's scores are on show."""
    if st.query_params.get("task", BOXES) != task:
        url.write(task=None if task == BOXES else task, **dict.fromkeys(_OF_ONE_TASK))
