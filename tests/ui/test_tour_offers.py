import pytest
from streamlit.testing.v1 import AppTest

from mdcr_explore.ui.menu import page_file


def offers(page, **parameters):
    app = AppTest.from_file(str(page_file(page)), default_timeout=60)
    app.query_params.update(parameters)
    assert not app.run().exception
    return [button.label.replace("\\", "") for button in app.button if button.label.startswith("Make a tour")]


def test_errors_says_how_many_stops_there_will_be(demo_workspace):
    assert offers("errors") == ["Make a tour of the first 12 cases"]
    assert offers("errors", filter="case:demo-C901-lighthouse/markable_70") == ["Make a tour of the 1 case"]
    assert offers("errors", note="no note says this") == []


def test_tours_offers_the_worst_cases_until_the_user_has_a_tour(demo_workspace):
    assert offers("tours") == ["Make a tour of the 12 worst cases of last-placed"]
    demo_workspace.bookmarks.add_to_tour("a talk", [])
    assert offers("tours") == []


@pytest.mark.parametrize("page", ["overview", "errors", "tours"])
def test_a_read_only_server_offers_none(demo_workspace, monkeypatch, page):
    monkeypatch.setenv("MDCR_READ_ONLY", "1")
    assert offers(page) == []
