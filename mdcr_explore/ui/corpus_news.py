"""The progress and the outcome of a download or a rebuild, which every page shows."""

import streamlit as st

from mdcr_explore.operations.background import CorpusJob
from mdcr_explore.ui import feedback, session, tables, visit
from mdcr_explore.ui.text import count_of, first_few, plain

PLACE = "corpus"
_FAULTS_LISTED = 5


def show() -> None:
    with st.container(key="corpus-news"):
        feedback.show_outcome(PLACE)
        if job := latest_job():
            (_progress if job.is_running else _outcome)(job)


def latest_job() -> CorpusJob | None:
    return session.corpus_jobs(session.workspace()).latest


@st.fragment(run_every=0.7)
def _progress(job: CorpusJob) -> None:
    if not job.is_running:
        st.rerun()
    st.progress(job.share, plain(job.stage))


def _outcome(job: CorpusJob) -> None:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        if (report := job.report) is None:
            st.error(plain(f"The corpus was not replaced. {job.failure}"))
        else:
            built = f"{count_of(report.dialogues, 'dialogue')} with {count_of(report.targets, 'target')}"
            if report.with_discourse:
                built += f", and discourse for {count_of(report.with_discourse, 'dialogue')}"
            lines = [f"The corpus is ready: {built}.", *report.warnings]
            if report.left_out:
                names = first_few(report.left_out, _FAULTS_LISTED)
                lines.append(f"{count_of(len(report.left_out), 'dialogue')} could not be read: {names}.")
            if report.broken:
                lines.append(f"Data health lists {count_of(len(report.broken), 'fault')} in the files.")
            (st.warning if len(lines) > 1 else st.success)(plain(" ".join(lines)))
            if visit.page() != "dialogue":
                with st.container(width="content"):
                    tables.links([tables.link("Open a dialogue →", "dialogue")])
        st.button("Dismiss", on_click=session.corpus_jobs(session.workspace()).dismiss, args=(job,))
