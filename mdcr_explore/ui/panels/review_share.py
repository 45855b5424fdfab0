"""Sharing a coder's work: downloads, and an upload that previews each row's outcome before it saves."""

from functools import partial
from pathlib import PurePath

import pandas as pd
import streamlit as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.export.mmax import mmax_zip
from mdcr_explore.export.review import review_file
from mdcr_explore.operations.review_files.importing import import_review
from mdcr_explore.operations.review_files.report import ImportReport
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import downloads, feedback, session
from mdcr_explore.ui.text import count_of, plain

_PLACE = "review-import"
_PREFIX = "review-"
_ROWS_SHOWN = 100


def show(snapshot: Snapshot, coder: str | None) -> None:
    if coder and coder in session.workspace().decisions.coders():
        _downloads(snapshot.published, coder)
    elif coder:
        st.caption(plain(f"{coder} has decided nothing yet, so there is nothing to download."))
    else:
        st.caption("To download a coder's work, give their name above.")
    _upload(snapshot.published)


def _downloads(published: Snapshot, coder: str) -> None:
    workspace = session.workspace()
    stem = "".join(letter if letter.isalnum() or letter in " ._" else "-" for letter in coder)
    st.header(plain(f"Download the work of {coder}"), anchor=False)
    with st.container(horizontal=True):
        for label, name in (("JSON Lines", f"{_PREFIX}{stem}.jsonl"), ("CSV", f"{_PREFIX}{stem}.csv")):
            make = partial(review_file, workspace, published.corpus, coder, name)
            downloads.download(
                label, make, name, "Decisions and codes, for another coder to import", of=coder
            )
        downloads.download(
            "Corrected corpus",
            partial(mmax_zip, workspace, coder),
            f"corpus-{stem}.zip",
            "The MMAX2 files with these decisions applied, except any that are set aside. "
            "`mdcr-explore export mmax` also copies the screenshots.",
            of=coder,
        )


def _upload(published: Snapshot) -> None:
    workspace = session.workspace()
    st.header("Import a coder's work", anchor=False)
    file = st.file_uploader(
        "JSON Lines or CSV: rows of `dialogue_id`, `mention_id`, and `blocks` or `exclude`. Nothing is overwritten.",
        key="review-file",
    )
    if file is None:
        return
    controls = st.container(horizontal=True, vertical_alignment="bottom")
    suggested = PurePath(file.name).stem.removeprefix(_PREFIX)
    name = controls.text_input("Save under the coder", suggested, key=f"sender-{file.file_id}", width=260)
    read = partial(import_review, workspace, published.corpus, name, file.name, file.getvalue())
    # A second click saves nothing, and must not replace the report of the first.
    saved: dict[tuple[str, str], ImportReport] = st.session_state.setdefault("review-imports", {})
    key = file.file_id, name.strip()

    def save() -> None:
        report = read()
        if key not in saved or report.counts["saved"]:
            saved.clear()
            saved[key] = report

    place = f"{_PLACE}-{key}"
    with controls:
        feedback.change_on_click("Import", f"import-{file.file_id}", place, save, type="primary")
    try:
        report = saved.get(key) or read(save=False)
    except MdcrError as error:
        st.error(plain(str(error)))
        return
    feedback.show_outcome(place)
    _show_report(report, name.strip(), is_saved=key in saved)


def _show_report(report: ImportReport, coder: str, *, is_saved: bool) -> None:
    if is_saved:
        (st.warning if report.refused else st.success)(plain(f"Imported for {coder}: {report.summary}."))
    else:
        st.info(plain(f"Not imported yet. For {coder}, the rows would be: {report.summary}."))
    if noted := [row for row in report.rows if row.message]:
        rows = [(row.place, row.outcome, plain(row.message)) for row in noted[:_ROWS_SHOWN]]
        st.table(pd.DataFrame(rows, columns=["Where", "Outcome", "Why"]).set_index("Where"))
    if len(noted) > _ROWS_SHOWN:
        more = count_of(len(noted) - _ROWS_SHOWN, "more row")
        st.caption(f"And {more}. `mdcr-explore review import` lists them all.")
