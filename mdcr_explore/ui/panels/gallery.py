"""The error gallery: a page of cases, each a link into the viewer."""

from collections.abc import Hashable
from functools import partial
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.export.case_sheet import cases_csv
from mdcr_explore.export.figure import FORMATS
from mdcr_explore.export.pictures import gallery_figure
from mdcr_explore.reports.case_notes import with_notes
from mdcr_explore.reports.case_selection import ORDERS, CaseQuery
from mdcr_explore.reports.cases import Cases, RunBoxes, predicted_boxes
from mdcr_explore.runs.links.answer import span_with_id
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, url
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.ui.panels import link_cards
from mdcr_explore.ui.panels.case_filters import turns_before
from mdcr_explore.viewer.cards import CASES_PER_PAGE, card, lines_before
from mdcr_explore.viewer.payload import Json


def show(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    if not (total := len(cases.table)):
        show_none(query, of_links=query.run in snapshot.link_runs)
        return
    offset = url.page_offset(CASES_PER_PAGE, total)
    page = cases.table.iloc[offset : offset + CASES_PER_PAGE]
    runs, of_boxes = query.runs, query.run in snapshot.box_runs
    with st.container(horizontal=True, vertical_alignment="center"):
        url.segments("Order", "order", ORDERS, show_label=False)
        crop = of_boxes and not url.toggle("Whole scene", "whole")
        st.space("stretch")
        url.pager(total, offset, CASES_PER_PAGE)

    workspace, run_id = session.workspace(), snapshot.runs[query.run].id
    shown = list(zip(page["dialogue_id"], page["mention_id"], strict=True))
    written = workspace.notes.of_run(run_id)
    notes = [written.get(case) or Note(run_id, *case) for case in shown]
    # Naming the run keeps the list the same when a newer run becomes the default.
    gold = {url.GOLD: [snapshot.coder] if snapshot.coder else []}
    this_list = urlencode(
        url.current() | gold | {"run": [query.run], "filter": list(query.filters)}, doseq=True
    )
    shared = {"run": runs, **({} if of_boxes else link_cards.CAMERA), **gold, "cases": this_list}
    views = [
        urlencode({"id": dialogue_id, "mention": mention_id, **shared}, doseq=True)
        for dialogue_id, mention_id in shown
    ]
    snapshot.corpus.read_ahead(page["dialogue_id"])
    rows = list(zip(page.to_dict("records"), notes, views, strict=True))
    if of_boxes:
        boxes = predicted_boxes(snapshot, runs, page)
        cards = [_box_card(snapshot, predicted, *row) for predicted, row in zip(boxes, rows, strict=True)]
    else:
        cards = [link_cards.card_of(snapshot, runs, *row) for row in rows]
    before = turns_before()
    for shown_card, (dialogue_id, mention_id) in zip(cards, shown, strict=True):
        shown_card["before"] = lines_before(snapshot, dialogue_id, mention_id, before)
        # A span that only a run found has no gold to correct.
        if not (session.read_only() or span_with_id(mention_id)):
            shown_card["correction"] = f"{shown_card['view']}&review=1"
    scene_cards(cards, key="gallery", layout="grid" if of_boxes else "list", crop=crop)

    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        with st.container(horizontal=True, width="content"):
            feedback.download(
                "Cases and notes",
                lambda: cases_csv(
                    snapshot, with_notes(workspace, snapshot, run_id, cases.table), query.run, query.versus
                ),
                "cases.csv",
                "Every case of this list, as CSV.",
                quiet=True,
            )
            for kind in FORMATS:
                figure = partial(gallery_figure, snapshot, shown, runs, kind, crop=crop)
                feedback.download(
                    f"Figure {kind.upper()}", figure, f"cases.{kind}", "This page as a grid.", quiet=True
                )
        url.pager(total, offset, CASES_PER_PAGE, place="bottom")


def show_none(query: CaseQuery, of_links: bool = False) -> None:
    if of_links and not (query.filters or query.note_text):
        st.success(
            "This run has no error in its chains" + " of concrete objects" * (query.subset != "all") + "."
        )
    else:
        st.info("No case passes these filters.")


def _box_card(
    snapshot: Snapshot, predictions: list[RunBoxes], case: dict[Hashable, Any], note: Note, view: str
) -> Json:
    return card(
        snapshot,
        note.dialogue_id,
        note.mention_id,
        predictions=predictions,
        title=DIAGNOSES[case["diagnosis"]],
        detail=case["explanation"],
        badges=_badges(case),
        view=view,
        note=note,
        bookmark=True,
    )


def _badges(case: dict[Hashable, Any]) -> list[str]:
    shares = {"hidden": case["hidden_share"], "cut off": case["cut_off_share"]}
    badges = [f"{share:.0%} {name}" for name, share in shares.items() if share >= 0.25]
    if case["gold_fault"] in ("hidden", "inflated"):
        badges.append(f"{case['gold_fault']} gold box")
    return (
        badges + ["ambiguous"] * (case["ambiguity"] == "ambiguous") + ["box clipped"] * bool(case["clipped"])
    )
