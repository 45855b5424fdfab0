"""What the charts that are drawn as HTML share."""

from html import escape

from mdcr_explore.export.chart import Axis


def at(axis: Axis, value: float) -> str:
    return f"left:{axis.share(value):.2%}"


def between(axis: Axis, one: float, other: float) -> str:
    return f"{at(axis, min(one, other))};width:{abs(axis.share(one) - axis.share(other)):.2%}"


def grid_lines(axis: Axis) -> str:
    return "".join(f'<i class="grid" style="{at(axis, tick)}"></i>' for tick in axis.ticks)


def tick_labels(axis: Axis) -> str:
    labels = (f'<span style="{at(axis, tick)}">{escape(text)}</span>' for tick, text in axis.ticks.items())
    return f'<div class="ticks" aria-hidden="true">{"".join(labels)}</div>'
