"""The colours and line styles of figures, beyond the palette that the viewer shares."""

from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.scene import palette
from mdcr_explore.scene.shapes import Pen

PAPER = "#ffffff"
MUTED = "#566372"
RULE = palette.FLOOR_LINE
MENTION_FILL = "#c4f0df"
ANTECEDENT_FILL = "#e2e8f0"

LINK_PENS: dict[LinkKind, Pen] = {
    "identity": Pen("#1d4f91", 1.7),
    "bridging": Pen("#a85400", 1.7, (6, 3.5)),
    "split": Pen("#6f35b0", 1.7, (9, 3, 2, 3)),
    "discourse_deixis": Pen(palette.INK, 1.9, (1.9, 3)),
}


def gold_pen(weight: float) -> Pen:
    return Pen(palette.GOLD, 6 * weight)


def predicted_pen(index: int, weight: float) -> Pen:
    """Thinner than gold, so that gold still shows where the two coincide."""
    dashes = tuple(length * weight for length in palette.PREDICTED_DASHES[index])
    return Pen(palette.PREDICTED[index], 4.5 * weight, dashes)
