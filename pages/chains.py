"""Chains: a dialogue's entities, and the life of one of them."""

import streamlit as st

from mdcr_explore.ui import session
from mdcr_explore.ui.panels import chains

snapshot = session.snapshot()

st.title("Chains", anchor=False)
dialogue, entities, entity = chains.choose(snapshot)
if entity:
    chains.film_strip(snapshot, dialogue, entity)
    chains.timeline(dialogue, entities, entity)
chains.names_for_the_same_blocks(snapshot, dialogue)
