"""The error gallery: a page of cases, each a link into the viewer."""

from collections.abc import Hashable
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.export.case_sheet import cases_csv
from mdcr_explore.export.pictures import gallery_figure
from mdcr_explore.reports.case_notes import with_notes
from mdcr_explore.reports.case_selection import ORDERS, CaseQuery
from mdcr_explore.reports.cases import Cases, predicted_boxes
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, url
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.viewer.cards import CASES_PER_PAGE, card


def show(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    total = len(cases.table)
    offset = url.page_offset(CASES_PER_PAGE, total)
    page = cases.table.iloc[offset : offset + CASES_PER_PAGE]
    runs = list(dict.fromkeys(filter(None, (query.run, query.versus))))
    with st.container(horizontal=True, vertical_alignment="center"):
        url.segments("Order", "order", ORDERS, show_label=False)
        whole = url.toggle("Whole scene", "whole")
        st.space("stretch")
        url.pager(total, offset, CASES_PER_PAGE)

    run_id = snapshot.box_runs[query.run].id
    notes = session.workspace().notes.of_run(run_id)
    # Naming the run keeps the list the same when a newer run becomes the default.
    this_list = urlencode(url.current() | {"run": [query.run], "filter": list(query.filters)}, doseq=True)
    snapshot.corpus.read_ahead(page["dialogue_id"])
    cards = []
    for case, predictions in zip(page.to_dict("records"), predicted_boxes(snapshot, runs, page), strict=True):
        dialogue_id, mention_id = case["dialogue_id"], case["mention_id"]
        cards.append(
            card(
                snapshot,
                dialogue_id,
                mention_id,
                predictions=predictions,
                title=DIAGNOSES[case["diagnosis"]],
                detail=case["explanation"],
                badges=_badges(case),
                view=urlencode(
                    {"id": dialogue_id, "mention": mention_id, "run": runs, "cases": this_list}, doseq=True
                ),
                note=notes.get((dialogue_id, mention_id)) or Note(run_id, dialogue_id, mention_id),
                bookmark=True,
            )
        )
    scene_cards(cards, key="gallery", crop=not whole)

    shown = list(zip(page["dialogue_id"], page["mention_id"], strict=True))
    workspace = session.workspace()
    with st.container(horizontal=True, vertical_alignment="center"):
        feedback.download(
            "Cases and notes",
            lambda: cases_csv(snapshot, with_notes(workspace, run_id, cases.table), query.run, query.versus),
            "cases.csv",
            "Every case of this list, as CSV.",
        )
        feedback.download(
            "Figure PNG",
            lambda: gallery_figure(snapshot, shown, runs, "png", crop=not whole),
            "cases.png",
            "This page as a grid.",
        )
        feedback.download(
            "Figure SVG",
            lambda: gallery_figure(snapshot, shown, runs, "svg", crop=not whole),
            "cases.svg",
            "This page as a grid.",
        )
        st.space("stretch")
        url.pager(total, offset, CASES_PER_PAGE, place="bottom")


def _badges(case: dict[Hashable, Any]) -> list[str]:
    shares = {"hidden": case["hidden_share"], "cut off": case["cut_off_share"]}
    badges = [f"{share:.0%} {name}" for name, share in shares.items() if share >= 0.25]
    if case["gold_fault"] in ("hidden", "inflated"):
        badges.append(f"{case['gold_fault']} gold box")
    return (
        badges + ["ambiguous"] * (case["ambiguity"] == "ambiguous") + ["box clipped"] * bool(case["clipped"])
    )
