"""The Review page, used in a hurry."""

import re

import pytest
from playwright.sync_api import expect

from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.review import decide
from mdcr_explore.reports.coders import flags
from mdcr_explore.reports.queues import queue_items
from tests.support.app import serving
from tests.support.pages import IDLE, SlowLine, double_click, go, quick_click, wait_for_paint
from tests.support.reviewing import BOAT, LIGHTHOUSE, decide_on, rebuild_with_a_ship_for_the_boat
from tests.support.runs import MARKUP


def test_from_a_typed_name_to_a_queue_and_on_to_disagreements_and_flags(page, demo_workspace, demo_copy):
    snapshot = demo_workspace.snapshot()
    first = queue_items(demo_workspace, snapshot, "blind", None)[0]
    boats = [t for t in snapshot.corpus.targets if t.dialogue_id == LIGHTHOUSE and "boat" in t.text]
    with serving(demo_workspace.root, forked=True) as address:
        page.goto(f"{address}/review")
        blind = page.locator(f"{IDLE} .st-key-queue-blind button").first
        blind.click()
        expect(page.get_by_text("Type your name above first")).to_be_visible()
        expect(page.get_by_test_id("stTopNavLink").filter(has_text="Tours")).to_be_in_viewport(ratio=1)
        page.get_by_role("textbox", name="Your name").fill(MARKUP)
        quick_click(blind)
        expect(page.locator(".mdcr-viewer")).to_have_attribute("data-mention", first.mention_id)
        expect(page).to_have_url(re.compile(r"dialogue\?(?=.*coder=)(?=.*queue=blind)(?=.*blind=1)"))
        page.go_back()
        expect(page).to_have_url(re.compile(r"review\?coder=[^&]*$"))
        quick_click(blind)
        expect(page.locator(".mdcr-viewer")).to_have_attribute("data-mention", first.mention_id)

        for target in (first, *boats):
            decide_on(demo_workspace, MARKUP, target, exclude=True, reason=MARKUP)
        page.get_by_test_id("stTopNavLink").filter(has_text="Review").click()
        expect(page).to_have_url(re.compile(r"review\?coder="))
        expect(page.get_by_role("textbox", name="Your name")).to_have_value(MARKUP)
        expect(blind).to_have_text("Continue")
        page.get_by_text("Agreement", exact=True).click()
        pictures = page.locator(".mdcr-pairs img.scene")
        expect(pictures).to_have_count(1 + len(boats))
        assert pictures.first.evaluate("image => image.decode().then(() => image.naturalWidth)")
        expect(page.locator(".injected, img[src=x], a[href=x]")).to_have_count(0)

        decide(demo_workspace, "me", Decision(LIGHTHOUSE, BOAT, blocks=("i5",)))
        rebuild_with_a_ship_for_the_boat(demo_workspace, demo_copy)
        page.get_by_text("Your decisions", exact=True).click()
        double_click(page, page.locator(IDLE).get_by_role("button", name="Withdraw").first)
        expect(page.get_by_role("button", name="Undo")).to_be_visible()
        assert len(flags(demo_workspace, demo_workspace.snapshot(), MARKUP)) == len(boats) - 1 > 0

        page.goto(f"{address}/dialogue?id={LIGHTHOUSE}&mention={BOAT}&coder=me")
        expect(page.locator(".review .remark")).to_contain_text("now “the little ship”. It is set aside")
        expect(page.locator(".legend").first).not_to_contain_text("as decided")
        page.keyboard.press("Enter")
        expect(page.locator(".legend").first).to_contain_text("Gold, as decided")


@pytest.mark.parametrize("before", ["", "old"])
def test_a_name_that_is_entered_while_the_page_is_rerunning_is_kept(page, demo_app, before):
    line = SlowLine(page)
    go(page, demo_app, "review", coder=before)
    name = page.get_by_role("textbox", name="Your name")
    expect(name).to_have_value(before)
    with line.holding():
        line.answered(page.get_by_text("Your decisions", exact=True).click)
        name.fill("me")
        with line.overtaken():
            line.answered(lambda: name.press("Enter"))
        expect(page).to_have_url(re.compile("view=decisions"))
        page.locator(".st-key-queue-blind").wait_for(state="detached")
        wait_for_paint(page)
        assert name.input_value() == "me"
        line.answered(page.get_by_text("Queues", exact=True).click)
    expect(page.locator(f"{IDLE} .st-key-queue-blind")).to_be_visible()
    expect(page).to_have_url(re.compile(r"review\?coder=me$"))
    expect(name).to_have_value("me")
