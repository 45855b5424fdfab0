"""The Data health page's parts."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Any

import streamlit as st

from mdcr_explore.corpus.problems import PROBLEM_KINDS
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports import statistics
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import annotated, corpus_actions, downloads, paging, session, tables, url
from mdcr_explore.ui.text import count_of, plain

if TYPE_CHECKING:
    import pandas as pd

PAGE_SIZE = 40


def problems_by_kind(snapshot: Snapshot, annotated_only: bool) -> None:
    for message in snapshot.damaged_runs:
        st.error(plain(message))
    problems = statistics.problems(snapshot, annotated_only, as_typed=True)
    counts = problems["kind"].value_counts().to_dict()
    if not counts:
        st.success("No problems were found in these dialogues.")
        st.caption(
            "This page lists faults in the source files, such as broken links and gold blocks out of view."
        )
        return
    found = {kind: title for kind, title in PROBLEM_KINDS.items() if kind in counts}
    # If the URL names a kind that this corpus lacks, the list says “0 problems”.
    chosen = url.read("kind", PROBLEM_KINDS, next(iter(found)))
    kinds_column, list_column = st.columns((1, 2), gap="large")
    with kinds_column:
        rows = [(title if kind == chosen else _link_to(kind), counts[kind]) for kind, title in found.items()]
        tables.table(["Kind", "Found"], rows, {"Found": "right"})
        st.caption(
            "These faults are in the source files. They are not corrected: runs are scored against the published gold."
        )
    with list_column:
        st.header(plain(PROBLEM_KINDS[chosen]), anchor=False)
        _listing(
            snapshot, problems[problems["kind"] == chosen], partial(_csv, snapshot, annotated_only, chosen)
        )


def provenance(snapshot: Snapshot) -> None:
    origin = snapshot.origin
    facts = [f"commit of the {what}: {commit}" for what, commit in origin.commits.items()]
    if not session.read_only() and not origin.is_demo:
        folders = {"corpus": origin.corpus, "logs": origin.logs, "discourse": origin.discourse}
        facts += [f"{what}: {folder or 'none'}" for what, folder in folders.items()]
    if origin.all_dialogues:
        facts.append("all dialogues, including those that have only a log")
    if facts:
        st.caption(plain("Built from " + "; ".join(facts)))
    corpus_actions.offer_download_again(snapshot)


def _link_to(kind: str) -> tables.Html:
    return tables.link(PROBLEM_KINDS[kind], url.href("health", url.current(), kind=kind, page=None))


def _csv(snapshot: Snapshot, annotated_only: bool, kind: str) -> bytes:
    """Unlike the page, the file has tokenised words, as the tables do."""
    problems = statistics.problems(snapshot, annotated_only)
    return to_csv(problems[problems["kind"] == kind])


def _listing(snapshot: Snapshot, problems: "pd.DataFrame", csv: Callable[[], bytes]) -> None:
    shown, header = paging.header(count_of(len(problems), "problem"), len(problems), PAGE_SIZE)
    with header:
        downloads.download("CSV", csv, "problems.csv")
    page = problems.iloc[shown].astype({"step": "Int64", "position": "Int64"})
    rows = [
        (_place(snapshot, problem), _description(problem))
        for problem in page.astype(object).where(page.notna(), None).to_dict("records")
    ]
    if rows:
        tables.table(["Place", "Problem"], rows, {"Place": "tight"})


def _place(snapshot: Snapshot, problem: dict[Hashable, Any]) -> tables.Html:
    name, mention_id, step = problem["dialogue_id"], problem["mention_id"], problem["step"]
    if name is None:
        return tables.joined(["All dialogues"])
    href = url.href("dialogue", id=name, mention=mention_id, word=problem["position"])
    label = annotated.dialogue_label(snapshot, name, tables.link(name, href) if problem["loaded"] else name)
    within = [None if step is None else f"utterance {step}", mention_id]
    return tables.with_small(label, " · ".join(filter(None, within)))


def _description(problem: dict[Hashable, Any]) -> tables.Html:
    speaker = (problem["speaker"] or "").capitalize()
    return tables.with_small(problem["message"], ": ".join(filter(None, (speaker, problem["utterance"]))))
