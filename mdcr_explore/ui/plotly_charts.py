"""Plotly charts whose bars and points can be clicked, and which download as SVG, PNG or PDF."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from mdcr_explore.export.figure import Format
from mdcr_explore.export.figure import plotly_chart as chart
from mdcr_explore.ui import downloads, session
from mdcr_explore.ui.text import chart_text

ACCENT, MUTED = chart.ACCENT, chart.MUTED
_BAR_PIXELS = 30
# In a lower chart, Plotly squeezes the axis title into the ticks.
_FEWEST_ROWS = 2
_CONFIG = {"displayModeBar": False}
_notes: ContextVar[tuple[str, ...]] = ContextVar("chart notes", default=())


def bars(
    labels: Sequence[str],
    values: Sequence[float],
    keys: Sequence[str],
    *,
    texts: Sequence[str],
    axis_title: str = "",
    bounds: tuple[Sequence[float], Sequence[float]] | None = None,
    height: int | None = None,
) -> go.Figure:
    """Horizontal bars, top to bottom. A click on one reports its key."""
    bar = go.Bar(
        y=[chart_text(label) for label in labels],
        x=list(values),
        customdata=[[key] for key in keys],
        orientation="h",
        marker={"color": ACCENT, "cornerradius": 3},
        hovertext=[chart_text(f"{label}: {text}") for label, text in zip(labels, texts, strict=True)],
        hoverinfo="text",
    )
    if bounds:
        below, above = (
            [abs(bound - value) for bound, value in zip(side, values, strict=True)] for side in bounds
        )
        bar.error_x = {"array": above, "arrayminus": below, "color": MUTED, "thickness": 1.5}
    else:
        bar.update(text=[chart_text(text) for text in texts], textposition="outside", cliponaxis=False)
    return go.Figure(
        bar,
        {
            "height": height or _BAR_PIXELS * max(len(labels), _FEWEST_ROWS) + 70,
            "yaxis": {"type": "category", "autorange": "reversed", "fixedrange": True, "dtick": 1},
            "xaxis": {
                "title": axis_title,
                "fixedrange": True,
                "range": [0, 100] if bounds else _room_for_labels(values),
            },
            "bargap": 0.25,
            # The whole row takes the click, as a bar can be too short to hit.
            "hovermode": "y",
        },
    )


def points(
    x: tuple[str, Sequence[float]], y: tuple[str, Sequence[float]], keys: Sequence[str], texts: Sequence[str]
) -> go.Figure:
    """Each axis is a title and its values. A click on a point reports its key."""
    marks = go.Scatter(
        x=list(x[1]),
        y=list(y[1]),
        mode="markers",
        marker={"color": ACCENT, "size": 9, "opacity": 0.6},
        customdata=[[key] for key in keys],
        hovertext=[chart_text(text[:80]) for text in texts],
        hoverinfo="text",
    )
    axes = {"xaxis": x[0], "yaxis": y[0]}
    layout = {axis: {"title": chart_text(title), "fixedrange": True} for axis, title in axes.items()}
    return go.Figure(marks, {"height": 380, **layout})


@contextmanager
def about(*notes: str) -> Iterator[None]:
    """The files of the charts drawn within carry these notes, since they are read without the page."""
    token = _notes.set((*_notes.get(), *filter(None, notes)))
    try:
        yield
    finally:
        _notes.reset(token)


def still(figure: go.Figure, key: str, description: str) -> None:
    _style(figure, meta={})
    st.plotly_chart(figure, key=f"chart-{key}", config=_CONFIG, alt=description)
    _offer_files(figure, key, description)


def linked(figure: go.Figure, key: str, description: str) -> None:
    """The keys of its marks are addresses in the app, which the browser follows as it does a link."""
    _style(figure, meta={"links": True})
    st.plotly_chart(figure, key=f"chart-{key}", config=_CONFIG, alt=description)
    _offer_files(figure, key, description)


def clickable(
    figure: go.Figure,
    key: str,
    description: str,
    on_click: Callable[[list[str]], None],
    result_key: str | None = None,
) -> None:
    """Calls `on_click` with the keys of what was clicked, and scrolls to the container keyed `result_key`."""
    # A chart keeps its selection, so each click retires the widget; otherwise a second click would undo it.
    generation = f"chart-generation-{key}"
    widget = f"chart-{key}-{st.session_state.get(generation, 0)}"

    def selected() -> None:
        points: list[dict[str, Any]] = st.session_state[widget]["selection"]["points"]
        if keys := [_key_of(point["customdata"]) for point in points if point.get("customdata")]:
            st.session_state[generation] = st.session_state.get(generation, 0) + 1
            on_click(list(dict.fromkeys(keys)))

    _style(figure, meta={"resultKey": result_key})
    st.plotly_chart(
        figure,
        key=widget,
        on_select=selected,
        selection_mode="points",
        config=_CONFIG,
        alt=description,
    )
    _offer_files(figure, key, description)


def _offer_files(figure: go.Figure, key: str, title: str) -> None:
    """The server draws them, so they are the same in either theme."""
    if session.read_only():
        return

    def drawn(format: Format) -> bytes:
        return chart.chart_figure(figure, title, _notes.get(), session.snapshot().corpus_credit, format)

    downloads.figure_menu(drawn, key)


def _room_for_labels(values: Sequence[float]) -> list[float]:
    low, high = min([0, *values]), max([0, *values])
    room = 0.3 * (high - low) or 1
    return [low - room if low else 0, high + room]


def _style(figure: go.Figure, meta: dict[str, object]) -> None:
    """`meta` tells the viewer's `entries/navigation.js` what a click does in the browser."""
    margin = {"l": 0, "r": 10, "t": 6, "b": 6}
    figure.update_layout(margin=margin, showlegend=False, font={"size": 14}, meta=meta)


def _key_of(custom_data: list[str] | dict[str, str]) -> str:
    return custom_data["0"] if isinstance(custom_data, dict) else custom_data[0]
