"""Two viewers on a page that has its own URL and keys, each with an address in memory."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from mdcr_explore.viewer import assets
from tests.support.pages import open_note
from tests.support.viewer import MARKED_UP

START_TWO = """async ([folder, query]) => {
  const { Viewer } = await import(`${folder}/viewer.js`);
  const { httpSource } = await import(`${folder}/data/http.js`);
  window.pageKeys = [];
  addEventListener("keydown", ({ key }) => pageKeys.push(key));
  window.hosts = ["first", "second"].map((id) => {
    const container = Object.assign(document.createElement("div"), { id, style: "height: 600px" });
    document.body.append(container);
    const address = {
      query,
      read: () => address.query,
      push: (query) => { address.query = query; },
      replace: (query) => { address.query = query; },
      onVisit() {},
    };
    const life = new AbortController();
    const viewer = new Viewer({ container, source: httpSource, address, keyTarget: container, signal: life.signal });
    viewer.root.dataset.host = id;
    return { address, life };
  });
}"""


@pytest.fixture
def two(page, demo_app):
    folder, url = f"/api/viewer/{assets.fingerprint()}", f"{demo_app.url}/host?own=1"
    markup = (
        f'<!doctype html><link rel="stylesheet" href="{folder}/{assets.STYLESHEET}"><button>Outside</button>'
    )
    page.route(url, lambda route: route.fulfill(body=markup, content_type="text/html"))
    page.goto(url)
    page.evaluate(START_TWO, [folder, f"id={MARKED_UP['id']}&step=0"])
    expect(page.locator("[data-step='0']")).to_have_count(2)
    entries = page.evaluate("history.length")
    yield SimpleNamespace(first=page.locator("[data-host=first]"), second=page.locator("[data-host=second]"))
    assert (page.url, page.evaluate("history.length")) == (url, entries)


def test_each_viewer_takes_only_its_own_keys_and_address(page, two):
    two.first.locator("[data-command=next]").click()
    page.keyboard.press("ArrowRight")
    two.second.locator(".scene").click()
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Outside").click()
    page.keyboard.press("End")
    expect(two.first).to_have_attribute("data-step", "2")
    expect(two.second).to_have_attribute("data-step", "1")
    assert page.evaluate("hosts.map(({address}) => address.query)") == [
        f"id={MARKED_UP['id']}&step={step}" for step in (2, 1)
    ]
    assert page.evaluate("pageKeys") == ["End"]

    page.evaluate("hosts[0].life.abort()")
    expect(two.first).to_have_count(0)
    two.second.locator("[data-command=next]").click()
    expect(two.second).to_have_attribute("data-step", "2")


def test_keys_keep_coming_through_a_presentation_and_a_text_field(page, two):
    two.second.locator("[data-command=next]").click()
    page.keyboard.press("f")
    expect(page.locator("body > .presenting")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(two.second).to_have_attribute("data-step", "2")
    page.keyboard.press("f")
    expect(page.locator("#second > .mdcr-viewer")).to_be_visible()
    page.keyboard.press("n")
    open_note(two.second)
    page.keyboard.press("Escape")
    page.keyboard.press("Home")
    expect(two.second).to_have_attribute("data-step", "0")
    expect(two.first).to_have_attribute("data-mention", "")
