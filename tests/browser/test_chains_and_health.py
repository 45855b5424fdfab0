"""Chains tells entities apart, and Data health leads to the very words."""

import re

from playwright.sync_api import expect

from tests.support.pages import CHART, IDLE, click_mark, go

TOWER_DIALOGUE = "B1-A3-C1-1522435497386"


def options_for(page, label, typed):
    page.get_by_role("combobox", name=label).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(typed)
    return page.get_by_role("option")


def test_an_entity_is_told_from_its_namesakes_and_shown_in_view(page, real_app):
    go(page, real_app, "chains", CHART, id=TOWER_DIALOGUE, chain="markable_86")
    cards = page.locator("article.card")
    expect(cards.filter(has_text="3 blocks")).to_contain_text("3 blocks (5 out of view)")
    options_for(page, "Entity", "here").filter(has_text=re.compile(r"^here .*\(1 mention")).first.click()
    expect(cards).to_have_count(1)
    expect(cards).to_have_attribute("data-card-mention", "markable_85")
    page.locator(IDLE).wait_for()
    click_mark(page, mark=-1)
    expect(cards.first).not_to_have_attribute("data-card-mention", "markable_85")
    expect(cards.first).to_be_in_viewport(ratio=0.9)


def test_the_switch_leaves_unannotated_dialogues_out_of_chains(page, real_app):
    go(page, real_app, "chains", CHART, annotated=1)
    page.get_by_role("button", name="More").click()
    expect(page.get_by_role("switch", name="Leave out the 20")).to_be_checked()
    page.keyboard.press("Escape")
    options = options_for(page, "Dialogue", "B1-A44-C")
    expect(options.first).to_contain_text("B1-A44-C")
    expect(options.filter(has_text="unannotated")).to_have_count(0)


def test_a_problem_names_its_words_and_the_viewer_marks_them(page, real_app):
    go(page, real_app, "health", ".mdcr-table", kind="head_outside_span")
    kinds, problems = page.locator(".mdcr-table").first, page.locator(".mdcr-table").last
    expect(kinds).not_to_contain_text("A file that cannot be read")
    expect(problems).to_contain_text(re.compile(r"utterance \d+ · markable_\d+"))
    expect(problems).not_to_contain_text("word_")

    kinds.get_by_role("link", name="Words that belong to no utterance").click()
    problems.locator("tr", has_text="“but on top of the green tower”").get_by_role("link").click()
    expect(page.locator(".word.flagged")).to_have_text(["but", "on", "top", "of", "the", "green", "tower"])
    expect(page.locator(".word.flagged").first).to_be_in_viewport()

    page.go_back()
    kinds.get_by_role("link", name="A chat line").click()
    problems.locator("tr", has_text="face the front of the truck again").get_by_role("link").click()
    both_name_it = ["face the front of the truck again"] * 2  # The chat line, and its discourse unit.
    expect(page.locator(".details .problem")).to_contain_text(both_name_it)
    expect(page.locator(".line.current .word.flagged")).to_be_in_viewport()
