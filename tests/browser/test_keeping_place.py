"""Links, pagers and Back leave the user where they expect to be."""

import re

from playwright.sync_api import expect

from tests.support.pages import CHART, IDLE, click_mark, go

MAIN = "document.querySelector('[data-testid=stMain]')"


def scroll_to_the_end(page):
    page.mouse.move(900, 400)
    page.mouse.wheel(0, 9000)
    page.wait_for_function(f"{MAIN}.scrollTop > 300")
    # The page may still be growing, so the position that counts is the one at the next press.
    page.evaluate(
        f"""addEventListener("pointerup", () => {{ window.left = [location.href, {MAIN}.scrollTop] }},
          {{ capture: true, once: true }})"""
    )


def place_left(page):
    return page.evaluate("left")


def is_back_at(page, place, ready):
    address, top = place
    page.go_back()
    page.locator(f"{IDLE} {ready}").first.wait_for()
    assert page.url == address
    page.wait_for_function(f"Math.abs({MAIN}.scrollTop - {top}) < 2")


def test_the_way_back_from_a_case_leads_to_its_card(page, real_app):
    go(page, real_app, "errors", "article.card", run="last-placed")
    page.locator("article.card > a:first-child").last.click()
    expect(page.get_by_text("Case 12 of")).to_be_visible()
    page.keyboard.type("j" * 11)
    expect(page.get_by_text("Case 23 of")).to_be_visible()
    page.get_by_role("link", name="Back to the error gallery").click()
    expect(page).to_have_url(re.compile("page=2"))
    card = page.locator(f"{IDLE} article.card").nth(10)
    expect(card).to_have_class("card marked")
    expect(card).to_be_in_viewport(ratio=0.9)


def test_the_lower_pager_leads_to_the_top_of_the_list(page, real_app):
    go(page, real_app, "errors", "article.card", run="last-placed")
    scroll_to_the_end(page)
    page.locator(".st-key-url-page-bottom button").last.click(delay=10)
    expect(page).to_have_url(re.compile("page=2"))
    expect(page.locator(f"{IDLE} article.card").first).to_be_in_viewport(ratio=0.9)
    is_back_at(page, place_left(page), "article.card")


def test_back_from_a_bar_or_a_hit_keeps_the_address_and_the_scroll(page, real_app):
    go(page, real_app, "", f"{CHART} >> nth=5")
    scroll_to_the_end(page)
    click_mark(page, chart=5)
    overview = place_left(page)
    page.locator("article.hit").first.wait_for()
    # Widgets load late, and would move the hit from under the pointer.
    expect(page.locator("[data-testid=stSkeleton]")).to_have_count(0)
    page.locator(f"{IDLE} .st-key-url-page-top button").first.wait_for()
    scroll_to_the_end(page)
    page.locator("article.hit > a").last.click(delay=10)
    page.locator(".mdcr-viewer[data-step]").wait_for()
    page.keyboard.press("ArrowRight")
    is_back_at(page, place_left(page), "article.hit")
    is_back_at(page, overview, CHART)
