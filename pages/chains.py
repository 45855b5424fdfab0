"""Chains: a dialogue's entities and the life of one of them, or the names that each pair gave one structure."""

import streamlit as st

from mdcr_explore.ui import menu, session
from mdcr_explore.ui.panels import chains, pacts

snapshot = session.snapshot()

with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
    menu.heading("chains")
    of_a_structure = pacts.switch(snapshot)
if of_a_structure:
    pacts.show()
else:
    dialogue, entities, entity = chains.choose(snapshot)
    if entity:
        chains.film_strip(snapshot, dialogue, entity)
        chains.every_entity(dialogue, entities, entity)
    chains.names_for_the_same_blocks(snapshot, dialogue)
