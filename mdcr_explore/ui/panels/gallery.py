"""The error gallery: a page of cases, each a link into the viewer."""

from collections.abc import Hashable
from functools import partial
from typing import Any
from urllib.parse import urlencode

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.export.case_sheet import cases_csv
from mdcr_explore.export.pictures import gallery_figure
from mdcr_explore.reports.case_notes import with_notes
from mdcr_explore.reports.case_selection import CaseQuery
from mdcr_explore.reports.cases import Cases, RunBoxes, predicted_boxes
from mdcr_explore.runs.links.answer import span_with_id
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import downloads, paging, session, url
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.ui.panels import link_cards
from mdcr_explore.ui.panels.case_options import CardOptions
from mdcr_explore.viewer.cards import CASES_PER_PAGE, card, lines_before
from mdcr_explore.viewer.payload import Json


def show(
    snapshot: Snapshot, query: CaseQuery, cases: Cases, options: CardOptions, pager_place: DeltaGenerator
) -> None:
    of_boxes = query.run in snapshot.box_runs
    if not (total := len(cases.table)):
        show_none(query, of_links=not of_boxes)
        return
    offset = paging.page_offset(CASES_PER_PAGE, total)
    page = cases.table.iloc[offset : offset + CASES_PER_PAGE]
    crop = of_boxes and not options.whole_scene
    cards = _cards(snapshot, query, page, options.turns_before)
    scene_cards(cards, key="gallery", layout="grid" if of_boxes else "list", crop=crop)
    with pager_place:
        paging.pager(total, offset, CASES_PER_PAGE)

    def sheet() -> bytes | str:
        noted = with_notes(session.workspace(), snapshot, snapshot.runs[query.run].id, cases.table)
        return cases_csv(snapshot, noted, query.run, query.versus)

    shown = [(each["dialogue"], each["mention"]) for each in cards]
    with st.container(horizontal=True, vertical_alignment="center"):
        downloads.download(
            "Cases and notes", sheet, "cases.csv", "Every case of this list, as CSV.", quiet=True
        )
        figure = partial(gallery_figure, snapshot, shown, query.runs, crop=crop)
        downloads.figure_menu(figure, "cases", "This page as a figure")
        st.space("stretch")
        paging.pager(total, offset, CASES_PER_PAGE, place="bottom")


def show_none(query: CaseQuery, of_links: bool = False) -> None:
    if of_links and not (query.filters or query.note_text):
        st.success(
            "This run has no error in its chains" + " of concrete objects" * (query.subset != "all") + "."
        )
    else:
        st.info("No case passes these filters.")


def _cards(snapshot: Snapshot, query: CaseQuery, page: pd.DataFrame, turns_before: int) -> list[Json]:
    run_id, of_boxes = snapshot.runs[query.run].id, query.run in snapshot.box_runs
    keys = list(zip(page["dialogue_id"].tolist(), page["mention_id"].tolist(), strict=True))
    written = session.workspace().notes.of_run(run_id)
    notes = [written.get(key) or Note(run_id, *key) for key in keys]
    shared = _viewer_parameters(snapshot, query)
    views = [
        urlencode({"id": dialogue, "mention": mention, **shared}, doseq=True) for dialogue, mention in keys
    ]
    snapshot.corpus.read_ahead(page["dialogue_id"])
    rows = list(zip(page.to_dict("records"), notes, views, strict=True))
    if of_boxes:
        boxes = predicted_boxes(snapshot, query.runs, page)
        cards = [_box_card(snapshot, predicted, *row) for predicted, row in zip(boxes, rows, strict=True)]
    else:
        cards = [link_cards.card_of(snapshot, query.runs, *row) for row in rows]
    for made, (dialogue_id, mention_id) in zip(cards, keys, strict=True):
        made["before"] = lines_before(snapshot, dialogue_id, mention_id, turns_before)
        # A span that only a run found has no gold to correct.
        if not (session.read_only() or span_with_id(mention_id)):
            made["correction"] = f"{made['view']}&review=1"
    return cards


def _viewer_parameters(snapshot: Snapshot, query: CaseQuery) -> dict[str, object]:
    """The parameters of every card's link. `cases` describes this list, so that the viewer can step through it."""
    gold = {url.GOLD: [snapshot.coder] if snapshot.coder else []}
    # Naming the run keeps the list the same when a newer run becomes the default.
    this_list = url.current() | gold | {"run": [query.run], "filter": list(query.filters)}
    camera = link_cards.CAMERA if query.run in snapshot.link_runs else {}
    return {"run": query.runs, **camera, **gold, "cases": urlencode(this_list, doseq=True)}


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
