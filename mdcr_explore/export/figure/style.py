"""The colours and line styles of figures, beyond the palette that the viewer shares."""

from typing import NamedTuple

from mdcr_explore.analysis.links.verdicts import Outcome
from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.scene import palette
from mdcr_explore.scene.shapes import Pen

PAPER = "#ffffff"
MUTED = "#566372"
RULE = palette.FLOOR_LINE
MENTION_FILL = "#c4f0df"
ANTECEDENT_FILL = "#e2e8f0"

_CASING = 3.2
_LINK_WIDTH = 1.7
_DOTTED_LINK_WIDTH = 1.9
LINK_PENS: dict[LinkKind, Pen] = {
    kind: Pen(link.colour, _DOTTED_LINK_WIDTH if kind == "discourse_deixis" else _LINK_WIDTH, link.dashes)
    for kind, link in palette.LINK_STYLES.items()
}


_MISSED = "#007a4b"


def outcome_pen(outcome: Outcome, slot: int) -> Pen:
    """Returns the pen for a judged link. `slot` is the run's place among those shown, and picks its colour."""
    colour = {"right": palette.INK, "missed": _MISSED, "spurious": palette.PREDICTED[slot]}[outcome]
    return Pen(
        colour, _DOTTED_LINK_WIDTH if outcome == "spurious" else _LINK_WIDTH, palette.OUTCOME_DASHES[outcome]
    )


class MarkPen(NamedTuple):
    """A line within a casing of another colour, as in `viewer/static/scene/pens.js`."""

    colour: str
    casing: str
    width: float
    dashes: tuple[float, float] | None = None
    is_backed: bool = False
    """Whether the casing is drawn solid and under all other lines, so that it hides none of them."""

    def pens(self, weight: float) -> list[Pen]:
        """Returns the pens in drawing order: the casing (unless `backing` draws it), and then the line."""
        dashes: tuple[float, ...] = ()
        if self.dashes:
            # Round ends add the line's width to each dash.
            dashes = max(0.1, self.dashes[0] - self.width) * weight, (self.dashes[1] + self.width) * weight
        line = Pen(self.colour, self.width * weight, dashes, round_ends=True)
        casing = Pen(self.casing, self.cased_width * weight, dashes, round_ends=True)
        return [line] if self.is_backed else [casing, line]

    def backing(self, weight: float) -> list[Pen]:
        return [Pen(self.casing, self.cased_width * weight, round_ends=True)] if self.is_backed else []

    @property
    def cased_width(self) -> float:
        return self.width + _CASING

    def for_hidden_blocks(self) -> "MarkPen":
        return self._replace(width=3, dashes=(3, 9), is_backed=False)


GOLD_PEN = MarkPen(palette.GOLD, palette.GOLD_CASING, 4.6)
DASHED_GOLD_PEN = GOLD_PEN._replace(dashes=(14, 11))
SECOND_READING_PEN = MarkPen(palette.INK, palette.HALO, 2.4)
RUN_PENS = [
    MarkPen(colour, palette.HALO, width, dashes, is_backed=True)
    for colour, width, dashes in zip(palette.PREDICTED, (3, 3.6), palette.PREDICTED_DASHES, strict=True)
]
EXTRA_PENS = {
    "audience": MarkPen(palette.HALO, palette.INK, 3),
    "resolver": RUN_PENS[0],
    "before": MarkPen(palette.PREDICTED[0], palette.HALO, 4.2),
    "after": MarkPen(palette.BUILDER, palette.HALO, 4.2),
}
