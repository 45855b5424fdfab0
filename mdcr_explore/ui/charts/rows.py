"""Bars, and dots with intervals, as HTML."""

import math
from html import escape

from mdcr_explore.export.chart import Row, Rows
from mdcr_explore.ui.charts.markup import at, between, grid_lines, tick_labels


def rows_html(chart: Rows) -> str:
    """Every value is written out, so only intervals need a scale."""
    has_scale = chart.kind == "dots" or any(row.bounds for row in chart.rows)
    lines = grid_lines(chart.axis) * has_scale
    if chart.rule is not None:
        lines += f'<i class="rule" style="{at(chart.axis, chart.rule)}"></i>'
    rows = "".join(_row(chart, row, lines) for row in chart.rows)
    caption = f'<div class="axis-title">{escape(chart.axis.title)}</div>' * bool(chart.axis.title)
    return f'<div class="rows of-{chart.kind}">{rows}{tick_labels(chart.axis) * has_scale}{caption}</div>'


def _row(chart: Rows, row: Row, lines: str) -> str:
    axis, marks = chart.axis, []
    description = f"{row.label}: {row.text}"
    if not math.isnan(row.value):
        is_bar = chart.kind == "bars"
        marks.append(("bar", between(axis, 0, row.value)) if is_bar else ("dot", at(axis, row.value)))
    if row.bounds:
        marks.append(("interval", between(axis, *row.bounds)))
        description += f" (95% interval {row.bounds[0]:.1f} to {row.bounds[1]:.1f})"
    marks += [(kind, at(axis, value)) for kind, value in row.marks if not math.isnan(value)]
    track = lines + "".join(f'<i class="{kind}" style="{place}"></i>' for kind, place in marks)
    tag, role = ("a", f'data-app-link href="{escape(row.href)}"') if row.href else ("div", 'role="img"')
    return (
        f'<{tag} class="row" {role} title="{escape(description)}" aria-label="{escape(description)}">'
        f'<span class="label">{escape(row.label)}</span> '
        f'<span class="track">{track}<b style="{at(axis, row.end)}">{escape(row.text)}</b></span></{tag}>'
    )
