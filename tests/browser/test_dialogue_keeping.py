"""What the viewer writes and takes away: notes, tags, bookmarks and exports; and news from the workspace."""

import pytest
from playwright.sync_api import expect

from mdcr_explore.corpus.box import Box
from mdcr_explore.export.html import REMINDER
from mdcr_explore.runs.model import Answer, Run, RunInfo
from tests.support.viewer import BELL, MARKED_UP, ViewerPage


@pytest.fixture
def demo(page, demo_app):
    return ViewerPage(page, f"{demo_app.url}/dialogue")


def test_notes_and_tags_save_at_once_and_keep_another_tabs_words(demo, demo_app):
    notes, case = demo_app.workspace.notes, ("whole-image", *MARKED_UP.values())
    demo.open(**MARKED_UP, run="whole-image")
    notes.write(*case, "from elsewhere")
    demo["textarea"].press_sequentially("not a fan")
    expect(demo["textarea"]).to_have_value("from elsewhere\nnot a fan")
    demo.shows(mention=MARKED_UP["mention"])
    demo.page.get_by_label("Add a tag").fill("too wide")
    demo.press("Enter")
    expect(demo[".tag"]).to_have_text("too wide")
    assert (notes.get(*case).text, notes.get(*case).tags) == ("from elsewhere\nnot a fan", ["too wide"])
    demo[".tag"].click()
    expect(demo[".tag"]).to_have_count(0)
    assert notes.get(*case).tags == []


def test_a_note_is_saved_when_the_view_moves_on_at_once(demo, demo_app):
    demo.open(**MARKED_UP, run="all-blocks")
    with demo.page.expect_response("**/api/note?*"):
        demo["textarea"].fill("quick")
        demo.press("Escape", "ArrowRight")
    assert demo_app.workspace.notes.get("all-blocks", *MARKED_UP.values()).text == "quick"


def test_a_bookmark_made_by_keyboard_joins_a_tour_that_plays(demo):
    demo.open(**MARKED_UP, labels=1).press("b")
    demo.page.keyboard.type("Which apple?")
    demo.press("Tab")
    demo.page.keyboard.type("Fruit")
    demo.press("Enter")
    expect(demo[".messages"]).to_contain_text("Bookmarked")
    demo.open(tour="Fruit").shows(dialogue=MARKED_UP["id"], mention=MARKED_UP["mention"])
    expect(demo[".caption"]).to_have_text("Which apple?")
    expect(demo["[data-command=labels]"]).to_have_attribute("aria-pressed", "true")


def test_the_export_buttons_give_files(demo):
    demo.open(**MARKED_UP).press("x")
    expect(demo["dialog"]).to_contain_text(REMINDER)
    demo.page.get_by_label("from step").fill("9")
    for label, start in (("SVG", b"<?xml"), ("PNG", b"\x89PNG"), ("GIF", b"GIF89a"), ("HTML", b"<!doctype")):
        with demo.page.expect_download() as download:
            demo.page.get_by_role("button", name=label, exact=True).click()
        assert download.value.suggested_filename.endswith(f".{label.lower()}")
        assert download.value.path().read_bytes().startswith(start)
    demo.page.get_by_label("from step").fill("500")
    demo.page.get_by_role("button", name="GIF").last.click()
    expect(demo["dialog .problem"]).to_contain_text("500")


def test_a_new_run_appears_when_the_window_regains_focus(demo, demo_app):
    demo.open(**MARKED_UP)
    answer = Answer(*MARKED_UP.values(), "answered", [Box(1, 2, 30, 40)])
    demo_app.workspace.runs.save(Run(RunInfo("newcomer", "xyxy", "test"), [answer]), replace=False)
    demo.page.evaluate("dispatchEvent(new Event('focus'))")
    demo.page.get_by_label("Run", exact=True).select_option("newcomer")
    expect(demo[".boxes .predicted rect"]).to_have_attribute("width", "29")
    demo.shows(mention=MARKED_UP["mention"])


def test_the_demo_is_flagged_and_fits_under_its_strip(demo):
    expect(demo.open()[".toolbar .flag"]).to_have_text("Model-written demo")
    expect(demo.page.get_by_role("button", name="Get the real corpus")).to_be_visible()
    expect(demo[".details"]).to_be_in_viewport(ratio=1)
    assert demo.fits_the_window()


def test_a_read_only_server_offers_no_edits_or_exports(page, logless_app):
    viewer = ViewerPage(page, f"{logless_app.url}/dialogue").open(**BELL)
    viewer.press("b", "x", "]")
    expect(viewer.root).not_to_have_attribute("data-mention", BELL["mention"])
    viewer.press("[")
    expect(viewer[".result"]).to_be_visible()
    assert viewer["dialog, textarea, input"].count() == 0
    expect(viewer["[data-command=bookmark]"]).to_be_hidden()
    expect(viewer["[data-command=export]"]).to_be_hidden()
