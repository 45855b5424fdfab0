"""Uploading predictions, with a preview before anything is saved."""

from pathlib import PurePath
from typing import Any

import streamlit as st

from mdcr_explore.errors import ColumnsError, ConventionNeededError, MdcrError
from mdcr_explore.operations.made_run import MadeRun
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.operations.prediction_files import Columns, read_predictions
from mdcr_explore.reports.preview import preview, preview_links
from mdcr_explore.runs.boxes.conventions import CONVENTIONS, MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, task_choice
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.ui.panels import upload_columns
from mdcr_explore.ui.text import plain
from mdcr_explore.viewer.cards import card

_UPLOADS_SAVED = "uploads-saved"


def show(snapshot: Snapshot) -> None:
    file = st.file_uploader(
        "Upload predictions as JSON Lines, JSON, CSV, TSV, Parquet or Excel, gzipped or not.  \n"
        "**Boxes:** rows of `dialogue_id`, `mention_id`, and one of `output`, `boxes`, `x1` to `y2`, or `blocks`; "
        "COCO results; or the authors' format.  \n"
        "**Links:** rows of `dialogue_id` and `clusters`; CorefUD; or CoNLL-UA.",
        key=f"upload-{len(st.session_state.get(_UPLOADS_SAVED, []))}",
    )
    if file is None:
        feedback.show_outcome("save")
        return
    # Each key holds the file's id, so that nothing chosen for one file carries over to the next.
    options = st.container(horizontal=True, vertical_alignment="bottom", gap="medium")
    name = options.text_input("Run name", PurePath(file.name).stem, key=f"name-{file.file_id}", width=260)
    # The choice of columns keeps its place, whatever is said of the file.
    said, choice = st.container(), st.container()
    imported, needs_columns = None, False
    columns = Columns(upload_columns.chosen(file.file_id))
    try:
        imported = read_predictions(
            snapshot, name, file.name, file.getvalue(), columns=columns, **_chosen_options(file.file_id)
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
        message = upload_columns.pointing_here(str(error))
        needs_columns = message != str(error)
        said.error(plain(message))
    with options:
        (_link_options if columns.task == LINKS else _box_options)(file.file_id)
    with choice:
        upload_columns.show(file.file_id, list(columns.headings), columns.task, is_needed=needs_columns)
    if imported:
        (_preview_links if columns.task == LINKS else _preview_boxes)(snapshot, imported, file.file_id)


def _chosen_options(file_id: str) -> dict[str, Any]:
    """Read before their widgets are drawn, since only reading the file tells which task's widgets to draw."""
    names = ("boxes", "min_pixels", "max_pixels", "uses_world_state", "gold_mentions")
    chosen = {
        name: st.session_state[key] for name in names if (key := f"{name}-{file_id}") in st.session_state
    }
    is_resized = chosen.get("boxes") == "qwen2.5-vl"
    return {name: value for name, value in chosen.items() if is_resized or not name.endswith("pixels")}


def _box_options(file_id: str) -> None:
    convention = st.selectbox(
        "Box convention",
        list(CONVENTIONS),
        index=None,
        key=f"boxes-{file_id}",
        format_func=lambda name: f"{name}: {CONVENTIONS[name]}",
        placeholder="Tell from the syntax",
    )
    if convention == "qwen2.5-vl":
        st.number_input("Min pixels", 1, value=MIN_PIXELS, key=f"min_pixels-{file_id}", width=140)
        st.number_input("Max pixels", 1, value=MAX_PIXELS, key=f"max_pixels-{file_id}", width=140)
    st.checkbox("The model was given the world state", key=f"uses_world_state-{file_id}")


def _link_options(file_id: str) -> None:
    st.checkbox("The model was given the gold mentions", key=f"gold_mentions-{file_id}")


def _preview_links(snapshot: Snapshot, imported: MadeRun, file_id: str) -> None:
    seen = preview_links(snapshot, imported.run)
    st.markdown("Read as links. Are these chains what the model meant?")
    with st.container(horizontal=True, gap="large"):
        for label, count in seen.counts.items():
            st.metric(label, f"{count:,}", width="content")
        st.metric("CoNLL F1 without singletons", f"{100 * seen.conll_f1:.1f}", width="content")
    for dialogue_id, texts in seen.samples:
        st.markdown(f":gray[{plain(dialogue_id)}] &nbsp; " + plain(" ← ".join(texts)))
    _save_button(imported, file_id)


def _preview_boxes(snapshot: Snapshot, imported: MadeRun, file_id: str) -> None:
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
    # The tick belongs to one run, so it cannot carry over to another name.
    replace = bool(replaced) and st.checkbox(
        plain(f"Replace the run that is already named {name}"), key=f"replace-{file_id}-{replaced}"
    )

    def save() -> None:
        if replaced and not replace:
            raise MdcrError(f"There is already a run named '{name}'. Choose another name, or tick Replace.")
        save_run(workspace, imported.run, replace, keep_threshold=True)
        uploads.append(name)
        tasks.append(imported.run.info.task)

    uploads, tasks = st.session_state.setdefault(_UPLOADS_SAVED, []), task_choice.requests()
    feedback.change_on_click("Save run", "save-run", "save", save, f"Saved the run {name}.", type="primary")
