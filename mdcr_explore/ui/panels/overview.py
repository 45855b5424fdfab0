"""The Overview's introduction, examples and credit."""

from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.reports.examples import PICTURE, FoundExample, example_correction, examples
from mdcr_explore.reports.ready_tours import EXAMPLES_TOUR, shown_examples, view_of
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import tables, url
from mdcr_explore.ui.components import scene_cards
from mdcr_explore.ui.panels import tour_offers
from mdcr_explore.ui.text import count_of, plain
from mdcr_explore.viewer.cards import card
from mdcr_explore.viewer.payload import Json


class Places(NamedTuple):
    """The parts of the page that wait for the examples."""

    correction: DeltaGenerator
    picture: DeltaGenerator
    cards: DeltaGenerator


def introduction(snapshot: Snapshot) -> Places:
    words, picture = st.columns((5, 4), gap="large", vertical_alignment="center")
    with words:
        st.title("Reference in situated dialogue", anchor=False)
        st.markdown(
            "In **MDC-R**, an Architect talks a Builder through a Minecraft structure. Linguists linked each "
            "phrase to what it points back to, and to the blocks that it means. Step through a dialogue and see "
            "the scene, the links, and gold boxes against a model's."
        )
        with st.container(key="first-steps"):
            tables.links(_first_steps(snapshot))
        with st.container(horizontal=True):
            st.caption(_what_is_loaded(snapshot), width="content")
            correction = st.container(key="to-a-correction", width="content")
    if snapshot.corpus.annotated_ids:
        with st.container(key="examples-heading", horizontal=True, vertical_alignment="center", gap="medium"):
            st.header("Examples", anchor=False, width="content")
            st.caption(
                "One of each phenomenon, chosen automatically. Section numbers refer to the MDC-R paper."
            )
    return Places(correction, picture, st.container())


def fill_with_examples(snapshot: Snapshot, places: Places) -> None:
    with places.picture:
        if shown := [example for example in examples(snapshot) if example.phenomenon is PICTURE]:
            scene_cards([_card(snapshot, shown[0])], key="hero", layout="hero")
    snapshot.corpus.read_ahead(example.dialogue_id for example in examples(snapshot))
    with places.cards:
        if cards := [_card(snapshot, example) for example in shown_examples(snapshot)]:
            scene_cards(cards, key="examples")
    # The viewer hides the discourse layer by default, so this link opens it at a correction.
    if found := example_correction(snapshot):
        name, repair = found
        view = {"id": name, "unit": repair.said[0].id, "related": repair.faulty.id, "correction": "before"}
        with places.correction:
            tables.links([tables.link("See a correction →", url.href("dialogue", view))])


def credit(snapshot: Snapshot) -> None:
    st.caption(plain(snapshot.corpus_credit))
    tables.links([tables.link("Problems in the source files", url.href("health"))])


def _first_steps(snapshot: Snapshot) -> list[tables.Html]:
    steps = {"Open a dialogue": "dialogue", "See a model's worst cases": "errors"}
    if snapshot.corpus.annotated_ids:
        steps["▶ Play a tour"] = tour_offers.play_href(EXAMPLES_TOUR)
    return [tables.link(label, href) for label, href in (steps | {"Search": "search"}).items()]


def _what_is_loaded(snapshot: Snapshot) -> str:
    corpus = snapshot.corpus
    loaded = count_of(len(corpus.mdcr_ids), "demo dialogue" if snapshot.is_demo else "dialogue")
    sentences = [f"{loaded} loaded" + ("." if corpus.has_logs else ", without game logs.")]
    if others := len(corpus.log_only_ids):
        sentences.append(f"Another {others:,} with only a game log can be read, but are not counted here.")
    if count := sum(summary["has_discourse"] for summary in corpus.dialogue_list):
        sentences.append(f"Discourse is annotated in {count:,} of the {len(corpus.dialogue_ids):,}.")
    return " ".join(sentences)


def _card(snapshot: Snapshot, example: FoundExample) -> Json:
    phenomenon, dialogue_id, mention_id = example
    view = view_of(dialogue_id, mention_id)
    return card(
        snapshot, dialogue_id, mention_id, title=phenomenon.title, detail=phenomenon.description, view=view
    )
