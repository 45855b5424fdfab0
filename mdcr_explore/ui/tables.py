"""Light HTML tables whose cells can link into the app. Everything but `Html` is escaped."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING

import streamlit as st

from mdcr_explore.export.tables import dataframe_rows

if TYPE_CHECKING:
    import pandas as pd


class Html(str):
    """Markup made in this module, from escaped parts."""


def _markup(value: object) -> str:
    return value if isinstance(value, Html) else escape(str(value))


def link(label: object, href: str) -> Html:
    return Html(f'<a data-app-link href="{escape(href)}">{_markup(label)}</a>')


def with_small(main: object, small: object) -> Html:
    return Html(f"{_markup(main)}<small>{_markup(small)}</small>")


def joined(parts: Iterable[object], separator: str = " ") -> Html:
    return Html(escape(separator).join(map(_markup, parts)))


def flagged(label: object, flag: str | None) -> Html:
    return Html(_markup(label) + (f'<span class="mdcr-flag">{escape(flag)}</span>' if flag else ""))


def links(items: Iterable[Html]) -> None:
    st.html(f'<div class="mdcr-links">{"".join(items)}</div>')


def chips(items: Iterable[tuple[str, str]]) -> None:
    """Each item is a filter's label, and the address of the page without that filter."""
    st.html(f'<div class="mdcr-chips">{"".join(link(f"{label} ×", href) for label, href in items)}</div>')


def bars(counts: Sequence[tuple[object, int]]) -> None:
    """A label, a bar and a number for each count, in as many columns as fit."""
    most = max((count for _, count in counts), default=1)
    rows = "".join(
        f'<li><span>{_markup(label)}</span><i style="width: {count / most:.1%}"></i><b>{count:,}</b></li>'
        for label, count in counts
    )
    st.html(f'<div class="mdcr-bars"><ul>{rows}</ul></div>')


def table(
    columns: Sequence[str], rows: Iterable[Sequence[object]], styles: Mapping[str, str] | None = None
) -> None:
    """`styles` gives a column the classes `right` and `tight`."""
    classes = [(styles or {}).get(column, "") for column in columns]

    def row(tag: str, cells: Sequence[object]) -> str:
        pairs = zip(classes, cells, strict=True)
        return (
            "<tr>"
            + "".join(f'<{tag} class="{style}">{_markup(cell)}</{tag}>' for style, cell in pairs)
            + "</tr>"
        )

    body = "".join(row("td", cells) for cells in rows)
    content = f"<thead>{row('th', columns)}</thead><tbody>{body}</tbody>"
    # The keyboard can scroll a wide table only if it, or a link in it, can take the focus.
    focus = "" if "<a " in content else ' tabindex="0"'
    st.html(f'<div class="mdcr-scroll"{focus}><table class="mdcr-table">{content}</table></div>')


def table_of_values(columns: Sequence[str], rows: Sequence[Sequence[object]], decimals: int = 1) -> None:
    """Formats numbers and sets their columns to the right. None is shown as a dash."""

    def cell(value: object) -> object:
        if isinstance(value, float):
            return f"{value:.{decimals}f}"
        if isinstance(value, int):
            return f"{value:,}"
        return "–" if value is None else value

    styles = {
        column: "right"
        for index, column in enumerate(columns)
        if all(isinstance(row[index], int | float | None) for row in rows)
    }
    table(columns, (list(map(cell, row)) for row in rows), styles)


def dataframe_table(dataframe: "pd.DataFrame", decimals: int = 1) -> None:
    table_of_values(list(dataframe.columns), dataframe_rows(dataframe), decimals)
