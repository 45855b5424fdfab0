"""The app's HTTP routes: wrong input, the guards on changes, and a read-only server."""

from types import SimpleNamespace

import httpx
import pytest

from mdcr_explore import limits
from mdcr_explore.viewer import assets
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
        ("dialogue?gold=nope", 404, "nope"),
        ("export/figure?id=demo-C903-tree&gold=nope", 404, "nope"),
        ("scores?id=demo-C903-tree&run=last-placed&blind=1", 403, "Blind"),
        ("review/sheet?dialogue=demo-C903-tree&coder=published", 400, "another coder name"),
        ("review/queue?name=nope&coder=me", 404, "nope"),
        ("tour?name=nope", 404, "nope"),
        ("cases?query=run%3Dnope", 404, "nope"),
        ("viewer/0/assets.py", 404, "module"),
        ("viewer/0/styles/base.css", 404, "module"),
        ("screenshot?id=../../tour.json&frame=0", 404, "There is no"),
        ("screenshot?id=demo-C903-tree&frame=../0", 400, "whole number"),
        ("screenshot?id=demo-C903-tree&frame=0", 404, "screenshot"),
        ("export/figure?id=demo-C903-tree&format=exe", 400, "exe"),
        ("export/figure?id=demo-C903-tree&step=999", 400, "999"),
        ("export/gif?id=demo-C903-tree&first=-1", 400, "whole number"),
        ("resolution?id=demo-C903-tree&phrase=", 400, "characters"),
        ("resolution?id=demo-C903-tree&frame=9999&phrase=it", 404, "9999"),
        ("export/html", 400, "nothing to export"),
        ("export/example?id=demo-C903-tree&last=999", 400, "999"),
        ("export/example?id=demo-C903-tree&blind=1", 403, "Blind"),
        ("export/example_preview?id=demo-C903-tree&blind=1", 403, "Blind"),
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


@pytest.mark.parametrize(
    "route", ["note", "tag", "bookmark", "answers", "review/revision", "review/undo", "review/code"]
)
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


def test_no_path_leads_out_of_the_viewers_modules(demo_app):
    assert ask(demo_app, "viewer/0/..%2Fassets.py").is_client_error


def test_a_module_is_served_with_its_imports_and_kept_only_under_its_own_fingerprint(demo_app):
    current, outdated = (ask(demo_app, f"viewer/{each}/state/url.js") for each in (assets.fingerprint(), "0"))
    assert current.text == outdated.text == assets.script("state/url.js")
    assert "immutable" in current.headers["Cache-Control"]
    assert outdated.headers["Cache-Control"] == "no-store"


def test_the_page_preloads_exactly_the_modules_that_it_imports(browser, demo_app):
    with browser.new_context() as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        ViewerPage(page, f"{demo_app.url}/dialogue").open()
        preloaded = page.eval_on_selector_all(
            "link[rel=modulepreload][href^='api/']", "links => links.map(link => link.href)"
        )
    assert preloaded == [f"{demo_app.url}/{assets.folder()}entries/dialogue.js"]
    assert sorted(url for url in asked if "/api/" in url and url.endswith(".js")) == sorted(preloaded)


def test_the_dialogue_page_works_under_a_base_path_and_needs_no_heavy_library(
    page, demo_workspace, tmp_path, monkeypatch
):
    (tmp_path / "PIL").mkdir()
    (tmp_path / "PIL" / "__init__.py").touch()
    for library in ("pandas", "numpy", "PIL/Image"):
        (tmp_path / f"{library}.py").write_text(f"raise RuntimeError('The page imported {library}.')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with serving(demo_workspace.root, "--server.baseUrlPath=lab/mdcr") as url:
        ViewerPage(page, f"{url}/lab/mdcr/dialogue").open(**MARKED_UP).has_boxes(gold=1, predicted=1)


def test_the_viewer_reads_on_past_damaged_notes(demo_workspace):
    (demo_workspace.root / "notes.sqlite").write_bytes(b"rubbish" * 100)
    with serving(demo_workspace.root, forked=True) as url:
        app = SimpleNamespace(url=url)
        scores = ask(app, "scores", params={"id": NOTE["dialogue"], "run": NOTE["run"]})
        assert scores.json()[NOTE["mention"]]["note"]["text"] == ""
        assert ask(app, "labels").json() == {"tags": [], "tours": []}
        assert "notes.sqlite" in ask(app, "note", "POST", json=NOTE).json()["error"]
