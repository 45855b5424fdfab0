"""The colours and line styles of every drawing, in Python and in the browser.

They differ in lightness as well as hue, so that they stay apart for colour-blind viewers. After a change, run
`python -m tools.viewer_constants`.
"""

from functools import cache
from typing import NamedTuple

from mdcr_explore.corpus.coreference import LinkKind

# The images that models are sent are drawn in these, so they must not change.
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

# People are shown softer cubes, which cast a shadow.
FACE_LIGHTS = ((-0.1, -0.1), (-0.28, 0.26), (0.09, 0.09))
"""How much white is mixed into a face's colour, by axis and side. A negative share mixes in ink instead."""
EDGE_LIGHTS = {"red": -0.62, "orange": -0.4, "yellow": -0.45, "green": -0.5, "blue": -0.58, "purple": -0.8}
"""A dark block needs darker edges, or its neighbours cannot be counted."""
SHADOW_OPACITY = 0.075
"""The opacity of each of a shadow's two layers."""
SHADOW_SLANT = (0.3, 0.2)
"""How far a shadow moves along x and z for each unit of height."""
GHOST_OPACITY = 0.42

# A box is a line on a wider casing, so that one of the two stands out on any block. Only gold has a dark casing.
GOLD = "#3df58f"
GOLD_CASING = "#06291a"
GOLD_ON_PAPER = "#00a862"
"""The colour of gold where it has no casing, as in a chart."""
PREDICTED = ("#e3140f", "#1630d9")
"""The colours of the first and the second run that are shown. Their casing is `HALO`."""
PREDICTED_DASHES = ((14, 11), (4, 9))
MOST_RUNS = len(PREDICTED)
"""How many runs the viewer, a card or a figure shows at once. Each needs a colour of its own."""
BUILDER = "#0a6c80"
WARNING = "#ffc933"


@cache
def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()


def lit(colour: str, light: float) -> str:
    """Mixes that share of white into a colour, or of ink if `light` is negative."""
    return mixed(colour, HALO if light > 0 else INK, abs(light))


SOFT_FACES = {
    name: [[lit(colour, light) for light in sides] for sides in FACE_LIGHTS]
    for name, colour in BLOCK_COLOURS.items()
}
SOFT_EDGES = {name: lit(colour, EDGE_LIGHTS[name]) for name, colour in BLOCK_COLOURS.items()}
SHADOWS = [lit(FLOOR, (1 - SHADOW_OPACITY) ** layers - 1) for layers in (1, 2)]
"""The floor's colour under one layer of shadow, and under both."""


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
OUTCOME_DASHES: dict[str, tuple[float, ...]] = {"right": (), "missed": (6, 3.5), "spurious": (1.9, 2.6)}
"""When a run is compared with gold, a link's dashes show its outcome, and its head and label show its kind."""
