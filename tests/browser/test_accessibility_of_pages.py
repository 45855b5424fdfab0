"""axe-core finds nothing serious on any Streamlit page, in either theme. The viewer has a file of its own."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect

from mdcr_explore.ui.menu import PAGES
from tests.support.axe import THEMES, serious_findings
from tests.support.decisions import random_decisions, record
from tests.support.flawed_links import TREE, flawed_answer
from tests.support.links import save_links_run
from tests.support.pages import CHART, IDLE, go, open_menu

BACKGROUNDS = {"light": "rgb(255, 255, 255)", "dark": "rgb(17, 22, 29)"}
# axe skips whatever is scrolled out of sight.
TALL = {"width": 1280, "height": 2600}
CARD = "article.card"

# A page, its parameters, a selector for the last thing to appear, and the popovers to open.
# Neighbours are different pages, so that the document's title tells when the next has come.
VIEWS = [
    ("search", {"q": "it", "form": "pronoun", "by": "speaker"}, "article.hit", ["More"]),
    ("overview", {}, CARD, []),
    ("chains", {"id": TREE}, CARD, []),
    ("review", {}, ".stProgress", []),
    ("chains", {"structure": "C901"}, ".source", []),
    ("errors", {"filter": "speaker:architect"}, CARD, ["More", "Saved filters"]),
    ("sql", {"q": "FROM tokens LIMIT 3"}, ".mdcr-table", []),
    ("errors", {"run": "last-placed", "versus": "all-blocks", "view": "compare"}, CARD, []),
    ("review", {"coder": "me", "view": "agreement"}, ".mdcr-pairs img", []),
    ("errors", {"run": "flawed"}, CARD, []),
    ("review", {"coder": "me", "view": "decisions"}, ".mdcr-table", []),
    ("health", {}, "h1", []),
    ("runs", {"task": "links"}, ".mdcr-table", []),
    ("tours", {}, ".stExpander", ["Runs in the file"]),
]


def turn_to(page, name, parameters, ready):
    """Changes the page as a link in the app does, which is quicker than loading the app and axe again."""
    page.evaluate(
        "href => { history.pushState({}, '', href); dispatchEvent(new PopStateEvent('popstate')) }",
        f"/{'' if name == 'overview' else name}?{urlencode(parameters)}",
    )
    expect(page).to_have_title(f"{PAGES[name]} · mdcr-explore")
    page.locator(f"{IDLE} {ready}").first.wait_for()


def findings_in_both_themes(page):
    """Starts with the theme that is showing, since each change costs a rerun."""
    is_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    findings = []
    for theme in reversed(THEMES) if is_dark else THEMES:
        page.emulate_media(color_scheme=theme)
        expect(page.locator(f".stApp{IDLE}")).to_have_css("background-color", BACKGROUNDS[theme])
        findings += [f"{theme}: {finding}" for finding in serious_findings(page)]
    return findings


def open_expanders(page):
    for summary in page.locator(".stExpander details:not([open]) > summary:visible").element_handles():
        summary.click()
    page.wait_for_function(
        "[...document.querySelectorAll('details')].every(each => !each.getAnimations().length)"
    )


def findings_in_popover(page, label):
    open_menu(page, page.get_by_test_id("stPopoverButton").filter(has_text=label).first)
    body = page.get_by_test_id("stPopoverBody")
    expect(body).to_have_css("opacity", "1")
    findings = findings_in_both_themes(page)
    page.keyboard.press("Escape")
    expect(body).to_be_hidden()
    return findings


def test_every_page_with_its_expanders_and_popovers(page, own_app):
    assert {name for name, *_ in VIEWS} == PAGES.keys() - {"dialogue"}
    snapshot = save_links_run(own_app.workspace, "flawed", flawed_answer)
    record(own_app.workspace, "me", random_decisions([snapshot.corpus.dialogue(TREE)], seed=1, each=4))
    page.set_viewport_size(TALL)
    go(page, own_app, "health")
    findings = []
    for name, parameters, ready, popovers in VIEWS:
        turn_to(page, name, parameters, ready)
        open_expanders(page)
        found = findings_in_both_themes(page)
        for label in popovers:
            found += findings_in_popover(page, label)
        findings += [f"{page.url}, {each}" for each in found]
    assert findings == []


def test_the_tabs_of_the_runs_page_with_an_upload(page, demo_app):
    row = {"dialogue_id": TREE, "mention_id": 27, "output": "(0,0),(500,1000)"}
    page.set_viewport_size(TALL)
    go(page, demo_app, "runs", CHART, compare=["last-placed", "all-blocks"])
    findings = findings_in_both_themes(page) + findings_in_popover(page, "More")
    page.get_by_role("tab", name="Add a run").click()
    page.locator("input[type=file]").set_input_files(
        {"name": "upload.jsonl", "mimeType": "text/plain", "buffer": json.dumps(row).encode()}
    )
    page.locator(f"{IDLE} {CARD}").first.wait_for()
    open_expanders(page)
    findings += findings_in_both_themes(page)
    for tab in ("Your runs", "About the figures"):
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("tabpanel", name=tab)).to_be_visible()
        findings += findings_in_both_themes(page)
    assert findings == []
