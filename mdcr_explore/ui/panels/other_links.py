"""A links run's bridging, split antecedents and discourse deixis: their scores, and each link that is wrong."""

from collections.abc import Hashable
from typing import Any

import pandas as pd
import streamlit as st

from mdcr_explore.analysis.links.summary import METRICS, estimates
from mdcr_explore.export.score_text import percent, with_interval
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.case_selection import CaseQuery
from mdcr_explore.reports.cases import with_gold_named
from mdcr_explore.reports.link_breakdown import pair_verdicts
from mdcr_explore.reports.link_scores import tally
from mdcr_explore.reports.spans import mention_at
from mdcr_explore.runs.links.answer import PAIR_KINDS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import downloads, paging, tables, url, widgets
from mdcr_explore.ui.panels.link_cards import CAMERA
from mdcr_explore.ui.text import plain

_PAGE_SIZE = 25
_OUTCOMES = ("missed", "spurious", "right")


def show(snapshot: Snapshot, query: CaseQuery) -> None:
    kinds = [kind for kind in PAIR_KINDS if kind in tally(snapshot, query.run)]
    if not kinds:
        st.info(plain(f"{query.run} gives no bridging, split antecedent or discourse deixis."))
        return
    scores_column, list_column = st.columns((4, 6), gap="medium")
    with scores_column:
        rows = [
            (
                tables.with_small(METRICS[kind], run) if query.versus else METRICS[kind],
                percent(found["recall"].mean),
                percent(found["precision"].mean),
                with_interval(*found["f1"]),
            )
            for kind in kinds
            for run in query.runs
            if kind in tally(snapshot, run)
            for found in [estimates(tally(snapshot, run), kind)]
        ]
        measures = dict.fromkeys(("Recall", "Precision", "F1"), "right tight")
        tables.table(["Link", *measures], rows, measures)
        st.caption(
            "A link is right if its anaphor is gold's, and its antecedent is any mention of the gold antecedent's "
            "entity. The scores are for the whole run, and the list follows only the filter on dialogues."
        )
    with list_column:
        _listing(snapshot, query, {kind: METRICS[kind] for kind in kinds})


def _listing(snapshot: Snapshot, query: CaseQuery, kinds: dict[str, str]) -> None:
    links = pair_verdicts(snapshot, query.run)
    if dialogues := query.values_of("dialogue"):
        links = links[links["dialogue_id"].isin(dialogues)]
    with st.container(horizontal=True, vertical_alignment="center"):
        links = links[links["kind"] == widgets.segments("Link", "kind", kinds, show_label=False)]
        outcome = widgets.segments(
            "Outcome", "outcome", {o: o.capitalize() for o in _OUTCOMES}, show_label=False
        )
    listed: pd.DataFrame = links[links["outcome"] == outcome]
    shown, header = paging.header(f"{len(listed):,} {outcome}", len(listed), _PAGE_SIZE)
    with header:
        downloads.download(
            "CSV", lambda: to_csv(with_gold_named(snapshot, listed)), "links.csv", "Every link of this list."
        )
    if not listed.empty:
        page = listed.iloc[shown].to_dict("records")
        snapshot.corpus.read_ahead(link["dialogue_id"] for link in page)
        tables.table(
            ["Anaphor", "Antecedent", "Dialogue"],
            (_row(snapshot, query.run, link) for link in page),
            {"Dialogue": "tight"},
        )


def _row(snapshot: Snapshot, run: str, link: dict[Hashable, Any]) -> tuple[object, ...]:
    dialogue = snapshot.corpus.dialogue(link["dialogue_id"])
    anaphor = mention_at(dialogue, (link["first_position"], link["last_position"]))
    antecedent = mention_at(dialogue, (link["antecedent_first"], link["antecedent_last"]))
    view = url.href("dialogue", CAMERA, id=dialogue.id, mention=anaphor.id, run=run)
    return tables.link(anaphor.typed_text, view), antecedent.typed_text, dialogue.id
