"""An action takes what the user sees at the click, acts once, and says so where the user is looking."""

import json
import re
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from mdcr_explore.operations.manage_runs import delete_run, rename_run
from mdcr_explore.store.workspace import Workspace
from mdcr_explore.ui.menu import PAGES
from tests.support.app import serving
from tests.support.pages import (
    IDLE,
    SlowLine,
    choose,
    csv_rows,
    double_click,
    downloaded,
    go,
    go_to_tab,
    quick_click,
    walk_to,
)
from tests.support.runs import perfect, save_run

TARGET = ("demo-C901-lighthouse", "markable_70")
VIEW = f"id={TARGET[0]}"


@pytest.fixture(scope="module")
def server(tmp_path_factory, demo_workspace_template):
    folder = shutil.copytree(demo_workspace_template, tmp_path_factory.mktemp("app") / "demo")
    with serving(folder, forked=True) as url:
        yield SimpleNamespace(url=url, workspace=Workspace(folder))


@pytest.fixture
def app(server):
    """With no runs, tours or bookmarks of an earlier test."""
    workspace = server.workspace
    for info in workspace.runs.infos():
        delete_run(workspace, info.id)
    for tour in workspace.bookmarks.tour_names():
        workspace.bookmarks.delete_tour(tour)
    workspace.bookmarks.delete(*(bookmark.id for bookmark in workspace.bookmarks.all()))
    return server


def saved(app, *names):
    return [save_run(app.workspace, name, perfect).runs[name].id for name in names]


def own_runs(app):
    return list(app.workspace.snapshot().runs)[3:]


def button(page, name):
    return page.get_by_role("button", name=name).filter(visible=True).first


def upload(page, name, **answer):
    row = json.dumps({"dialogue_id": TARGET[0], "mention_id": TARGET[1], **answer})
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": row.encode()}
    )


def test_two_clicks_delete_one_run_and_that_can_be_undone(page, app):
    first, _ = saved(app, "first", "second")
    app.workspace.notes.write(first, *TARGET, "kept")
    go_to_tab(page, app, "Your runs")
    button(page, "Delete").click()
    double_click(page, button(page, "Delete the run “first”"))
    expect(page.get_by_text("Deleted the run “first”")).to_be_in_viewport()
    assert own_runs(app) == ["second"]
    button(page, "Undo").click()
    expect(page.get_by_role("link", name="first", exact=True)).to_be_visible()
    assert app.workspace.snapshot().runs["first"].id == first
    assert app.workspace.notes.get(first, *TARGET).text == "kept"


def test_tours_stops_and_bookmarks_go_one_at_a_time_and_come_back(page, app):
    bookmarks = app.workspace.bookmarks
    ids = [bookmarks.add(VIEW, caption, "Alpha") for caption in ("one", "two", "three")]
    bookmarks.add_to_tour("Beta", ids[1:2])

    def undo_restores_all():
        button(page, "Undo").click()
        expect(page.get_by_role("button", name="Undo")).to_have_count(0)
        expect(page.get_by_role("link", name="Stop 3")).to_be_visible()
        assert [[stop.id for stop in bookmarks.in_tour(tour)] for tour in ("Alpha", "Beta")] == [
            ids,
            ids[1:2],
        ]

    go(page, app, "tours")
    double_click(page, button(page, "Remove"))
    assert len(bookmarks.in_tour("Alpha")) == 2
    undo_restores_all()
    page.get_by_test_id("stPopoverButton").filter(has_text="Delete").click()
    double_click(page, button(page, "Delete the tour “Alpha”"))
    assert bookmarks.tour_names() == ["Beta"]
    undo_restores_all()
    choose(page, "Choose bookmarks, in order", "two")
    page.keyboard.press("Escape")
    button(page, "Delete these bookmarks").click()
    expect(page.get_by_text("“two”. This also changed the tours “Alpha”, “Beta”")).to_be_visible()
    undo_restores_all()


def test_a_name_typed_without_enter_is_the_one_that_is_saved(page, app):
    saved(app, "mine")
    go_to_tab(page, app, "Add a run")
    upload(page, "mine.jsonl", output="(1,2),(300,400)")
    page.get_by_text("Replace the run that is already named").click()
    page.locator(IDLE).wait_for()
    page.get_by_label("Run name").fill("other")
    quick_click(button(page, "Save run"))
    expect(page.get_by_text("Saved the run other")).to_be_in_viewport()
    assert [len(app.workspace.snapshot().load_run(name).answers) for name in own_runs(app)] == [137, 1]


def test_downloads_and_tours_take_text_typed_without_enter(page, app):
    app.workspace.bookmarks.add(VIEW, "old", "Talk")
    go(page, app, "tours", tour="Talk")
    for label in ("Share", "Offline HTML"):
        page.get_by_role("textbox", name="Caption").fill(f"typed before {label}")
        assert f"typed before {label}" in downloaded(page, label).read_text(encoding="utf-8")
    choose(page, "Choose bookmarks, in order", "typed")
    page.keyboard.press("Escape")
    page.get_by_label("Or a new tour's name").fill("Fresh")
    quick_click(button(page, "Add to the tour"))
    expect(page).to_have_url(re.compile("tour=Fresh"))
    go(page, app, "search", q="tower")
    for word in ("boat", "lamp", "duck"):
        page.get_by_label("Words or pattern").fill(word)
        hits = csv_rows(downloaded(page, "CSV"))
        assert hits and all(word in hit["hit"].lower() for hit in hits)


def test_choices_stay_when_another_tab_saves_a_run(page, app):
    (mine,) = saved(app, "mine")
    go_to_tab(page, app, "Your runs")
    saved(app, "earlier")
    page.get_by_label("New name").fill("renamed")
    quick_click(button(page, "Rename"))
    expect(page.get_by_role("link", name="renamed")).to_be_visible()
    assert app.workspace.snapshot().runs["renamed"].id == mine

    go(page, app, "errors", "article.card")
    shown = page.locator(".run-name").first.inner_text()
    save_run(app.workspace, "newest", perfect, created="2999-01-01")
    page.get_by_text("Slices", exact=True).click()
    page.get_by_text("Where it does worst").wait_for()
    expect(page.locator(".run-name").first).to_have_text(shown)


def test_a_stale_tab_downloads_its_own_runs_notes(page, app):
    mine, other = saved(app, "mine", "other")
    go(page, app, "errors", "article.card", run="mine")
    app.workspace.notes.write(mine, *TARGET, "written elsewhere")
    rename_run(app.workspace, mine, "renamed")
    rename_run(app.workspace, other, "mine")
    rows = csv_rows(downloaded(page, "Cases and notes"))
    assert {(row["run"], row["note"]) for row in rows if row["note"]} == {("renamed", "written elsewhere")}
    expect(page).to_have_url(re.compile("run=renamed"))
    delete_run(app.workspace, mine)
    button(page, "Cases and notes").click()
    expect(page.get_by_text("The run “renamed” has been deleted")).to_be_visible()


def test_a_convention_does_not_outlive_its_file(page, app):
    go_to_tab(page, app, "Add a run")
    upload(page, "a.jsonl", boxes=[[5, 5, 90, 90]])
    choose(page, "Box convention", re.compile("^xywh:"))
    expect(page.get_by_text("Read as xywh")).to_be_visible()
    upload(page, "b.jsonl", output="(1,2),(300,400)")
    expect(page.get_by_text(re.compile("Read as qwen2.vl"))).to_be_visible()


def test_refusals_appear_beside_their_cause(page, app):
    def is_beside(text, cause):
        message = page.get_by_text(text)
        expect(message).to_be_in_viewport()
        return abs(message.bounding_box()["y"] - cause.bounding_box()["y"]) < 200

    saved(app, *(f"run {number}" for number in range(5)))
    go_to_tab(page, app, "Your runs")
    page.get_by_label("New name").fill("run 1")
    quick_click(button(page, "Rename"))
    assert is_beside("There is already a run named", button(page, "Rename"))
    for number in range(8):
        app.workspace.bookmarks.add(VIEW, str(number), "Long")
    go(page, app, "tours")
    page.get_by_text("Add a shared tour").click()
    dropzone = page.get_by_test_id("stFileUploaderDropzone")
    dropzone.scroll_into_view_if_needed()
    upload(page, "tour.json")
    assert is_beside("not a tour", dropzone)


def test_wins_and_losses_are_counted_apart_from_their_own_filter(page, app):
    go(page, app, "errors", run="all-blocks", versus="last-placed", view="compare")
    wins, losses = (page.get_by_role("link", name=name).inner_text() for name in ("Wins", "Losses"))
    page.get_by_role("link", name=wins).click()
    expect(page.get_by_text(f"{wins.split()[-1]} cases", exact=True)).to_be_visible()
    page.locator(IDLE).wait_for()
    expect(page.get_by_role("link", name="Losses")).to_have_text(losses)
    choose(page, "Compare with", "No second run")
    expect(page.get_by_text("137 cases", exact=True)).to_be_visible()
    assert "versus" not in page.url
    go(page, app, "errors", run="all-blocks", view="paper", filter="speaker:builder")
    assert "all-blocks; All targets; Speaker: builder" in downloaded(page, "LaTeX").read_text(
        encoding="utf-8"
    )


def test_the_switch_for_unannotated_dialogues_follows_back(page, real_app):
    switch = page.get_by_role("switch", name="Leave out the 20")
    # Streamlit keeps a replaced widget, hidden, until the run ends.
    label = page.get_by_text("Leave out the 20").filter(visible=True)
    go(page, real_app, "search", speaker="Builder")
    expect(page.locator(".hit .own .speaker").first).to_have_text("Builder")
    label.click()
    expect(page).to_have_url(re.compile("annotated=1"))
    page.get_by_role("link", name="Data health").click()
    expect(page).to_have_url(re.compile(r"health\?.*annotated=1"))
    expect(switch).to_be_checked()
    page.go_back()
    expect(page.get_by_role("heading", name="Search")).to_be_visible()
    page.locator(IDLE).wait_for()
    page.go_back()
    expect(switch).not_to_be_checked()
    assert "annotated" not in page.url
    label.click()
    expect(page).to_have_url(re.compile("annotated=1"))
    for title in ("Dialogue", "Search"):
        walk_to(page, title)
    expect(switch).to_be_checked()


def test_no_title_breaks_in_a_narrow_window(page, app):
    page.set_viewport_size({"width": 900, "height": 720})
    for name in PAGES.keys() - {"dialogue", "overview"}:
        go(page, app, name)
        assert page.locator("h1").evaluate(
            "h => { const text = new Range(); text.selectNodeContents(h.querySelector('span') ?? h);"
            "return text.getBoundingClientRect().height < 1.7 * parseFloat(getComputedStyle(h).fontSize); }"
        ), name


def test_a_second_click_does_not_turn_the_page_back_through_the_other_pager(page, app):
    line = SlowLine(page)
    go(page, app, "errors", ready="article.card", run="last-placed")
    line.double_click(page.locator(".st-key-url-page-top button").last)
    expect(page).to_have_url(re.compile("page=3"))
