"""The Chains page's parts."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.corpus.coreference import Entity
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.export.timeline import KEY, LAYOUT, timeline
from mdcr_explore.reports.block_changes import change_of_blocks
from mdcr_explore.reports.chains import entities_of, labels_of, most_interesting, shortened
from mdcr_explore.reports.same_blocks import same_block_sets
from mdcr_explore.reports.statistics import unannotated_dialogues
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import annotated, charts, tables, url, widgets
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.ui.text import count_of
from mdcr_explore.viewer.cards import card

_MOST_BLOCK_SETS = 200
_FILM_STRIP = "film-strip"
_PEOPLE_HINT = "Adds the entities that are people, such as “I” and “you”."
_BRIDGES_HINT = (
    "When this is off, bridges are drawn only for the chosen entity and for the row under the pointer."
)


def choose(snapshot: Snapshot) -> tuple[Dialogue, list[Entity], Entity | None]:
    left, middle, right = st.columns((4, 6, 1.2), vertical_alignment="bottom")
    more = right.popover("More", width="stretch")
    with left:
        with_people = widgets.toggle("People too", "people", _PEOPLE_HINT, place=more)
        dialogue = _choose_dialogue(snapshot, annotated.switch(snapshot, place=more))
    entities = entities_of(dialogue, with_people)
    if dialogue.is_log_only:
        st.info("This dialogue has only a game log and no reference annotation, so it has no chains.")
        return dialogue, [], None
    if not dialogue.annotated:
        st.warning("This dialogue was never annotated: it holds only automatic placeholder mentions.")
    if not entities:
        st.info("This dialogue has no chains, bridges or grounded mentions.")
        return dialogue, [], None
    by_id = {entity.id: entity for entity in entities}
    titles = {
        entity_id: f"{label} ({count_of(len(by_id[entity_id].mentions), 'mention')})"
        for entity_id, label in labels_of(dialogue, entities, 60).items()
    }
    with middle:
        chosen = widgets.select("Entity", "chain", titles, most_interesting(entities).id)
    return dialogue, entities, by_id[chosen]


def film_strip(snapshot: Snapshot, dialogue: Dialogue, entity: Entity) -> None:
    cards = [
        card(snapshot, dialogue.id, mention.id, title=f"“{shortened(mention.typed_text, 48)}”", detail=change)
        for mention, change in zip(entity.mentions, change_of_blocks(snapshot, dialogue, entity), strict=True)
    ]
    with st.container(key=_FILM_STRIP):
        scene_cards(cards, key="film", layout="strip")


def every_entity(dialogue: Dialogue, entities: list[Entity], chosen: Entity) -> None:
    with _heading("Every entity", f"{LAYOUT} The chosen entity's group is first."):
        every_bridge = widgets.toggle("Every bridge", "bridges", _BRIDGES_HINT)
    parameters = url.current()
    chart = timeline(
        dialogue,
        entities,
        chosen,
        every_bridge,
        lambda entity: url.href("chains", parameters, chain=entity.id),
    )
    with charts.about(f"{dialogue.id}.", KEY, LAYOUT):
        charts.show(chart, "timeline", "Entities over the dialogue", reveals=_FILM_STRIP)


def names_for_the_same_blocks(snapshot: Snapshot, dialogue: Dialogue) -> None:
    with _heading("Different expressions for the same blocks"):
        everywhere = widgets.toggle("In every dialogue", "everywhere")
    sets = same_block_sets(snapshot, None if everywhere else dialogue.id)
    rows = []
    for found in sets[:_MOST_BLOCK_SETS]:
        links = (
            tables.link(text, url.viewer_href(found["dialogue_id"], mention_id))
            for text, mention_id in zip(found["texts"], found["mention_ids"], strict=True)
        )
        rows.append([tables.joined(links, "  →  "), found["blocks"], *[found["dialogue_id"]] * everywhere])
    if rows:
        columns = ["Expressions, in order", "Blocks", *["Dialogue"] * everywhere]
        tables.table(columns, rows, {"Dialogue": "tight"})
    st.caption(
        f"{count_of(len(sets), 'set')} of blocks with more than one expression"
        + (f"; the first {len(rows)} are shown." if len(rows) < len(sets) else ".")
    )


def _heading(title: str, hint: str | None = None) -> DeltaGenerator:
    """Returns the heading's row, so that a switch can go beside it."""
    row = st.container(horizontal=True, vertical_alignment="center")
    row.header(title, anchor=False, help=hint)
    return row


def _choose_dialogue(snapshot: Snapshot, annotated_only: bool) -> Dialogue:
    """The dialogue that the URL names stays in the list, even if unannotated ones are left out."""
    unannotated, default = unannotated_dialogues(snapshot), snapshot.corpus.default_dialogue_id
    left_out = unannotated - {st.query_params.get("id"), default} if annotated_only else set()
    names = {
        name: annotated.dialogue_option(snapshot, name)
        for name in snapshot.corpus.dialogue_ids
        if name not in left_out
    }
    return snapshot.corpus.dialogue(widgets.select("Dialogue", "id", names, default, resets=["chain"]))
