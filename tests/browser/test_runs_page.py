"""The Runs page with runs of both tasks."""

import json

import pytest
from lxml import etree
from PIL import Image
from playwright.sync_api import expect

from tests.support.pages import (
    CHART,
    IDLE,
    SlowLine,
    choose,
    csv_rows,
    double_click,
    downloaded,
    downloaded_chart,
    go,
    go_to_tab,
)
from tests.support.runs import perfect, save_run


def test_a_run_made_by_a_click_is_shown_on_its_own_leaderboard(page, own_app):
    go_to_tab(page, own_app, "Add a run", metrics="Blocks", subset="paper")
    board = page.locator(".mdcr-table").first
    double_click(page, page.get_by_role("button", name="Run linker"))
    expect(board).to_contain_text("linker‡ gold mentions")
    assert page.url.endswith("/runs?task=links")
    assert set(own_app.workspace.snapshot().runs) == {"whole-image", "all-blocks", "last-placed", "linker"}
    expect(page.locator("[data-testid=stAlertContentWarning]")).to_have_count(0)
    assert [row["run"] for row in csv_rows(downloaded(page, "CSV"))] == ["linker"]

    page.go_back()
    expect(board).to_contain_text("Block F1")
    for task, heading in [("Links", "CoNLL"), ("Boxes", "mIoU"), ("Links", "CoNLL")]:
        page.get_by_role("radio", name=task, exact=True).click()
        expect(board).to_contain_text(heading)


@pytest.mark.parametrize(
    "view", [{}, {"metrics": "Blocks", "filter": "fold:1", "compare": ["last-placed", "all-blocks"]}]
)
def test_a_second_click_does_not_bring_back_the_choices_that_the_first_cleared(page, own_app, view):
    line = SlowLine(page)
    go_to_tab(page, own_app, "Add a run", ready=CHART, **view)
    line.double_click(page.get_by_role("button", name="Run linker"))
    expect(page.locator(f"{IDLE} .mdcr-table").first).to_contain_text("linker‡ gold mentions")
    assert [row["run"] for row in csv_rows(downloaded(page, "CSV"))] == ["linker"]
    assert page.url.endswith("/runs?task=links")
    expect(page.locator("[data-testid=stAlertContentWarning]")).to_have_count(0)


def test_groups_are_scored_compared_and_drawn_and_the_url_holds_it_all(page, own_app):
    seed = save_run(own_app.workspace, "seed-1", perfect, group="seeds").runs["seed-1"]
    save_run(own_app.workspace, "seed-2", lambda target: {"boxes": target.boxes[:1]}, group="seeds")
    go(page, own_app, "runs", filter="form:pronoun", compare="seeds")
    board, compared = page.locator(".mdcr-table").first, page.locator(".mdcr-table", has_text="seeds minus")
    page.get_by_text("By group", exact=True).click()
    expect(board).to_contain_text("2 runs: seed-1, seed-2")
    page.locator(IDLE).wait_for()
    choose(page, "Runs compared", "seed-1")
    page.keyboard.press("Escape")
    expect(compared).to_contain_text("against 100.0")
    assert "compare=seeds&compare=seed-1" in page.url

    own_app.workspace.runs.rename(seed.id, "best")
    (row,) = csv_rows(downloaded(page, "Comparison CSV"))
    assert (row["second"], row["filter"], row["wins"]) == ("best", "Form: pronoun", "0")
    words = " ".join(etree.parse(downloaded_chart(page, "SVG")).getroot().itertext())
    assert "mIoU by group" in words
    assert "pronoun" in words
    assert Image.open(downloaded_chart(page, "PNG")).getpixel((0, 0)) == (255, 255, 255)


def test_add_a_run_leads_from_the_top_of_the_page_to_an_upload_and_on_to_its_worst_cases(page, own_app):
    def upload(dialogue_id):
        row = {"dialogue_id": dialogue_id, "mention_id": 70, "output": "(1,2),(300,400)"}
        file = {"name": "mine.jsonl", "mimeType": "text/plain", "buffer": json.dumps(row).encode()}
        page.locator("input[type=file]").set_input_files(file)

    go(page, own_app, "runs")
    double_click(page, page.get_by_role("button", name="Add a run"))
    expect(page.get_by_test_id("stFileUploaderDropzone")).to_be_in_viewport(ratio=1)
    upload("B1-A3-C1-1522435497386")
    expect(page.get_by_text("only the demo: click “Get the real corpus”")).to_be_visible()
    upload("demo-C901-lighthouse")
    page.get_by_role("button", name="Save run").click()
    page.get_by_role("link", name="See the worst cases of mine").click()
    expect(page.get_by_role("combobox", name="Run", exact=True)).to_have_value("mine")
