"""Uploading predictions, with a preview before anything is saved."""

from pathlib import PurePath

import streamlit as st

from mdcr_explore.errors import ColumnsError, ConventionNeededError, MdcrError
from mdcr_explore.operations.importing import MadeRun, read_predictions
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.reports.preview import preview
from mdcr_explore.runs.boxes.conventions import CONVENTIONS, MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.boxes.readers.headings import BoxHeadings
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.ui.panels import upload_columns
from mdcr_explore.ui.text import plain
from mdcr_explore.viewer.cards import card

_UPLOADS_SAVED = "uploads-saved"


def show(snapshot: Snapshot) -> None:
    st.header("Import predictions", anchor=False)
    file = st.file_uploader(
        "JSON Lines, JSON, CSV, TSV, Parquet, Excel, COCO results or the authors' format, gzipped or not. "
        "A row has `dialogue_id`, `mention_id`, and one of `output`, `boxes`, `x1` to `y2`, or `blocks`.",
        key=f"upload-{len(st.session_state.get(_UPLOADS_SAVED, []))}",
    )
    if file is None:
        feedback.show_outcome("save")
        return
    # Each key holds the file's id, so that nothing chosen for one file carries over to the next.
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        name = st.text_input("Run name", PurePath(file.name).stem, key=f"name-{file.file_id}", width=260)
        convention = st.selectbox(
            "Box convention",
            list(CONVENTIONS),
            index=None,
            key=f"convention-{file.file_id}",
            format_func=lambda name: f"{name}: {CONVENTIONS[name]}",
            placeholder="Tell from the syntax",
        )
        least, most = MIN_PIXELS, MAX_PIXELS
        if convention == "qwen2.5-vl":
            least = st.number_input("Min pixels", 1, value=MIN_PIXELS, key=f"least-{file.file_id}", width=140)
            most = st.number_input("Max pixels", 1, value=MAX_PIXELS, key=f"most-{file.file_id}", width=140)
        world_state = st.checkbox("The model was given the world state", key=f"world-{file.file_id}")
    # The choice of columns keeps its place, whatever is said of the file.
    said, choice = st.container(), st.container()
    imported, needs_columns = None, False
    headings = BoxHeadings(file.name, upload_columns.chosen(file.file_id))
    try:
        imported = read_predictions(
            snapshot,
            name,
            file.name,
            file.getvalue(),
            boxes=convention,
            headings=headings,
            uses_world_state=world_state,
            min_pixels=least,
            max_pixels=most,
        )
        needs_columns = imported.doubts_columns
        for warning in imported.warnings:
            said.warning(plain(upload_columns.pointing_here(warning)))
    except ConventionNeededError as error:
        choices = f"Choose one of {', '.join(error.candidates)}. {error.advice}"
        said.info(plain(f"The syntax does not settle the box convention. {choices}"))
    except ColumnsError as error:
        needs_columns = True
        said.error(plain(f"{file.name}: {error.cause}. Choose its columns below."))
    except MdcrError as error:
        said.error(plain(str(error)))
    with choice:
        upload_columns.show(file.file_id, list(headings.seen), is_needed=needs_columns)
    if imported:
        _preview(snapshot, imported)
        _save_button(imported, file.file_id)


def _preview(snapshot: Snapshot, imported: MadeRun) -> None:
    """Shows no IoU, which would invite choosing the convention that scores best."""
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


def _save_button(imported: MadeRun, file_id: str) -> None:
    """It is never disabled, since a click may come before a newly typed name has reached the server."""
    workspace, name = session.workspace(), imported.run.info.name.strip()
    feedback.show_outcome("save")
    replaced = workspace.runs.find(name)
    # The tick belongs to one run, so it cannot carry over to another name.
    replace = bool(replaced) and st.checkbox(
        plain(f"Replace the run that is already named {name}"), key=f"replace-{file_id}-{replaced}"
    )

    def save() -> None:
        if replaced and not replace:
            raise MdcrError(f"There is already a run named '{name}'. Choose another name, or tick Replace.")
        save_run(workspace, imported.run, replace, keep_threshold=True)
        uploads.append(name)

    uploads = st.session_state.setdefault(_UPLOADS_SAVED, [])
    feedback.change_on_click("Save run", "save-run", "save", save, f"Saved the run {name}.", type="primary")
