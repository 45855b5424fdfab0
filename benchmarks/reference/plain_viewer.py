"""A dialogue stepped the plain way: a rerun for each key, with the scene in `st.image`."""

import streamlit as st

from mdcr_explore.scene.drawing import draw_frame
from mdcr_explore.ui import session

st.set_page_config(layout="wide")
dialogue = session.snapshot().dialogue(st.query_params["id"])
if st.button("Next", shortcut="Right"):
    st.session_state["step"] = st.session_state.get("step", 0) + 1
step = st.session_state.get("step", 0)
lines = dialogue.spoken_lines

scene, transcript = st.columns((3, 2))
scene.image(draw_frame(dialogue, lines[step].frame))
transcript.text("\n".join(dialogue.text(line.start, line.end) for line in lines[max(step - 8, 0) : step + 1]))
transcript.code(f"step {step}", language=None)
