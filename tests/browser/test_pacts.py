"""One structure's dialogues side by side, from the viewer and back."""

import re

from playwright.sync_api import expect

from tests.support.pages import IDLE, csv_rows, downloaded, go

TOWER_DIALOGUE = "B1-A3-C1-1522435497386"


def test_the_viewer_leads_to_each_pairs_names_and_a_name_leads_back(page, real_app):
    go(page, real_app, "dialogue", ".inset", id=TOWER_DIALOGUE)
    page.get_by_role("link", name="Names for C1").click()
    expect(page.locator(".pair")).to_have_count(3)
    page.locator(".name", has_text="a belltower").hover()
    expect(page.locator(".name.alike .first")).to_have_text(["a belltower", "a gate with a bell"])
    page.locator(IDLE).wait_for()
    assert len(csv_rows(downloaded(page, "CSV"))) == page.locator(".name").count()

    page.get_by_role("link", name="the bell thingy").click()
    expect(page.locator(".mdcr-viewer .details")).to_contain_text("the bell thingy")
    page.go_back()
    page.get_by_role("radio", name="One dialogue").click()
    expect(page).to_have_url(re.compile(rf"chains\?id={TOWER_DIALOGUE}$"))
    page.get_by_role("radio", name="One structure").click()
    expect(page.locator(".pair")).to_have_count(3)
