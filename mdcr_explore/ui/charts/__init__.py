"""Charts whose marks are links, and which download as SVG, PNG or PDF.

Only scatter plots use Plotly, which takes a browser over a second to load. The rest are HTML, styled by the CSS here.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from html import escape

import streamlit as st

from mdcr_explore.export.chart import Chart, Point, Row, Rows, Scatter, Timeline, known_bounds, number_axis
from mdcr_explore.ui import downloads, session
from mdcr_explore.ui.charts.rows import rows_html
from mdcr_explore.ui.charts.timeline import timeline_html

_ROOM_FOR_TEXT = 0.3
_notes: ContextVar[tuple[str, ...]] = ContextVar("chart notes", default=())


def bars(
    labels: Sequence[str],
    values: Sequence[float],
    hrefs: Sequence[str],
    *,
    texts: Sequence[str],
    axis_title: str = "",
    bounds: tuple[Sequence[float], Sequence[float]] | None = None,
) -> Rows:
    """Horizontal bars, top to bottom. With `bounds`, the values are percentages."""
    intervals = map(known_bounds, *bounds) if bounds else [None] * len(values)
    rows = [Row(*fields) for fields in zip(labels, values, texts, intervals, hrefs, strict=True)]
    known = [0, *(value for value in values if not math.isnan(value))]
    low, high = (0, 100) if bounds else (min(known), max(known))
    end = high + (_ROOM_FOR_TEXT * (high - low) or 1)
    return Rows("bars", rows, number_axis(low, end, axis_title, last_tick=100 if bounds else end))


def points(
    x: tuple[str, Sequence[float]],
    y: tuple[str, Sequence[float]],
    keys: Sequence[str],
    texts: Sequence[str],
    *,
    href: str,
    diagonal: float | None = None,
) -> Scatter:
    """Each axis is a title and its values. A point leads to `href` with its key appended."""
    marks = [Point(*fields) for fields in zip(x[1], y[1], keys, texts, strict=True)]
    return Scatter(x[0], y[0], marks, href, diagonal)


@contextmanager
def about(*notes: str) -> Iterator[None]:
    """Adds these notes to the files of the charts drawn within, since a file is read without the page."""
    token = _notes.set((*_notes.get(), *filter(None, notes)))
    try:
        yield
    finally:
        _notes.reset(token)


def show(chart: Chart, key: str, title: str, reveals: str = "") -> None:
    """`key` names its files. `title` heads them, and names the chart to a screen reader.

    A click on a link in it scrolls to the container whose key is `reveals`.
    """
    with st.container(gap=None):
        if isinstance(chart, Scatter):
            from mdcr_explore.ui.charts.scatter import scatter_figure

            st.plotly_chart(
                scatter_figure(chart), key=f"chart-{key}", config={"displayModeBar": False}, alt=title
            )
        else:
            content = timeline_html(chart) if isinstance(chart, Timeline) else rows_html(chart)
            attributes = f'role="group" aria-label="{escape(title)}" data-reveals="{reveals}"'
            st.html(f'<div class="mdcr-chart" {attributes}>{content}</div>')
        _offer_files(chart, key, title)


def _offer_files(chart: Chart, key: str, title: str) -> None:
    def drawn(format: downloads.FigureFormat) -> bytes:
        from mdcr_explore.export.figure.chart import chart_figure

        return chart_figure(chart, title, _notes.get(), session.snapshot().corpus_credit, format)

    downloads.figure_menu(drawn, key)
