"""The app's HTTP routes: wrong input, the guards on changes, and a read-only server."""

from types import SimpleNamespace

import httpx
import pytest

from mdcr_explore import limits
from tests.support.app import serving
from tests.support.viewer import BELL, BELL_FRAME, MARKED_UP, ViewerPage

NOTE = {
    "run": "last-placed",
    "dialogue": MARKED_UP["id"],
    "mention": MARKED_UP["mention"],
    "text": "x",
    "base": "",
}


def ask(app, route, method="GET", **options):
    return httpx.request(method, f"{app.url}/api/{route}", trust_env=False, timeout=60, **options)


@pytest.mark.parametrize(
    ("route", "status", "named"),
    [
        ("dialogue?id=nope", 404, "nope"),
        ("scores?id=demo-C903-tree&run=nope", 404, "nope"),
        ("tour?name=nope", 404, "nope"),
        ("cases?query=run%3Dnope", 404, "nope"),
        ("script?entry=../assets.py", 404, "module"),
        ("screenshot?id=../../tour.json&frame=0", 404, "There is no"),
        ("screenshot?id=demo-C903-tree&frame=../0", 400, "whole number"),
        ("screenshot?id=demo-C903-tree&frame=0", 404, "screenshot"),
        ("export/figure?id=demo-C903-tree&format=exe", 400, "exe"),
        ("export/figure?id=demo-C903-tree&step=999", 400, "999"),
        ("export/gif?id=demo-C903-tree&first=-1", 400, "whole number"),
        ("export/html", 400, "nothing to export"),
    ],
)
def test_wrong_input_gets_a_message(demo_app, route, status, named):
    response = ask(demo_app, route)
    assert response.status_code == status
    assert named in response.json()["error"]


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({"json": NOTE, "headers": {"Origin": "http://elsewhere.invalid"}}, 403),
        ({"json": NOTE, "headers": {"Origin": "null"}}, 403),
        ({"json": NOTE, "headers": {"Host": "elsewhere.invalid", "Origin": "http://elsewhere.invalid"}}, 403),
        ({"json": NOTE, "headers": {"Content-Type": "text/plain"}}, 403),
        ({"json": NOTE | {"text": 3}}, 400),
        ({"json": NOTE | {"text": "x" * (limits.NOTE_CHARACTERS + 1)}}, 400),
        ({"json": NOTE | {"text": "x" * limits.SMALL_FILE_BYTES}}, 413),
        ({"json": NOTE | {"run": "nope"}}, 404),
        ({"json": NOTE | {"mention": "nope"}}, 404),
        ({"content": "[" * 1000, "headers": {"Content-Type": "application/json"}}, 400),
    ],
)
def test_a_refused_change_writes_nothing(demo_app, options, status):
    assert ask(demo_app, "note", "POST", **options).status_code == status
    assert demo_app.workspace.notes.of_run(NOTE["run"]) == {}


@pytest.mark.parametrize("route", ["note", "tag", "bookmark"])
def test_a_read_only_server_refuses_changes(logless_app, route):
    response = ask(logless_app, route, "POST", json=NOTE)
    assert (response.status_code, response.json()) == (403, {"error": "This server is read-only."})


@pytest.mark.parametrize("kind", ["figure", "gif", "html"])
def test_a_read_only_server_refuses_exports(logless_app, kind):
    assert ask(logless_app, f"export/{kind}", params=BELL).status_code == 403


def test_a_screenshot_that_becomes_a_link_out_of_the_corpus_is_not_served(logless_app, tmp_path):
    query = {"id": BELL["id"], "frame": BELL_FRAME, "labelled": 1}
    path = logless_app.workspace.snapshot().screenshots.file(BELL["id"], BELL_FRAME)
    assert ask(logless_app, "screenshot", params=query).content == path.read_bytes()
    outside = path.rename(tmp_path / path.name)
    path.symlink_to(outside)
    try:
        assert ask(logless_app, "screenshot", params=query).status_code == 404
    finally:
        outside.replace(path)


def test_the_dialogue_page_works_under_a_base_path_and_needs_no_pandas(
    page, demo_workspace, tmp_path, monkeypatch
):
    (tmp_path / "pandas.py").write_text("raise RuntimeError('The Dialogue page must not import pandas.')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with serving(demo_workspace.root, "--server.baseUrlPath=lab/mdcr") as url:
        ViewerPage(page, f"{url}/lab/mdcr/dialogue").open(**MARKED_UP).has_boxes(gold=1, predicted=1)


def test_the_viewer_reads_on_past_damaged_notes(demo_workspace):
    (demo_workspace.root / "notes.sqlite").write_bytes(b"rubbish" * 100)
    with serving(demo_workspace.root) as url:
        app = SimpleNamespace(url=url)
        scores = ask(app, "scores", params={"id": NOTE["dialogue"], "run": NOTE["run"]})
        assert scores.json()[NOTE["mention"]]["note"]["text"] == ""
        assert ask(app, "labels").json() == {"tags": [], "tours": []}
        assert "notes.sqlite" in ask(app, "note", "POST", json=NOTE).json()["error"]
