"""What the viewer writes and takes away: notes, tags, bookmarks and exports; and news from the workspace."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.credit import REMINDER
from mdcr_explore.operations.manage_runs import delete_run, rename_run
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.run import Run, RunInfo
from tests.support.pages import open_note
from tests.support.runs import perfect, save_run
from tests.support.viewer import BELL, MARKED_UP, ViewerPage


@pytest.fixture
def demo(page, demo_app):
    return ViewerPage(page, f"{demo_app.url}/dialogue")


def step_away_and_back(viewer):
    viewer.press("Escape", "p")
    expect(viewer.root).not_to_have_attribute("data-mention", MARKED_UP["mention"])
    viewer.press("n")
    viewer.shows(mention=MARKED_UP["mention"])


def test_notes_and_tags_save_at_once_and_keep_another_tabs_words(demo, demo_app):
    notes, case = demo_app.workspace.notes, ("whole-image", *MARKED_UP.values())
    demo.open(**MARKED_UP, run="whole-image")
    notes.write(*case, "from elsewhere")
    open_note(demo.root).press_sequentially("not a fan")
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
        open_note(demo.root).fill("quick")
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
    demo.page.get_by_label("actions between and after").check()
    starts = {"SVG": b"<?xml", "PNG": b"\x89PNG", "PDF": b"%PDF", "GIF": b"GIF89a", "HTML": b"<!doctype"}
    for label, start in starts.items():
        with demo.page.expect_download() as download:
            demo.page.get_by_role("button", name=label, exact=True).click()
        assert download.value.suggested_filename.endswith(f".{label.lower()}")
        assert download.value.path().read_bytes().startswith(start)
        if label == "SVG":
            assert b">added " in download.value.path().read_bytes()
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


def test_a_tab_from_before_a_rename_writes_to_its_own_run(demo, demo_app):
    workspace = demo_app.workspace
    ours, theirs = (save_run(workspace, name, perfect).runs[name].id for name in ("ours", "theirs"))
    demo.open(**MARKED_UP, run="ours")
    rename_run(workspace, ours, "renamed")
    rename_run(workspace, theirs, "ours")
    with demo.page.expect_response("**/api/note?*"):
        open_note(demo.root).fill("typed late")
    assert [workspace.notes.get(run, *MARKED_UP.values()).text for run in (ours, theirs)] == [
        "typed late",
        "",
    ]
    demo.press("Escape", "b", "Enter")
    expect(demo[".messages"]).to_contain_text("Bookmarked")
    assert "run=renamed" in workspace.bookmarks.all()[-1].view
    demo.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(demo.page.get_by_label("Run", exact=True)).to_have_value("renamed")
    expect(demo["textarea"]).to_have_value("typed late")
    for run in (ours, theirs):
        delete_run(workspace, run)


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
    assert viewer[":is(dialog, textarea, input):visible"].count() == 0
    expect(viewer["[data-command=bookmark]:visible"]).to_have_count(0)
    expect(viewer["[data-command=export]"]).to_be_hidden()


def test_a_note_stays_as_edited_across_a_refresh(demo, demo_app):
    demo.open(**MARKED_UP, run="last-placed")
    with demo.page.expect_response("**/api/note?*"):
        open_note(demo.root).fill("first thought")
    with demo.page.expect_response("**/api/scores?*"):
        demo.page.evaluate("dispatchEvent(new Event('focus'))")
    with demo.page.expect_response("**/api/note?*"):
        demo["textarea"].fill("second thought")
    step_away_and_back(demo)
    expect(demo["textarea"]).to_have_value("second thought")
    with demo.page.expect_response("**/api/note?*"):
        demo["textarea"].fill("")
    assert demo_app.workspace.notes.of_run("last-placed") == {}


def test_a_note_that_could_not_be_saved_is_kept_and_tried_again(demo, demo_app):
    demo.open(**MARKED_UP, run="last-placed")
    demo.page.route("**/api/note?*", lambda route: route.fulfill(json={"error": "Disk full"}, status=400))
    open_note(demo.root).fill("precious")
    step_away_and_back(demo)
    expect(demo["textarea"]).to_have_value("precious")
    expect(demo[".saved"]).to_contain_text("Disk full")
    demo.page.unroute("**/api/note?*")
    expect(demo[".saved"]).to_have_text("Saved")
    case = "last-placed", *MARKED_UP.values()
    assert demo_app.workspace.notes.get(*case).text == "precious"
    demo_app.workspace.notes.write(*case, "")


def test_autoplay_stops_for_typing(demo):
    demo.open(**MARKED_UP).press("a")
    expect(demo["[data-command=play]"]).to_have_attribute("aria-pressed", "true")
    demo.press("b")
    expect(demo["[data-command=play]"]).to_have_attribute("aria-pressed", "false")


def test_a_bookmark_keeps_its_camera_and_joins_the_tour_that_is_playing(demo, demo_app):
    demo_app.workspace.bookmarks.add(urlencode(MARKED_UP), "Front", "Angles")
    demo.open(tour="Angles").press("Shift+ArrowLeft", "b")
    demo.page.get_by_label("Tour", exact=True).fill("Angles")
    demo.press("Enter")
    expect(demo[".place"]).to_have_text("Angles · 1 of 2")
    demo.open(tour="Angles", stop=2).shows(picture="orbit")
    demo.press("k")
    demo.shows(picture="drawing")
    expect(demo.open(**MARKED_UP, camera="1_2")[".messages"]).to_contain_text("is no camera")


def test_exports_show_the_view_that_they_were_made_from(demo, demo_app, tmp_path):
    def exported(label):
        with demo.page.expect_download() as download:
            demo.page.get_by_role("button", name=label, exact=True).click()
        return download.value.path().read_text(encoding="utf-8")

    frame = demo_app.workspace.snapshot().corpus.dialogue(MARKED_UP["id"]).actions[1].frame
    demo.open(id=MARKED_UP["id"], action=1).press("x")
    assert f"frame {frame} " in exported("SVG")
    (tmp_path / "a.html").write_text(exported("HTML"), encoding="utf-8")
    ViewerPage(demo.page, (tmp_path / "a.html").as_uri()).open().shows(frame=frame)
