"""The Runs page under a coder's gold and filters, and the files of every page's charts."""

import pytest
from lxml import etree
from streamlit.testing.v1 import AppTest

from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.manage_runs import rename_run
from mdcr_explore.operations.review import decide
from mdcr_explore.ui import downloads
from mdcr_explore.ui.menu import page_file
from tests.support.runs import perfect, save_run


def opened(page, /, **parameters):
    app = AppTest.from_file(str(page_file(page)), default_timeout=60)
    app.query_params.update(parameters)
    assert not app.run().exception, app.exception
    return app


def charts(app):
    return [*app.get("plotly_chart"), *(html for html in app.get("html") if "mdcr-chart" in html.proto.body)]


def headings(app):
    table = next(html.proto.body for html in app.get("html") if "mdcr-table" in html.proto.body)
    return [" ".join(cell.itertext()) for cell in etree.HTML(table).iter("th")]


def test_corrected_stands_beside_published_and_zero_columns_are_hidden(demo_workspace, monkeypatch):
    decide(demo_workspace, "me", Decision("demo-C901-lighthouse", "markable_70", exclude=True))
    app = opened("runs", gold="me", metrics="Blocks", compare=["last-placed", "whole-image"])
    assert headings(app)[:3] == ["Run", "Block precision corrected", "published"]
    assert {"Unparsable", "Unasked"}.isdisjoint(headings(app))
    assert any("all zero" in caption.value and "Unparsable" in caption.value for caption in app.caption)
    assert "Comparison LaTeX" in {button.label for button in app.button}
    assert [menu.options for menu in app.menu_button] == [["SVG", "PNG", "PDF"]]

    monkeypatch.setenv("MDCR_READ_ONLY", "1")
    assert [button.label for button in app.run().button] == []
    assert not app.menu_button
    assert charts(app)


def test_filters_that_leave_nothing_are_said_and_can_be_changed(demo_workspace):
    app = opened("runs", filter=["text:no such words", "nonsense:1"])
    assert ["No target passes" in warning.value for warning in app.warning] == [False, True]
    assert app.multiselect[0].value == ["text:no such words"]


@pytest.mark.parametrize(
    ("page", "parameters", "said"),
    [
        ("overview", {}, ["Reference types", "Mentions, by"]),
        ("chains", {}, ["Entities over the dialogue", "Utterance", "demo-C90"]),
        ("errors", {"view": "slices", "filter": "speaker:architect"}, ["Form", "last-placed", "architect"]),
        (
            "errors",
            {"view": "compare", "versus": "whole-image"},
            ["IoU of last-placed against IoU of whole-image"],
        ),
    ],
)
def test_a_charts_file_says_what_it_shows(demo_workspace, page, parameters, said):
    app = opened(page, **parameters)
    menus = [menu for menu in app.menu_button if "SVG" in menu.options and menu.label == "Download"]
    assert len(menus) == len(charts(app))
    assert not menus[0].click("SVG").run().exception
    _, svg = downloads.take(app.session_state["latest-download"])
    words = " ".join(" ".join(etree.fromstring(svg).itertext()).split())
    assert [text for text in said if text not in words] == []


@pytest.mark.parametrize("page", ["runs", "errors"])
def test_a_filter_that_names_a_run_follows_its_rename(demo_workspace, page):
    run_id = save_run(demo_workspace, "before", perfect).runs["before"].id
    app = opened(page, filter=["diagnosis:correct", "run:before"])
    rename_run(demo_workspace, run_id, "after")
    assert not app.run().warning
    assert app.multiselect[0].value == ["diagnosis:correct", "run:after"]
