"""A coder's decisions on the Review page: their counts, their history, and where to see their effect."""

from collections import Counter

import streamlit as st

from mdcr_explore.reports.coders import applying, described, outcome
from mdcr_explore.store.decisions import Entry
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import paging, session, tables, url
from mdcr_explore.ui.panels import review_flags
from mdcr_explore.ui.text import count_of, plain

PAGE_SIZE = 25


def show(snapshot: Snapshot, coder: str | None) -> None:
    if coder is None:
        st.info("Type or choose your name to see your decisions.")
        return
    workspace = session.workspace()
    history, codes = workspace.decisions.history(coder), workspace.codes.all(coder)
    if not history and not codes:
        st.info(plain(f"{coder} has decided nothing yet. Start one of the queues."))
        return
    in_force = workspace.decisions.in_force(coder)
    with st.container():
        review_flags.show(snapshot, coder)
    holding = applying(snapshot.corpus, in_force)
    counts = Counter(filter(None, map(outcome, holding))) + Counter(Codes=len(codes))
    with st.container(horizontal=True, gap="large"):
        for label, count in counts.most_common():
            st.metric(label, f"{count:,}", width="content")
    places = {
        "runs": "Scores under this gold",
        "errors": "Errors under this gold",
        "dialogue": "Open the viewer",
    }
    tables.links(
        tables.link(text, url.href(page, gold=coder, coder=coder if page == "dialogue" else None))
        for page, text in places.items()
    )
    if history:
        _history(snapshot, history, {entry.id for entry in in_force})


def _history(snapshot: Snapshot, history: list[Entry], in_force: set[int]) -> None:
    shown, _ = paging.header(
        f"History: {count_of(len(history), 'change')}, newest first", len(history), PAGE_SIZE
    )
    rows = [_row(snapshot, entry, entry.id in in_force) for entry in history[shown]]
    columns = ["Mention", "Decision", "Published", "Origin", "Made (UTC)"]
    tables.table(columns, rows, {"Origin": "tight", "Made (UTC)": "tight"})


def _row(snapshot: Snapshot, entry: Entry, is_in_force: bool) -> list[object]:
    decision, phrase = entry.decision, f"“{entry.seen.text}”"
    if snapshot.corpus.has_dialogue(decision.dialogue_id):
        href = url.href("dialogue", id=decision.dialogue_id, mention=decision.mention_id, coder=entry.coder)
        phrase = tables.link(phrase, href)
    state = None if is_in_force else "undone" if entry.undone else "replaced"
    return [
        tables.with_small(phrase, f"{decision.dialogue_id} · {decision.mention_id}"),
        tables.with_small(tables.flagged(described(decision), state), decision.reason),
        ", ".join(sorted(entry.seen.labels)) or "–",
        decision.origin or "–",
        entry.made[:16].replace("T", " "),
    ]
