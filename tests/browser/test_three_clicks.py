"""From the first page, a newcomer reaches a real dialogue, a model's worst case and a playing tour."""

import re
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from mdcr_explore import Explorer
from mdcr_explore.reports.ready_tours import tour_of_examples
from mdcr_explore.store.workspace import Workspace
from tests.support.app import serving
from tests.support.pages import go
from tests.support.upstream import make_upstream

COUNT_CLICKS = """addEventListener('pointerdown', () => {
    sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1;
}, true)"""


def arrive(page, app):
    page.add_init_script(COUNT_CLICKS)
    go(page, app, "")


def clicks(page):
    return int(page.evaluate("sessionStorage.clicks"))


@pytest.fixture(scope="module")
def read_only_app(tmp_path_factory, real_workspace_template):
    folder = shutil.copytree(real_workspace_template, tmp_path_factory.mktemp("newcomer") / "real")
    with serving(folder, read_only=True, forked=True) as url:
        yield SimpleNamespace(url=url, workspace=Workspace(folder))


@pytest.fixture(params=["demo_app", "read_only_app"])
def app(request):
    return request.getfixturevalue(request.param)


def test_a_real_dialogue_from_an_empty_workspace(page, tmp_path, monkeypatch):
    source, logs = make_upstream(tmp_path / "upstream")
    monkeypatch.setenv("MDCR_SOURCE", source)
    monkeypatch.setenv("MDCR_LOGS_SOURCE", logs)
    with serving(tmp_path / "empty", forked=True) as url:
        arrive(page, SimpleNamespace(url=url))
        page.get_by_role("button", name="Get the real corpus").click()
        page.get_by_role("button", name="Download and build").click()
        page.locator(".st-key-corpus-news").get_by_role("link", name="Open a dialogue").click()
        expect(page.locator(".mdcr-viewer[data-step]")).to_be_visible()
        expect(page.locator(".st-key-demo-strip")).to_have_count(0)
        assert not Workspace(tmp_path / "empty").snapshot().is_demo
        assert clicks(page) == 3


def test_a_real_dialogue_on_a_read_only_server(page, read_only_app):
    arrive(page, read_only_app)
    page.get_by_role("link", name="Open a dialogue").click()
    expect(page.locator(".mdcr-viewer")).to_have_attribute("data-dialogue", re.compile(r"^B\d+-A\d+-C"))
    assert clicks(page) == 1


def test_a_models_worst_case(page, app):
    arrive(page, app)
    page.get_by_role("link", name="See a model's worst cases").click()
    run = page.get_by_role("combobox", name="Run", exact=True).input_value().removesuffix(" †")
    page.locator(f"article.card a[href*='run={run}'] .picture").first.click()
    worst = Explorer(app.workspace.root).cases(run).iloc[0]
    expect(page.locator(".mdcr-viewer")).to_have_attribute("data-dialogue", worst["dialogue_id"])
    expect(page.locator(".mdcr-viewer")).to_have_attribute("data-mention", worst["mention_id"])
    assert clicks(page) == 2


def test_a_playing_tour(page, app):
    first, second, *_ = tour_of_examples(app.workspace.snapshot()).stops
    arrive(page, app)
    page.get_by_role("link", name="Play a tour").click()
    expect(page.get_by_text(first.caption)).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.get_by_text(second.caption)).to_be_visible()
    assert clicks(page) == 1
