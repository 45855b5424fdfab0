"""From a question about turns to an example in a paper."""

import re

from playwright.sync_api import expect

from tests.support.pages import IDLE, choose, go, quick_click


def test_clarification_questions_before_a_removal_are_found_counted_copied_and_opened(page, real_app):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"], origin=real_app.url)
    go(page, real_app, "search", "article.hit")
    hits = page.locator("article.hit")
    choose(page, "Discourse relation", "Clarification question")
    expect(page.get_by_text("140 hits")).to_be_visible()
    expect(page.get_by_text("Not searched: 2 discourse units")).to_be_visible()
    page.keyboard.press("Escape")
    choose(page, "Followed by", "A removal")
    expect(hits.locator(".follower.done")).to_have_count(33)
    page.keyboard.press("Escape")

    choose(page, "Count by", "Speaker")
    page.locator(".mdcr-bars").get_by_role("link", name="architect").click()
    expect(hits).to_have_count(1)
    expect(hits.locator(".picture")).to_have_attribute("data-camera", "overview")
    hits.get_by_role("button", name="Copy as LaTeX").click()
    expect(hits).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert [part for part in (r"\begin{exe}", "any colors", "removed 21 purple") if part not in copied] == []

    hits.locator("mark").click()
    expect(page).to_have_url(re.compile(r"dialogue\?(?=.*discourse=1)(?=.*unit=\d)"))


def test_typed_words_keep_the_scope_and_a_filter_behind_more_stays_in_view(page, demo_app):
    go(page, demo_app, "search", "article.hit", follows="question")
    page.get_by_label("Words or pattern").fill("the")
    quick_click(page.get_by_text("More facets"))
    expect(page.get_by_role("combobox", name="Form")).to_be_visible()
    expect(page.locator(f"{IDLE} .hit mark").first).to_have_text("the", ignore_case=True)
    expect(page).to_have_url(re.compile("scope=utterances"))

    go(page, demo_app, "search", ".mdcr-table", form="pronoun", compact=1)
    expect(page.get_by_role("combobox", name="Form")).to_have_count(0)
    page.get_by_role("link", name="Form: pronoun").click()
    expect(page).to_have_url(re.compile(r"search\?compact=1$"))
