"""Saving filters and coding hits, as an impatient user does."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from mdcr_explore import Explorer
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.review import decide
from tests.support.pages import IDLE, csv_rows, double_click, downloaded, go, open_menu, quick_click


def test_filters_are_saved_deleted_restored_and_picked(page, demo_app):
    saved = demo_app.workspace.saved_filters
    saved.save("zebra", ["fold:1"])
    go(page, demo_app, "errors", "article.card", run="last-placed", filter="diagnosis:correct", before=2)
    expect(page.locator("article.card").first.locator(".earlier .said")).to_have_count(2)
    page.get_by_role("button", name="More").click()
    page.get_by_label("Phrases with the words").fill("red")
    quick_click(page.get_by_role("heading", name="Errors"))
    quick_click(page.get_by_role("button", name="Saved filters"))
    expect(
        page.get_by_text("--filter diagnosis:correct --filter text:red --filter run:last-placed")
    ).to_be_visible()
    page.get_by_label("Save these filters as").fill("easy")
    double_click(page, page.get_by_role("button", name="Save", exact=True))
    expect(page.get_by_role("link", name="easy")).to_be_visible()
    assert saved.all()["easy"] == ("diagnosis:correct", "text:red", "run:last-placed")

    double_click(page, page.get_by_role("button", name="Delete").first)
    assert list(saved.all()) == ["zebra"]
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("link", name="easy")).to_be_visible()
    page.get_by_role("link", name="zebra").click()
    expect(page.get_by_text("score last-placed --filter fold:1")).to_be_visible()
    assert parse_qs(urlsplit(page.url).query)["filter"] == ["fold:1"]


def test_the_menu_of_saved_filters_stays_under_the_pointer_when_no_case_is_left(page, demo_app):
    go(page, demo_app, "errors", "article.card", run="last-placed")
    menu = page.get_by_role("button", name="Saved filters").element_handle()
    left = menu.bounding_box()["x"]
    page.get_by_role("button", name="More").click()
    page.get_by_label("Phrases with the words").fill("zeppelin")
    quick_click(page.get_by_role("heading", name="Errors"))
    page.locator(IDLE).get_by_text("No case passes").wait_for()
    assert menu.is_visible()
    assert menu.bounding_box()["x"] == pytest.approx(left, abs=10)


def test_all_hits_of_the_query_in_view_are_coded_once_and_undone(page, own_app):
    codes, hits = own_app.workspace.codes, len(Explorer(own_app.workspace.root).search("the"))
    go(page, own_app, "search", "article.hit", q="boat")
    page.get_by_label("Words or pattern").fill("the")
    quick_click(page.get_by_role("button", name="More"))
    page.get_by_label("Your name").fill("me")
    page.get_by_role("textbox", name="Code").fill("definite")
    double_click(page, page.get_by_role("button", name="Code all hits"))
    expect(page.get_by_text(f"me coded {hits} mentions as “definite”.")).to_have_count(1)
    expect(page.locator("[data-testid=stAlertContentError]")).to_have_count(0)
    assert len(codes.all("me")) == hits > 40
    assert parse_qs(urlsplit(page.url).query) == {"q": ["the"], "coder": ["me"]}

    quick_click(page.get_by_role("button", name="Remove the code"))
    expect(page.get_by_text(f"me took “definite” off {hits} mentions.")).to_be_visible()
    assert codes.all() == []
    page.locator(IDLE).wait_for()
    page.get_by_role("button", name="Undo").first.click()
    page.get_by_text("More facets").click()
    open_menu(page, page.get_by_role("combobox", name="Code"))
    expect(page.get_by_role("option", name=f"definite ({hits})")).to_be_visible()


def test_a_coders_gold_reaches_the_download_and_a_card_opens_for_correction(page, own_app):
    worst, following, *others = Explorer(own_app.workspace.root).cases("last-placed").to_dict("records")
    decide(own_app.workspace, "first", Decision(worst["dialogue_id"], worst["mention_id"], exclude=True))
    go(page, own_app, "errors", "article.card", run="last-placed", gold="first")
    assert [row["gold"] for row in csv_rows(downloaded(page, "Cases and notes"))] == ["first"] * (
        len(others) + 1
    )
    page.locator("article.card").first.hover()
    page.get_by_role("link", name="Correct the gold").first.click()
    page.get_by_label("Coder\N{RIGHT SINGLE QUOTATION MARK}s name").fill("second")
    page.keyboard.press("Enter")
    expect(page.locator(".mdcr-viewer .review")).to_have_attribute("data-subject", following["mention_id"])
    expect(page).to_have_url(re.compile("&coder=second"))
    assert "review" not in parse_qs(urlsplit(page.url).query)
    page.go_back()
    expect(page.locator("article.card").first).to_have_attribute("data-card-mention", following["mention_id"])
