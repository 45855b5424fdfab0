"""One case's note, edited here while another tab writes to it."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import go, open_note

RUN = "all-blocks"
CASE = RUN, "demo-C901-lighthouse", "markable_70"
PLACES = {
    "dialogue": {"id": CASE[1], "mention": CASE[2]},
    "errors": {"filter": f"case:{CASE[1]}/{CASE[2]}"},
}


@pytest.mark.parametrize("path", PLACES)
def test_each_tabs_words_are_kept_once_and_the_caret_stays(page, demo_app, path):
    notes = demo_app.workspace.notes
    go(page, demo_app, path, ".note .write", run=RUN, **PLACES[path])
    field = open_note(page)
    notes.write(*CASE, "from the other tab")
    # Each answer comes after the next key, as it does for whoever types at the pace of saving.
    page.evaluate(
        """() => {
          const prompt = fetch;
          fetch = (...request) => prompt(...request).then(answer => new Promise(go => setTimeout(go, 150, answer)));
        }"""
    )
    page.keyboard.type("box is wall", delay=260)
    expect(field).to_have_value("from the other tab\nbox is wall", timeout=5000)
    assert notes.get(*CASE).text == "from the other tab\nbox is wall"

    for _ in "wall":
        page.keyboard.press("ArrowLeft")
    notes.write(*CASE, "above\nfrom the other tab\nbox is wall\nbelow")
    notes.tag(*CASE, "theirs")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(field).to_have_value("above\nfrom the other tab\nbox is wall\nbelow")
    expect(page.locator(".note .tag")).to_have_text("theirs")
    with page.expect_response(lambda answer: "far wall" in (answer.request.post_data or "")):
        page.keyboard.type("on the far ")
    assert notes.get(*CASE).text == "above\nfrom the other tab\nbox is on the far wall\nbelow"
    notes.write(*CASE, "")
    notes.tag(*CASE, "theirs", present=False)
