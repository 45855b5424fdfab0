"""The colours and line styles of figures, beyond the palette that the viewer shares."""

from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.scene import palette
from mdcr_explore.scene.shapes import Pen

PAPER = "#ffffff"
MUTED = "#566372"
RULE = palette.FLOOR_LINE
MENTION_FILL = "#c4f0df"
ANTECEDENT_FILL = "#e2e8f0"

_LINK_WIDTH = 1.7
_DOTTED_LINK_WIDTH = 1.9
LINK_PENS: dict[LinkKind, Pen] = {
    kind: Pen(link.colour, _DOTTED_LINK_WIDTH if kind == "discourse_deixis" else _LINK_WIDTH, link.dashes)
    for kind, link in palette.LINK_STYLES.items()
}


def gold_pen(weight: float) -> Pen:
    return Pen(palette.GOLD, 6 * weight)


def second_reading_pen(weight: float) -> Pen:
    return Pen(palette.INK, 4.5 * weight)


def predicted_pen(index: int, weight: float) -> Pen:
    """Thinner than gold, so that gold still shows where the two coincide."""
    dashes = tuple(length * weight for length in palette.PREDICTED_DASHES[index])
    return Pen(palette.PREDICTED[index], 4.5 * weight, dashes)
