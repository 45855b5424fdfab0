"""The colours and line styles of figures, beyond the palette that the viewer shares."""

from typing import NamedTuple

from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.scene import palette
from mdcr_explore.scene.shapes import Pen

PAPER = "#ffffff"
MUTED = "#566372"
RULE = palette.FLOOR_LINE
MENTION_FILL = "#c4f0df"
ANTECEDENT_FILL = "#e2e8f0"

_CASING = 3
_LINK_WIDTH = 1.7
_DOTTED_LINK_WIDTH = 1.9
LINK_PENS: dict[LinkKind, Pen] = {
    kind: Pen(link.colour, _DOTTED_LINK_WIDTH if kind == "discourse_deixis" else _LINK_WIDTH, link.dashes)
    for kind, link in palette.LINK_STYLES.items()
}


class MarkPen(NamedTuple):
    """A line within a casing of another colour, as in `viewer/static/scene/pens.js`."""

    colour: str
    casing: str
    width: float
    dashes: tuple[float, float] | None = None

    def pens(self, weight: float) -> tuple[Pen, Pen]:
        """The casing's, and then the line's."""
        dashes: tuple[float, ...] = ()
        if self.dashes:
            # Round ends add the line's width to each dash.
            dashes = max(0.1, self.dashes[0] - self.width) * weight, (self.dashes[1] + self.width) * weight
        return (
            Pen(self.casing, (self.width + _CASING) * weight, dashes, round_ends=True),
            Pen(self.colour, self.width * weight, dashes, round_ends=True),
        )

    def backing(self, weight: float) -> list[Pen]:
        """A dashed line's is unbroken. It goes under every other line, so that they show through the gaps."""
        return [Pen(self.casing, (self.width + _CASING) * weight, round_ends=True)] if self.dashes else []

    def for_hidden_blocks(self) -> "MarkPen":
        return self._replace(width=3, dashes=(3, 9))


GOLD_PEN = MarkPen(palette.GOLD, palette.GOLD_CASING, 3.8)
SECOND_READING_PEN = MarkPen(palette.INK, palette.HALO, 2.4)
RUN_PENS = [
    MarkPen(colour, palette.HALO, width, dashes)
    for colour, width, dashes in zip(palette.PREDICTED, (3.2, 4), palette.PREDICTED_DASHES, strict=True)
]
EXTRA_PENS = {"audience": MarkPen(palette.HALO, palette.INK, 3), "resolver": RUN_PENS[0]}
