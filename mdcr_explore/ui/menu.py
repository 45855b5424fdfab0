"""The menu's six entries, and the row of links between the pages that share an entry."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

import streamlit as st

from mdcr_explore.corpus.origin import APP_ROOT
from mdcr_explore.ui import url

ENTRIES = {
    "Overview": {"overview": "Overview"},
    "Dialogue": {"dialogue": "Dialogue"},
    "Corpus": {"search": "Search", "chains": "Chains", "sql": "SQL", "health": "Data health"},
    "Models": {"runs": "Runs", "errors": "Errors"},
    "Review": {"review": "Review"},
    "Tours": {"tours": "Tours"},
}
PAGES = {name: title for pages in ENTRIES.values() for name, title in pages.items()}
_ENTRY_OF = {name: entry for entry, pages in ENTRIES.items() for name in pages}


def page_file(name: str) -> Path:
    return APP_ROOT / "pages" / f"{name}.py"


def show() -> st.Page:
    """Shows the menu, and returns the page to run.

    Of an entry's pages, only the one that this tab last opened is visible, so that Streamlit marks the entry as
    current. Streamlit's own menu sections are not used, because it would put them after Review and Tours.
    """
    shown = st.session_state.setdefault("menu", {entry: next(iter(ENTRIES[entry])) for entry in ENTRIES})
    opened = Path(urlsplit(st.context.url or "").path).name
    if opened in PAGES:
        shown[_ENTRY_OF[opened]] = opened
    pages = [
        st.Page(
            page_file(name),
            title=entry,
            url_path=name,
            default=name == "overview",
            visibility="visible" if shown[entry] == name else "hidden",
        )
        for name, entry in _ENTRY_OF.items()
    ]
    return st.navigation(pages, position="top")


def heading(name: str) -> None:
    """A page's title, as the current tab among links to the other pages of its entry."""
    siblings = list(ENTRIES[_ENTRY_OF[name]])
    place = siblings.index(name)
    with st.container(key="page-tabs", horizontal=True, width="content", gap=None):
        _links(siblings[:place])
        st.title(PAGES[name], anchor=False, width="content")
        _links(siblings[place + 1 :])


def _links(names: Sequence[str]) -> None:
    if names:
        links = (f'<a data-app-link href="{escape(url.href(name))}">{PAGES[name]}</a>' for name in names)
        st.html("".join(links), width="content")
