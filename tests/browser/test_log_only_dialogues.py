"""The viewer, its list and the pages, on a corpus with a dialogue that has only a log."""

import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from mdcr_explore import Explorer
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.store.workspace import Workspace
from tests.support.app import serving
from tests.support.corpora import LOG_ONLY, add_log_only
from tests.support.pages import go
from tests.support.viewer import ViewerPage


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Its file of splits is broken, which is a problem of no one dialogue."""
    folder = tmp_path_factory.mktemp("log only")
    data = add_log_only(shutil.copytree(DEMO_ROOT, folder / "data"))
    (data / "logs" / "splits.json").write_text("[]")
    explorer = Explorer(folder / "workspace")
    with pytest.warns(match="splits.json"):
        explorer.build(data, data, all_dialogues=True)
    explorer.predict("same-string")
    with serving(folder / "workspace", forked=True) as url:
        yield SimpleNamespace(url=url, workspace=Workspace(folder / "workspace"))


@pytest.fixture
def viewer(page, app):
    return ViewerPage(page, f"{app.url}/dialogue")


def test_it_is_marked_stepped_through_and_coded(viewer, app):
    viewer.open(id=LOG_ONLY, run="same-string", coder="me")
    expect(viewer[".toolbar .flag"].last).to_have_text("No reference annotation")
    expect(viewer[".run-picker:visible, .links-run, [data-command=nextTarget]:visible"]).to_have_count(0)
    expect(viewer[".review .standing"]).to_contain_text("no mention to review")
    viewer.press("n", "]", "}", "z", "q", "ArrowRight")
    viewer.shows(dialogue=LOG_ONLY, step=1)
    viewer.page.get_by_label("Add a code").fill("greeting")
    with viewer.page.expect_response(
        lambda response: response.request.method == "POST" and "/api/" in response.url
    ):
        viewer.press("Enter")
    assert [(code.unit, code.code) for code in app.workspace.codes.all("me", LOG_ONLY)] == [
        ("utterance", "greeting")
    ]


def test_the_filters_narrow_each_other_and_outlast_the_list(viewer):
    viewer.open().press("o")
    layer, structure = (viewer.page.get_by_label(name, exact=True) for name in ("Layer", "Structure"))
    structure.select_option("C904")
    expect(viewer[".choice"]).to_have_count(2)
    layer.select_option(label="Log only (1)")
    expect(viewer[".choice .flag"]).to_have_text("No reference annotation")
    viewer[".choice"].click()
    viewer.shows(dialogue=LOG_ONLY)
    viewer.press("o")
    expect(viewer[".choice"]).to_have_count(1)
    viewer.page.get_by_label("Search dialogues").fill("C902")
    viewer.page.get_by_role("button", name="Clear the filters").click()
    expect(viewer[".choice"]).to_contain_text("demo-C902-heart")


def test_a_problem_of_no_dialogue_is_listed(page, app):
    go(page, app, "health", ready=".mdcr-table", kind="broken_file")
    expect(page.get_by_role("row").filter(has_text="splits.json")).to_contain_text("All dialogues")
