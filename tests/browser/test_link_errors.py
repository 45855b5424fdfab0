"""From a links run's causes to the viewer and back."""

import re
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.support.app import serving
from tests.support.flawed_links import REASON, TREE, flawed_answer
from tests.support.links import save_links_run
from tests.support.pages import (
    choose,
    click_mark,
    csv_rows,
    downloaded,
    downloaded_chart,
    go,
    open_note,
)


def test_from_a_cause_to_the_viewer_and_back_with_a_note(page, demo_workspace):
    save_links_run(demo_workspace, "flawed", flawed_answer)
    with serving(demo_workspace.root, forked=True) as url:
        go(page, SimpleNamespace(url=url), "errors", ready=".card", filter=[f"dialogue:{TREE}", "blocks:1"])
        choose(page, "Run", "flawed")
        cards = page.locator(".cards.list .card")
        expect(cards).to_have_count(4)
        wrong = cards.filter(has_text="Wrong antecedent")
        expect(wrong.locator(".side").last).to_contain_text("the ripe one")
        expect(wrong.locator(".reason")).to_have_text(REASON)
        wrong.scroll_into_view_if_needed()
        expect(wrong.locator(".picture .gold path")).to_have_count(1)
        expect(wrong.locator(".picture .predicted path")).to_have_count(1)

        spurious = cards.filter(has_text="Spurious mention")
        open_note(spurious).fill("praise")
        spurious.locator(".card-title").click()
        expect(page).to_have_url(re.compile("dialogue.*mention=144-144"))
        expect(page.get_by_placeholder("Note")).to_have_value("praise")
        expect(page.locator(".stage")).to_have_attribute("data-picture", "overview")
        page.keyboard.press("k")
        expect(page).not_to_have_url(re.compile("mention=144-144"))
        expect(page).to_have_url(re.compile("camera=auto"))
        page.keyboard.press("j")
        expect(page).to_have_url(re.compile("mention=144-144"))
        page.get_by_text("Back to the error gallery").click()
        expect(page.locator(".card.marked")).to_contain_text("Spurious mention")
        rows = csv_rows(downloaded(page, "Cases and notes"))
        assert [(row["mention_id"], row["text"], row["note"]) for row in rows if row["note"]] == [
            ("144-144", "great", "praise")
        ]

        assert "Wrong antecedent" in downloaded_chart(page, "SVG", "cases").read_text(encoding="utf-8")

        click_mark(page)
        expect(cards.locator(".card-title")).to_have_text(["Missed mention"])
