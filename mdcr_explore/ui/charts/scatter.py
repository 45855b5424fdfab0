"""Scatter plots, which Plotly draws."""

import html

import plotly.graph_objects as go

from mdcr_explore.export.chart import ACCENT, MUTED, Scatter

_LONGEST_HOVER_TEXT = 80


def scatter_figure(chart: Scatter) -> go.Figure:
    marks = go.Scatter(
        x=[point.x for point in chart.points],
        y=[point.y for point in chart.points],
        mode="markers",
        marker={"color": ACCENT, "size": 9, "opacity": 0.6},
        customdata=[point.key for point in chart.points],
        hovertext=[_as_text(point.text[:_LONGEST_HOVER_TEXT]) for point in chart.points],
        hoverinfo="text",
    )
    layout = {
        "height": 380,
        "margin": {"l": 0, "r": 10, "t": 6, "b": 6},
        "font": {"size": 14},
        "xaxis": {"title": _as_text(chart.x_title), "fixedrange": True},
        "yaxis": {"title": _as_text(chart.y_title), "fixedrange": True},
        # The viewer's `entries/navigation.js` follows a click from this and the point's `customdata`.
        "meta": {"href": chart.href},
    }
    figure = go.Figure(marks, layout)
    if end := chart.diagonal:
        figure.add_shape(type="line", x0=0, y0=0, x1=end, y1=end, line={"color": MUTED, "width": 1})
    return figure


def _as_text(text: str) -> str:
    """Plotly reads tags, and `%{…}` in hover text."""
    return html.escape(text, quote=False).replace("%{", "%\N{WORD JOINER}{")
