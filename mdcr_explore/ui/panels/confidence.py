"""The confidence threshold that the leaderboard tries out on one run."""

import streamlit as st

from mdcr_explore.operations.manage_runs import set_threshold
from mdcr_explore.store.run_catalogue import RunCatalogue
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, run_choice, session, url, widgets


def thresholds(snapshot: Snapshot) -> dict[str, float]:
    """The URL's run and its threshold. Empty if no run has confidences."""
    if not (scored := _runs_with_confidences(snapshot)):
        for name in ("scored", "confidence"):
            if value := st.query_params.get(name):
                url.reject(name, value)
        return {}
    runs = RunCatalogue(map(snapshot.box_runs.named, scored))
    run = url.read("scored", scored, run_choice.followed("scored", runs, next(iter(scored))))
    return {run: url.read_share("confidence", runs[run].threshold)}


def slider(snapshot: Snapshot, run: str, threshold: float) -> None:
    widgets.select(
        "Run with confidences", "scored", _runs_with_confidences(snapshot), run, resets=["confidence"]
    )
    widgets.share_slider("Confidence threshold", "confidence", threshold, scored=run)
    feedback.show_outcome("threshold")
    if not session.read_only():
        run_id = snapshot.box_runs[run].id
        feedback.change_on_click(
            "Keep this threshold",
            f"keep-threshold-{run_id}",
            "threshold",
            lambda: set_threshold(session.workspace(), run_id, threshold),
            f"The threshold of {threshold:g} is saved.",
            help="Saves it with the run. Until then, it applies only to this leaderboard.",
        )


def _runs_with_confidences(snapshot: Snapshot) -> dict[str, str]:
    return {name: name for name, info in snapshot.box_runs.items() if info.has_scores}
