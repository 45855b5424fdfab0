"""The colours of every drawing, in Python and in the browser.

They differ in lightness as well as hue, so that they stay apart for colour-blind viewers. Gold and
predicted boxes differ in line style too.
"""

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
