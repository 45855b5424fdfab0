"""What a first visit to a new server loads."""

import re

from playwright.sync_api import expect

from mdcr_explore.ui import menu
from mdcr_explore.ui.routes import first_load
from tests.support.pages import go


def test_every_page_names_elements_that_streamlit_has():
    assert {path or "overview" for path in first_load.ELEMENTS} == set(menu.PAGES)
    for name in {name for names in first_load.ELEMENTS.values() for name in names}:
        assert first_load.element_files(name), name


def test_the_logo_and_the_icon_come_with_the_page(page, demo_app):
    go(page, demo_app, "tours")
    expect(page.get_by_test_id("stHeaderLogo")).to_have_css("background-image", re.compile("image/svg"))
    icon = page.request.get(page.locator("link[rel~=icon]").evaluate("link => link.href"))
    assert "<title>mdcr-explore</title>" in icon.text()
