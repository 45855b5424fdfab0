"""The menu has six entries, and every released URL opens under the right one."""

import re

from playwright.sync_api import expect

from tests.support.pages import IDLE, go

RELEASED = {
    "": ("Overview", "Overview"),
    "dialogue?step=2": ("Dialogue", "Dialogue"),
    "search?q=red": ("Corpus", "Search"),
    "chains?bridges=1": ("Corpus", "Chains"),
    "sql?q=SELECT+1": ("Corpus", "SQL"),
    "health?annotated=0": ("Corpus", "Data health"),
    "runs?metrics=Blocks": ("Models", "Runs"),
    "errors?run=random": ("Models", "Errors"),
    "review?view=agreement": ("Review", "Review"),
    "tours": ("Tours", "Tours"),
}


def expect_to_be_on(page, entry, title):
    expect(page).to_have_title(f"{title} · mdcr-explore")
    expect(page.locator("[data-testid=stTopNavLink][aria-current=page]")).to_have_text(entry)


def test_every_released_url_opens_under_one_of_six_entries(page, demo_app):
    for path, (entry, title) in RELEASED.items():
        page.goto(f"{demo_app.url}/{path}")
        expect_to_be_on(page, entry, title)
        expect(page.get_by_test_id("stTopNavLink")).to_have_text(
            ["Overview", "Dialogue", "Corpus", "Models", "Review", "Tours"]
        )
        assert all(part in page.url for part in path.split("?"))


def test_the_tabs_work_by_keyboard_and_in_a_narrow_window_and_the_menu_follows(page, demo_app):
    go(page, demo_app, "sql")
    page.get_by_role("link", name="Data health").press("Enter")
    expect_to_be_on(page, "Corpus", "Data health")
    page.go_back()
    expect_to_be_on(page, "Corpus", "SQL")
    for entry, title in (("Tours", "Tours"), ("Corpus", "SQL")):
        page.get_by_test_id("stTopNavLink").filter(has_text=entry).click()
        expect_to_be_on(page, entry, title)
    expect(page).to_have_url(re.compile("/sql$"))

    page.set_viewport_size({"width": 380, "height": 720})
    tabs = page.locator(f"{IDLE} .st-key-page-tabs").locator("a, h1")
    expect(tabs).to_have_text(["Search", "Chains", "SQL", "Data health"])
    for tab in tabs.all():
        expect(tab).to_be_in_viewport(ratio=1)
