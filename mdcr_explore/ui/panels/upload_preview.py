"""Shows how an uploaded file was read, and saves it as a run."""

import streamlit as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.made_run import MadeRun
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.reports.preview import preview, preview_links
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, task_choice
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.ui.text import plain
from mdcr_explore.viewer.cards import card


def saved_runs() -> list[str]:
    """The names of the runs that this tab has uploaded and saved, oldest first."""
    names: list[str] = st.session_state.setdefault("uploads-saved", [])
    return names


def of_links(snapshot: Snapshot, imported: MadeRun, file_id: str) -> None:
    seen = preview_links(snapshot, imported.run)
    st.markdown("Read as links. Are these chains what the model meant?")
    with st.container(horizontal=True, gap="large"):
        for label, count in seen.counts.items():
            st.metric(label, f"{count:,}", width="content")
        st.metric("CoNLL F1 without singletons", f"{100 * seen.conll_f1:.1f}", width="content")
    for dialogue_id, texts in seen.samples:
        st.markdown(f":gray[{plain(dialogue_id)}] &nbsp; " + plain(" ← ".join(texts)))
    _save_button(imported, file_id)


def of_boxes(snapshot: Snapshot, imported: MadeRun, file_id: str) -> None:
    """Shows no IoU, which would invite choosing the convention that scores best."""
    run, seen = imported.run, preview(snapshot, imported.run)
    counts = ", ".join(f"{count} {status}" for status, count in seen.counts.items())
    st.markdown(
        plain(f"Read as {run.info.convention}: {counts}. Do these boxes sit where the model meant them?")
    )
    # The browser draws the pictures later, which would move a button under them away from a click.
    _save_button(imported, file_id)
    cards = [
        card(
            snapshot,
            target.dialogue_id,
            target.mention_id,
            predictions=[(run.info.name, boxes, None)],
            detail=output[:120],
        )
        for target, boxes, output in seen.samples
    ]
    scene_cards(cards, key="preview")


def _save_button(imported: MadeRun, file_id: str) -> None:
    """It is never disabled, since a click may come before a newly typed name has reached the server."""
    workspace, name = session.workspace(), imported.run.info.name.strip()
    feedback.show_outcome("save")
    replaced = workspace.runs.find(name)
    # The key holds the run's id, so that the tick does not carry over to another name.
    replace = bool(replaced) and st.checkbox(
        plain(f"Replace the run that is already named {name}"), key=f"replace-{file_id}-{replaced}"
    )

    def save() -> None:
        if replaced and not replace:
            raise MdcrError(f"There is already a run named '{name}'. Choose another name, or tick Replace.")
        save_run(workspace, imported.run, replace, keep_threshold=True)
        uploads.append(name)
        tasks.append(imported.run.info.task)

    uploads, tasks = saved_runs(), task_choice.requests()
    feedback.change_on_click("Save run", "save-run", "save", save, f"Saved the run {name}.", type="primary")
