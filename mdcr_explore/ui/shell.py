"""What surrounds every page: navigation, the demo's mark, and errors as plain messages."""

from pathlib import Path

import streamlit as st

from mdcr_explore.errors import DamagedCorpusError, MdcrError
from mdcr_explore.ui import (
    address,
    clicks,
    corpus_actions,
    corpus_news,
    downloads,
    feedback,
    logo,
    menu,
    session,
    visit,
)
from mdcr_explore.ui.components import follow_links
from mdcr_explore.ui.text import plain

_SHEETS = sorted(Path(__file__).parent.rglob("*.css"))
_STYLE = f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in _SHEETS)}{logo.STYLE}</style>"


def show_app() -> None:
    page = menu.show()
    title = menu.PAGES[page.url_path or "overview"]
    st.set_page_config(page_title=f"{title} · mdcr-explore", layout="wide")
    st.logo(logo.STAND_IN)
    st.html(_STYLE)
    follow_links()
    feedback.wait_for_changes()
    visit.begin_run(page.url_path)
    address.begin_run()
    try:
        corpus_news.show()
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
