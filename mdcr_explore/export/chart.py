"""What a chart shows. `ui/charts` draws it on a page, and `export/figure/chart.py` in a file."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

ACCENT = "#3b7dd8"
MUTED = "#8a8f98"

_MOST_TICKS = 8
_ROW_EDGE = 0.42
_LEAST_ROOM_FOR_WORDS = 0.08

SideMark = tuple[Literal["run", "published", "reported"], float]
"""A value beside a row's own: one run of a group, the score on published gold, or the paper's figure."""


class Axis(NamedTuple):
    start: float
    end: float
    ticks: dict[float, str]
    title: str = ""

    def share(self, value: float) -> float:
        return (value - self.start) / (self.end - self.start)


class Row(NamedTuple):
    label: str
    value: float
    """NaN if it is unknown."""
    text: str
    """The value as text, which is written after the row's last mark."""
    bounds: tuple[float, float] | None = None
    href: str = ""
    marks: Sequence[SideMark] = ()

    @property
    def end(self) -> float:
        values = (self.value, *(self.bounds or ()), *(value for _, value in self.marks))
        return max([0, *(value for value in values if not math.isnan(value))])


class Rows(NamedTuple):
    """A bar or a dot for each label, top to bottom."""

    kind: Literal["bars", "dots"]
    rows: Sequence[Row]
    axis: Axis
    rule: float | None = None
    """The value at which a dashed line crosses every row."""


class Point(NamedTuple):
    x: float
    y: float
    key: str
    text: str


class Scatter(NamedTuple):
    x_title: str
    y_title: str
    points: Sequence[Point]
    href: str
    """A point leads to this address with its key appended."""
    diagonal: float | None = None
    """The line y = x is drawn from 0 to this value."""


class Bridge(NamedTuple):
    """An arrow that runs up or down from its anaphor, and then along the edge of the antecedent's row."""

    x: float
    """The x of the antecedent."""
    rows: int
    """How many rows the antecedent is below the anaphor."""
    is_shown: bool
    """Whether it is always drawn. A page draws the other bridges on hover."""

    @property
    def turn(self) -> float:
        """How many rows below the anaphor it turns."""
        return self.rows + (_ROW_EDGE if self.rows < 0 else -_ROW_EDGE)


class MentionMark(NamedTuple):
    x: float
    words: str
    text: str
    """Its words, its utterance and its bridges, for hover text."""
    href: str
    is_target: bool
    bridges: Sequence[Bridge]


class Lane(NamedTuple):
    """A row of a timeline."""

    name: str
    others: int
    """How many other entities share this row with the named one."""
    marks: Sequence[MentionMark]
    starts_group: bool
    is_chosen: bool

    def captions(self, axis: Axis) -> Iterator[tuple[MentionMark, float]]:
        """Yields each later mark of a shared row that has room for its words, and the x where the room ends."""
        later = self.marks[1:] if self.others else []
        for mark, end in zip(later, [*(mark.x for mark in later[1:]), axis.end], strict=False):
            if axis.share(end) - axis.share(mark.x) >= _LEAST_ROOM_FOR_WORDS:
                yield mark, end


class Timeline(NamedTuple):
    lanes: Sequence[Lane]
    axis: Axis


Chart = Rows | Scatter | Timeline


def number_axis(start: float, end: float, title: str, last_tick: float = math.inf) -> Axis:
    """Makes an axis whose ticks are 1, 2 or 5 times a power of ten apart."""
    least_step = (end - start) / _MOST_TICKS
    power = 10.0 ** math.floor(math.log10(least_step))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least_step)
    ticks = (round(n * step, 12) for n in range(math.ceil(start / step), math.floor(end / step) + 1))
    return Axis(start, end, {tick: f"{tick:z,g}" for tick in ticks if tick <= last_tick}, title)


def known_bounds(low: float, high: float) -> tuple[float, float] | None:
    """Returns None if the bounds are NaN, as they are for a single dialogue."""
    return None if math.isnan(low) or math.isnan(high) else (low, high)
