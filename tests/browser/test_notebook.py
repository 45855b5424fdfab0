"""Two views in a page that has its own keys, URL, focus, scroll and theme, as a notebook has."""

import pytest
from playwright.sync_api import expect

from mdcr_explore import open_workspace
from tests.support.flawed_links import TREE, flawed_answer
from tests.support.links import save_links_run
from tests.support.runs import MARKUP, perfect, save_run
from tests.support.viewer import MARKED_UP_RUN

HOST = """<!doctype html><meta charset="utf-8"><body data-jp-theme-light="true" style="width: 720px">
<input autofocus>{}{}<div id="margin" onmousedown="event.preventDefault()" style="height: 2000px"></div>
<script>const keys = []; addEventListener("keydown", ({{ key }}) => keys.push(key), true)</script>"""


@pytest.fixture
def notebook(browser, demo_workspace, tmp_path):
    """The page is saved and has no network. A script error, or any request, fails the test."""
    save_run(demo_workspace, MARKED_UP_RUN, lambda target: perfect(target) | {"reason": MARKUP})
    save_links_run(demo_workspace, "flawed", flawed_answer)
    explorer = open_workspace(demo_workspace.root)
    views = explorer.view(TREE, 27, MARKED_UP_RUN), explorer.view(TREE, "144-144", "flawed")
    path = tmp_path / "notebook.html"
    path.write_text(HOST.format(*(view._repr_html_() for view in views)), encoding="utf-8")

    context = browser.new_context(offline=True, color_scheme="null", viewport={"width": 800, "height": 1400})
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("request", lambda r: r.url.startswith((path.as_uri(), "data:")) or faults.append(r.url))
    page.goto(f"{path.as_uri()}?own=1")
    yield page
    context.close()
    assert faults == []


def test_views_leave_the_notebook_and_each_other_alone(notebook):
    page = notebook
    before = page.url, page.evaluate("history.length")
    first, second = (page.locator("iframe").nth(n).content_frame.locator(".mdcr-viewer") for n in (0, 1))
    expect(first).to_have_attribute("data-mention", "markable_27")
    expect(second).to_have_attribute("data-mention", "144-144")
    expect(first).to_contain_text(MARKUP)
    expect(page.locator("input")).to_be_focused()
    expect(page.locator("pre").first).to_be_hidden()
    assert first.locator(".injected").count() == page.locator(".injected").count() == 0

    first.locator("[data-command=next]").click()
    for key in ("End", "n", "Home", "ArrowDown", "Space", "b"):
        page.keyboard.press(key)
    expect(first).to_have_attribute("data-step", "2")
    expect(second).to_have_attribute("data-mention", "144-144")
    second.locator(".scene").click()
    page.keyboard.press("Home")
    expect(second).to_have_attribute("data-step", "0")
    page.locator("#margin").click(position={"x": 5, "y": 5})
    page.keyboard.press("ArrowRight")
    assert page.evaluate("[keys, scrollY]") == [["ArrowRight"], 0]
    expect(second).to_have_attribute("data-step", "0")
    expect(first).to_have_attribute("data-step", "2")
    assert (page.url, page.evaluate("history.length")) == before

    first.locator(".scene").hover()
    page.mouse.wheel(0, 100)
    page.wait_for_function("scrollY > 0")

    expect(first).to_have_css("color", "rgb(22, 32, 43)")
    page.evaluate("document.body.dataset.jpThemeLight = false")
    expect(first).to_have_css("color", "rgb(233, 238, 244)")

    # As a notebook does that is not trusted.
    page.evaluate("document.querySelectorAll('iframe').forEach((frame) => frame.remove())")
    expect(page.locator("pre").first).to_be_visible()
    expect(page.locator("pre").first).to_contain_text(f"{MARKED_UP_RUN}: IoU 1.00")
