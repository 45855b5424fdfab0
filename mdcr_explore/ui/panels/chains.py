"""The Chains page's parts."""

import plotly.graph_objects as go
import streamlit as st

from mdcr_explore.analysis.facets import value_title
from mdcr_explore.corpus.coreference import Entity, Link
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.reports.chains import (
    change_of_blocks,
    entities_of,
    labels_of,
    most_interesting,
    same_blocks,
    shortened,
)
from mdcr_explore.reports.statistics import unannotated_dialogues
from mdcr_explore.scene.palette import GOLD_ON_PAPER
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import annotated, tables, url
from mdcr_explore.ui import plotly_charts as charts
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.ui.text import chart_text, count_of
from mdcr_explore.viewer.cards import card

_ROW_PIXELS = 24
_BRIDGE_COLOUR = "#d98500"
_MOST_BLOCK_SETS = 200
_TIMELINE_KEY = (
    "A row for each entity and a mark for each mention; green squares have gold blocks. Dashed arrows are "
    "bridges, pointing at the antecedent."
)
_FILM_STRIP = "film-strip"


def choose(snapshot: Snapshot) -> tuple[Dialogue, list[Entity], Entity | None]:
    left, middle = st.columns((2, 3))
    with st.container(horizontal=True, gap="medium"):
        with_people = url.toggle("People too", "people")
        annotated_only = annotated.switch(snapshot)
    with left:
        dialogue = _choose_dialogue(snapshot, annotated_only)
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
        chosen = url.select("Entity", "chain", titles, most_interesting(entities).id)
    return dialogue, entities, by_id[chosen]


def film_strip(snapshot: Snapshot, dialogue: Dialogue, entity: Entity) -> None:
    cards = [
        card(snapshot, dialogue.id, mention.id, title=f"“{shortened(mention.typed_text, 48)}”", detail=change)
        for mention, change in zip(entity.mentions, change_of_blocks(snapshot, dialogue, entity), strict=True)
    ]
    with st.container(key=_FILM_STRIP):
        st.subheader("One entity's life", anchor=False)
        scene_cards(cards, key="film", layout="strip")


def timeline(dialogue: Dialogue, entities: list[Entity], chosen: Entity) -> None:
    st.subheader("Every entity", anchor=False)
    st.caption(f"{_TIMELINE_KEY} Click a mark to follow that entity, and to see its bridges.")
    every_bridge = url.toggle("Every entity's bridges", "bridges")
    entity_of = dialogue.coreference.entity_of
    row_of = {entity.id: row for row, entity in enumerate(entities)}

    def place(mention: Mention) -> tuple[float, int]:
        line = dialogue.line_of(mention)
        along_the_line = (mention.positions[0] - line.start) / (line.end - line.start)
        return line.step + 0.8 * along_the_line, row_of[entity_of(mention).id]

    lives = [(place(entity.mentions[0]), place(entity.mentions[-1])) for entity in entities]
    bridges = [
        b
        for b in dialogue.coreference.links("bridging")
        if entity_of(b.anaphor).id in row_of and entity_of(b.antecedent).id in row_of
    ]
    relations = {bridge.anaphor.id: f"<br>{chart_text(_described(bridge))}" for bridge in bridges}
    mentions = [mention for entity in entities for mention in entity.mentions]
    drawn = [
        b
        for b in bridges
        if every_bridge or chosen.id in (entity_of(b.anaphor).id, entity_of(b.antecedent).id)
    ]
    arrows = _segments([(place(b.anaphor), place(b.antecedent)) for b in drawn], _BRIDGE_COLOUR, "dash")
    arrows.update(
        mode="lines+markers",
        marker={"symbol": "arrow", "angleref": "previous", "size": [0, 11, 0] * len(drawn), "standoff": 6},
    )
    marks = go.Scatter(
        x=[place(mention)[0] for mention in mentions],
        y=[place(mention)[1] for mention in mentions],
        mode="markers",
        marker={
            "size": 11,
            "color": [GOLD_ON_PAPER if mention.is_target else charts.ACCENT for mention in mentions],
            "symbol": ["square" if mention.is_target else "circle" for mention in mentions],
        },
        customdata=[[entity_of(mention).id] for mention in mentions],
        hovertext=[
            chart_text(shortened(mention.typed_text, 80)) + relations.get(mention.id, "")
            for mention in mentions
        ],
        hoverinfo="text",
    )
    figure = go.Figure([_segments(lives, charts.MUTED, "solid"), arrows, marks])
    figure.add_hrect(
        row_of[chosen.id] - 0.5, row_of[chosen.id] + 0.5, fillcolor=charts.ACCENT, opacity=0.14, line_width=0
    )
    figure.update_layout(
        height=_ROW_PIXELS * len(entities) + 80,
        xaxis={"title": "Utterance", "side": "top", "fixedrange": True},
        yaxis={
            "tickvals": list(row_of.values()),
            "ticktext": [chart_text(label) for label in labels_of(dialogue, entities, 32).values()],
            "range": [len(entities) - 0.4, -0.6],
            "fixedrange": True,
            "zeroline": False,
        },
    )
    with charts.about(f"{dialogue.id}.", _TIMELINE_KEY):
        charts.clickable(
            figure,
            "timeline",
            "Entities over the dialogue",
            lambda keys: url.write(chain=keys[0]),
            _FILM_STRIP,
        )


def names_for_the_same_blocks(snapshot: Snapshot, dialogue: Dialogue) -> None:
    st.subheader("Different expressions for the same blocks", anchor=False)
    everywhere = url.toggle("In every dialogue", "everywhere")
    sets = same_blocks(snapshot, None if everywhere else dialogue.id, as_typed=True)
    rows = [
        (
            tables.joined(
                (
                    tables.link(text, url.viewer_href(found["dialogue_id"], mention_id))
                    for text, mention_id in zip(found["texts"], found["mention_ids"], strict=True)
                ),
                "  →  ",
            ),
            found["blocks"],
            found["dialogue_id"],
        )
        for found in sets.head(_MOST_BLOCK_SETS).to_dict("records")
    ]
    if rows:
        tables.table(["Expressions, in order", "Blocks", "Dialogue"], rows, {"Dialogue": "tight"})
    st.caption(
        f"{count_of(len(sets), 'set')} of blocks with more than one expression"
        + (f"; the first {len(rows)} are shown." if len(rows) < len(sets) else ".")
    )


def _choose_dialogue(snapshot: Snapshot, annotated_only: bool) -> Dialogue:
    """The dialogue that the URL names stays in the list, whatever the switch says."""
    unannotated, default = unannotated_dialogues(snapshot), snapshot.corpus.default_dialogue_id
    left_out = unannotated - {st.query_params.get("id"), default} if annotated_only else set()
    names = {
        name: annotated.dialogue_option(snapshot, name)
        for name in snapshot.corpus.dialogue_ids
        if name not in left_out
    }
    return snapshot.corpus.dialogue(url.select("Dialogue", "id", names, default, resets=["chain"]))


def _described(bridge: Link) -> str:
    relation = f": {value_title('relation', bridge.relation)}" if bridge.relation else ""
    return f"bridges to “{shortened(bridge.antecedent.typed_text, 80)}”{relation}"


def _segments(pairs: list[tuple[tuple[float, int], tuple[float, int]]], colour: str, dash: str) -> go.Scatter:
    xs, ys = ([value for start, end in pairs for value in (start[axis], end[axis], None)] for axis in (0, 1))
    return go.Scatter(
        x=xs, y=ys, mode="lines", line={"color": colour, "dash": dash, "width": 1.5}, hoverinfo="skip"
    )
