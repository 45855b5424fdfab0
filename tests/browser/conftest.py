"""Chromium, and the real app on real workspaces. Any script error in a page fails its test."""

import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from mdcr_explore.store.workspace import Workspace
from tests.support.app import chromium_path, serving
from tests.support.upstream import make_upstream
from tests.support.viewer import ViewerPage, build_logless, build_marked_up

PATIENCE_MS = 30_000
THRIFTY = [
    # All tabs of a context share a process, which keeps Streamlit's scripts compiled.
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
    # No tab lives long enough for V8's slowest compiler to pay.
    "--js-flags=--max-opt=2",
]


@pytest.fixture(scope="session")
def browser():
    path = chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=THRIFTY)


def lasting_context(browser, **options):
    """A blank tab keeps its process alive between tests."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, **options)
    context.set_default_timeout(PATIENCE_MS)
    context.new_page()
    return context


@pytest.fixture(scope="session")
def context(browser):
    return lasting_context(browser)


@pytest.fixture(scope="session")
def offline_context(browser):
    return lasting_context(browser, offline=True)


@pytest.fixture
def page(context):
    errors = []
    page = context.new_page()
    page.on("pageerror", lambda error: errors.append(error.stack))
    yield page
    page.close()
    assert errors == []


def served(folder, **options):
    with serving(folder, forked=True, **options) as url:
        yield SimpleNamespace(url=url, workspace=Workspace(folder))


@pytest.fixture(scope="session")
def real_app(tmp_path_factory, real_workspace_template):
    """The `url` and `workspace` of a server that all tests share."""
    yield from served(shutil.copytree(real_workspace_template, tmp_path_factory.mktemp("app") / "real"))


@pytest.fixture(scope="session")
def demo_app(tmp_path_factory, demo_workspace_template):
    yield from served(shutil.copytree(demo_workspace_template, tmp_path_factory.mktemp("app") / "demo"))


@pytest.fixture(scope="session")
def marked_up_app(tmp_path_factory):
    yield from served(build_marked_up(tmp_path_factory.mktemp("marked up")).root)


@pytest.fixture(scope="session")
def logless_app(tmp_path_factory, real_data):
    """It is read-only, too."""
    yield from served(build_logless(tmp_path_factory.mktemp("logless"), real_data).root, read_only=True)


@pytest.fixture
def viewer(page, real_app):
    return ViewerPage(page, f"{real_app.url}/dialogue")


@pytest.fixture
def from_disk(offline_context, tmp_path):
    """Makes a viewer of some HTML. A script error, or a request for anything else, fails the test."""
    page, path = offline_context.new_page(), tmp_path / "a talk é.html"
    faults = []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda r: r.url.startswith((path.as_uri(), "data:")) or faults.append(r.url))

    def viewer_of(html):
        path.write_text(html, encoding="utf-8")
        return ViewerPage(page, path.as_uri())

    yield viewer_of
    page.close()
    assert faults == []


@pytest.fixture(scope="session")
def upstream(tmp_path_factory):
    return make_upstream(tmp_path_factory.mktemp("upstream"))


@pytest.fixture
def own_app(demo_workspace, upstream, monkeypatch):
    source, logs = upstream
    monkeypatch.setenv("MDCR_SOURCE", source)
    monkeypatch.setenv("MDCR_LOGS_SOURCE", logs)
    yield from served(demo_workspace.root)
