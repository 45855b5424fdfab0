"""Uploading a file of predictions, and the options for reading it."""

from pathlib import PurePath
from typing import Any

import streamlit as st

from mdcr_explore.errors import ColumnsError, ConventionNeededError, MdcrError
from mdcr_explore.operations.prediction_files import Columns, read_predictions
from mdcr_explore.runs.boxes.conventions import CONVENTIONS, MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, tables, url
from mdcr_explore.ui.panels import upload_columns, upload_preview
from mdcr_explore.ui.text import plain

_GET_THE_CORPUS = (
    "run `mdcr-explore fetch` or `build` first",
    "click “Get the real corpus” at the top of the page first",
)
"""The command line's advice for a file that does not fit the demo, and the page's."""


def show(snapshot: Snapshot) -> None:
    file = st.file_uploader(
        "Upload predictions as JSON Lines, JSON, CSV, TSV, Parquet or Excel, gzipped or not.  \n"
        "**Boxes:** rows of `dialogue_id`, `mention_id`, and one of `output`, `boxes`, `x1` to `y2`, or `blocks`; "
        "COCO results; or the authors' format.  \n"
        "**Links:** rows of `dialogue_id` and `clusters`; CorefUD; or CoNLL-UA.",
        key=f"upload-{len(upload_preview.saved_runs())}",
    )
    if file is None:
        feedback.show_outcome("save")
        _link_to_the_last_upload(snapshot)
        return
    # Each key holds the file's id, so that nothing chosen for one file carries over to the next.
    options = st.container(horizontal=True, vertical_alignment="bottom", gap="medium")
    name = options.text_input("Run name", PurePath(file.name).stem, key=f"name-{file.file_id}", width=260)
    # Messages get their own container, so that the column choosers keep their position and state.
    messages, choice = st.container(), st.container()
    imported, needs_columns = None, False
    columns = Columns(upload_columns.chosen(file.file_id))
    try:
        imported = read_predictions(
            snapshot, name, file.name, file.getvalue(), columns=columns, **_chosen_options(file.file_id)
        )
        needs_columns = imported.doubts_columns
        for warning in imported.warnings:
            messages.warning(plain(upload_columns.reworded_for_the_page(warning)))
    except ConventionNeededError as error:
        choices = f"Choose one of {', '.join(error.candidates)}. {error.advice}"
        messages.info(plain(f"The syntax does not settle the box convention. {choices}"))
    except ColumnsError as error:
        needs_columns = True
        messages.error(plain(f"{file.name}: {error.cause}. Choose its columns below."))
    except MdcrError as error:
        message = upload_columns.reworded_for_the_page(str(error))
        needs_columns = message != str(error)
        messages.error(plain(message.replace(*_GET_THE_CORPUS)))
    with options:
        (_link_options if columns.task == LINKS else _box_options)(file.file_id)
    with choice:
        upload_columns.show(file.file_id, list(columns.headings), columns.task, is_needed=needs_columns)
    if imported:
        preview = upload_preview.of_links if columns.task == LINKS else upload_preview.of_boxes
        preview(snapshot, imported, file.file_id)


def _link_to_the_last_upload(snapshot: Snapshot) -> None:
    if (saved := upload_preview.saved_runs()) and saved[-1] in snapshot.runs:
        tables.links(
            [tables.link(f"See the worst cases of {saved[-1]} →", url.href("errors", run=saved[-1]))]
        )


def _chosen_options(file_id: str) -> dict[str, Any]:
    """Reads the options from the session state, because the file must be read to know which widgets to draw."""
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
        placeholder="Detect it from the file",
    )
    if convention == "qwen2.5-vl":
        st.number_input("Min pixels", 1, value=MIN_PIXELS, key=f"min_pixels-{file_id}", width=140)
        st.number_input("Max pixels", 1, value=MAX_PIXELS, key=f"max_pixels-{file_id}", width=140)
    st.checkbox("The model was given the world state", key=f"uses_world_state-{file_id}")


def _link_options(file_id: str) -> None:
    st.checkbox("The model was given the gold mentions", key=f"gold_mentions-{file_id}")
