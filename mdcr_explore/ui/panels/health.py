"""The Data health page's parts."""

import pandas as pd
import streamlit as st

from mdcr_explore.corpus.problems import PROBLEM_KINDS
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports import statistics
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import annotated, feedback, session, tables, url
from mdcr_explore.ui.text import count_of, plain

PAGE_SIZE = 40


def problems_by_kind(snapshot: Snapshot, annotated_only: bool) -> None:
    for message in snapshot.damaged_runs:
        st.error(plain(message))
    problems = statistics.problems(snapshot, annotated_only)
    counts = problems["kind"].value_counts().to_dict()
    kinds_column, list_column = st.columns((1, 2), gap="large")
    with kinds_column:
        rows = [
            (
                tables.link(title, url.href("health", kind=kind)) if kind in counts else title,
                counts.get(kind, 0),
            )
            for kind, title in PROBLEM_KINDS.items()
        ]
        tables.table(["Kind", "Found"], rows, {"Found": "right"})
    with list_column:
        if not counts:
            st.success("No problems were found in these dialogues.")
            return
        kind = url.select(
            "Kind", "kind", PROBLEM_KINDS, next(kind for kind in PROBLEM_KINDS if kind in counts)
        )
        _listing(snapshot, problems[problems["kind"] == kind])


def provenance(snapshot: Snapshot) -> None:
    origin = snapshot.origin
    facts = [f"commit of the {what}: {commit}" for what, commit in origin.commits.items()]
    if not session.read_only() and not origin.is_demo:
        facts += [f"corpus: {origin.corpus}", f"logs: {origin.logs or 'none'}"]
    if facts:
        st.caption(plain("Built from " + "; ".join(facts)))


def _listing(snapshot: Snapshot, problems: pd.DataFrame) -> None:
    offset = url.page_offset(PAGE_SIZE, len(problems))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{count_of(len(problems), 'problem')}**", width="stretch")
        url.pager(len(problems), offset, PAGE_SIZE)
        feedback.download("CSV", lambda: to_csv(problems), "problems.csv")
    rows = []
    for problem in problems.iloc[offset : offset + PAGE_SIZE].to_dict("records"):
        name = problem["dialogue_id"]
        place = (
            tables.link(name, url.viewer_href(name, problem["mention_id"], problem["step"]))
            if problem["loaded"]
            else name
        )
        rows.append((annotated.dialogue_label(snapshot, name, place), problem["message"]))
    tables.table(["Place", "Problem"], rows, {"Place": "tight"})
