"""The colours and line styles of every drawing, in Python and in the browser.

They differ in lightness as well as hue, so that they stay apart for colour-blind viewers. Gold and
predicted boxes differ in line style too. After a change, run `python -m tools.viewer_constants`.
"""

from typing import NamedTuple

from mdcr_explore.corpus.coreference import LinkKind

BLOCK_COLOURS = {
    "red": "#c72326",
    "orange": "#f08317",
    "yellow": "#fff04d",
    "green": "#4cb874",
    "blue": "#3574ee",
    "purple": "#75308f",
}
FACE_SHADES = ((0.83, 0.83), (0.68, 1.0), (0.92, 0.92))
"""Brightness by a face's axis and side."""

SKY = "#dcebf7"
FLOOR = "#f4f6f8"
FLOOR_LINE = "#b9c4cf"
INK = "#16202b"
HALO = "#ffffff"
GOLD = "#00c070"
PREDICTED = ("#e8321e", "#8f0f2e")
"""The first and the second run on show."""
PREDICTED_DASHES = ((14, 8), (4, 7))
MOST_RUNS = len(PREDICTED)
"""How many runs the viewer, a card or a figure shows at once. Each needs a colour of its own."""


class LinkStyle(NamedTuple):
    colour: str
    colour_on_dark: str
    dashes: tuple[float, ...] = ()


LINK_STYLES: dict[LinkKind, LinkStyle] = {
    "identity": LinkStyle("#1d4f91", "#8dbbff"),
    "bridging": LinkStyle("#a85400", "#ffb163", (6, 3.5)),
    "split": LinkStyle("#6f35b0", "#d0a6ff", (9, 3, 2, 3)),
    "discourse_deixis": LinkStyle(INK, "#e9eef4", (1.9, 3)),
}
