"""What surrounds every page: navigation, the demo's mark, and errors as plain messages."""

from pathlib import Path

import streamlit as st

from mdcr_explore.corpus.origin import APP_ROOT
from mdcr_explore.errors import DamagedCorpusError, MdcrError
from mdcr_explore.ui import address, clicks, corpus_actions, downloads, feedback, session, visit
from mdcr_explore.ui.components import follow_links
from mdcr_explore.ui.text import plain

PAGES = {
    "overview": "Overview",
    "dialogue": "Dialogue",
    "runs": "Runs",
    "errors": "Errors",
    "search": "Search",
    "chains": "Chains",
    "review": "Review",
    "tours": "Tours",
    "sql": "SQL",
    "health": "Data health",
}
_LOGO = (Path(__file__).parent / "logo.svg").read_text(encoding="utf-8")
_STYLE = f"<style>{(Path(__file__).parent / 'shell.css').read_text(encoding='utf-8')}</style>"


def page_file(name: str) -> Path:
    return APP_ROOT / "pages" / f"{name}.py"


def show_app() -> None:
    pages = [
        st.Page(page_file(name), title=title, url_path=name, default=name == "overview")
        for name, title in PAGES.items()
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(page_title=f"{page.title} · mdcr-explore", page_icon=_LOGO, layout="wide")
    st.logo(_LOGO)
    st.html(_STYLE)
    follow_links()
    feedback.wait_for_changes()
    visit.begin_run(page.url_path)
    address.begin_run()
    try:
        corpus_actions.news()
        with feedback.progress_bar() as progress:
            snapshot = session.snapshot(progress)
        if snapshot.is_demo:
            corpus_actions.demo_strip()
        page.run()
    except DamagedCorpusError as error:
        corpus_actions.offer_rebuild(error)
    except MdcrError as error:
        st.error(plain(str(error)))
    downloads.deliver()
    # A click on a button that this run did not show must not fire later.
    clicks.forget()
