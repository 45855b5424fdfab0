"""The Chains page's view of one structure: its dialogues side by side, with the names that each pair used."""

import streamlit as st

from mdcr_explore.corpus.dialogue_ids import structure_id
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.pacts import names_table, structures
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import components, downloads, gold_choice, url, widgets
from mdcr_explore.ui.text import count_of
from mdcr_explore.viewer.pacts_payload import pacts_payload

_STRUCTURE = "structure"
_VIEWS = {"dialogue": "One dialogue", _STRUCTURE: "One structure, pair by pair"}
_EVERYTHING_HINT = (
    "A name has a noun that says what the thing is like, such as “row” or “bell”. This adds the other mentions, "
    "by chain: pronouns, people, colours, places and counts of blocks."
)


def switch(snapshot: Snapshot) -> bool:
    """Returns whether a structure is shown. Switching goes to the dialogue's structure, or one of its dialogues."""
    known = structures(snapshot)
    if not known:
        return False
    is_on = bool(st.query_params.get(_STRUCTURE))

    def changed(view: str) -> None:
        dialogue_id = st.query_params.get("id") or snapshot.corpus.default_dialogue_id
        if view == _STRUCTURE:
            own = structure_id(dialogue_id)
            url.write(structure=own if own in known else next(iter(known)))
            return
        shown = known.get(st.query_params.get(_STRUCTURE, "").upper(), [dialogue_id])
        moved = {} if dialogue_id in shown else {"id": shown[0], "chain": None}
        # The view of one dialogue always shows the published gold.
        url.write(structure=None, all=None, gold=None, **moved)

    widgets.segmented_control("View", "chains-view", _VIEWS, _STRUCTURE if is_on else "dialogue", changed)
    return is_on


def show() -> None:
    snapshot = gold_choice.snapshot()
    known, annotated = structures(snapshot), set(snapshot.corpus.annotated_ids)
    titles = {
        name: f"{name} · {count_of(len(ids), 'dialogue')}, {len(annotated.intersection(ids)) or 'none'} annotated"
        for name, ids in known.items()
    }
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        with st.container(width=300):
            structure = widgets.select("Structure", _STRUCTURE, titles, next(iter(known)))
        has_mentions = not annotated.isdisjoint(known[structure])
        everything = has_mentions and widgets.toggle("Every mention", "all", _EVERYTHING_HINT)
        with st.container(width=220):
            gold_choice.choose(snapshot)
        if has_mentions:
            st.space("stretch")
            downloads.download(
                "CSV",
                lambda: to_csv(names_table(snapshot, structure, everything)),
                f"names-{structure}.csv",
                quiet=True,
            )
    gold_choice.note(snapshot)
    components.pacts(pacts_payload(snapshot, known[structure], url.viewer_href, everything))
