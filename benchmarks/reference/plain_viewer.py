"""The same view made the plain way: a rerun for each key, with the scene and its boxes in `st.image`."""

from html import escape
from typing import Literal

import streamlit as st
from PIL import ImageDraw

from mdcr_explore.reports.scores import scores_in
from mdcr_explore.scene import palette
from mdcr_explore.scene.drawing import draw_frame
from mdcr_explore.ui import session

st.set_page_config(layout="wide")
snapshot = session.snapshot()
dialogue = snapshot.corpus.dialogue(st.query_params["id"])
image_format: Literal["PNG", "JPEG"] = "PNG" if st.query_params["format"] == "PNG" else "JPEG"
if st.button("Next", shortcut="Right"):
    st.session_state["step"] = st.session_state.get("step", 0) + 1
step = st.session_state.get("step", 0)
line = dialogue.spoken_lines[step]

picture = draw_frame(dialogue, line.frame)
pen = ImageDraw.Draw(picture)
targets = {target.id: target for target in dialogue.targets if dialogue.line_of(target) is line}
for target in targets.values():
    pen.rectangle(target.merged_box, outline=palette.GOLD, width=4)
for run, colour in zip(st.query_params.get_all("run"), palette.PREDICTED, strict=True):
    for score in scores_in(snapshot, dialogue.id, run):
        for box in score.boxes if score.mention_id in targets else []:
            pen.rectangle(box, outline=colour, width=4)

mentioned = {position for mention in dialogue.mentions for position in mention.positions}
words = [
    f"<u>{escape(word)}</u>" if at in mentioned else escape(word) for at, word in enumerate(dialogue.words)
]
said = (
    f"<p><b>{each.speaker}</b> {' '.join(words[each.start : each.end])}</p>"
    for each in dialogue.spoken_lines[: step + 1]
)

scene, transcript = st.columns((3, 2))
scene.image(picture, output_format=image_format)
transcript.container(height=420, autoscroll=True).html("".join(said))
transcript.code(f"step {step}", language=None)
