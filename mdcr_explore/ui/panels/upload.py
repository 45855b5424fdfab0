"""Uploading predictions, with a preview before anything is saved."""

from functools import partial
from pathlib import PurePath

import streamlit as st

from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.operations.importing import MadeRun, read_predictions
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.reports.preview import preview
from mdcr_explore.runs.boxes.conventions import CONVENTIONS, MAX_PIXELS, MIN_PIXELS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.ui.text import plain
from mdcr_explore.viewer.cards import card

_UPLOADS_SAVED = "uploads-saved"


def show(snapshot: Snapshot) -> None:
    st.header("Import predictions", anchor=False)
    file = st.file_uploader(
        "JSON Lines, JSON, CSV, TSV, Parquet, COCO results or the authors' format. A row has `dialogue_id`, "
        "`mention_id`, and one of `output`, `boxes`, `x1` to `y2`, or `blocks`.",
        key=f"upload-{st.session_state.get(_UPLOADS_SAVED, 0)}",
    )
    if file is None:
        return
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        name = st.text_input("Run name", PurePath(file.name).stem, width=260)
        convention = st.selectbox(
            "Box convention",
            list(CONVENTIONS),
            index=None,
            format_func=lambda name: f"{name}: {CONVENTIONS[name]}",
            placeholder="Tell from the syntax",
        )
        least, most = MIN_PIXELS, MAX_PIXELS
        if convention == "qwen2.5-vl":
            least = st.number_input("Min pixels", 1, value=MIN_PIXELS, width=140)
            most = st.number_input("Max pixels", 1, value=MAX_PIXELS, width=140)
        world_state = st.checkbox("The model was given the world state")
    try:
        imported = read_predictions(
            snapshot,
            name,
            file.name,
            file.getvalue(),
            boxes=convention,
            uses_world_state=world_state,
            min_pixels=least,
            max_pixels=most,
        )
    except ConventionNeededError as error:
        st.info(
            plain(
                f"The syntax does not settle the box convention. Choose one of {', '.join(error.candidates)}."
            )
        )
    except MdcrError as error:
        st.error(plain(str(error)))
    else:
        _preview(snapshot, imported)
        _save_button(imported)


def _preview(snapshot: Snapshot, imported: MadeRun) -> None:
    """Shows no IoU, which would invite choosing the convention that scores best."""
    for warning in imported.warnings:
        st.warning(plain(warning))
    run, seen = imported.run, preview(snapshot, imported.run)
    counts = ", ".join(f"{count} {status}" for status, count in seen.counts.items())
    st.markdown(
        plain(f"Read as {run.info.convention}: {counts}. Do these boxes sit where the model meant them?")
    )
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


def _save_button(imported: MadeRun) -> None:
    runs, name = session.workspace().runs, imported.run.info.name

    def save(replace: bool) -> None:
        feedback.change(
            partial(save_run, session.workspace(), imported.run, replace, keep_threshold=True),
            f"Saved the run {name}.",
        )
        if feedback.change_succeeded():
            st.session_state[_UPLOADS_SAVED] = st.session_state.get(_UPLOADS_SAVED, 0) + 1

    try:
        runs.check_name(name, replace=True)
    except MdcrError as error:
        st.error(plain(str(error)))
        return
    taken = runs.find(name) is not None
    replace = taken and st.checkbox(plain(f"Replace the run that is already named {name}"))
    st.button("Save run", type="primary", disabled=taken and not replace, on_click=save, args=(replace,))
