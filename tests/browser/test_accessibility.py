"""axe-core finds nothing serious, in either theme."""

import pytest
from playwright.sync_api import expect

from mdcr_explore import open_workspace
from mdcr_explore.export.html import to_html
from tests.support.axe import THEMES, serious_findings
from tests.support.flawed_links import TREE, flawed_answer
from tests.support.links import save_links_run
from tests.support.viewer import ViewerPage

INKS = {"light": "rgb(22, 32, 43)", "dark": "rgb(233, 238, 244)"}
CORRECTED = "demo-C902-heart"
NOTEBOOK = """<!doctype html><html lang="en" style="color-scheme: light dark; background: Canvas">
<meta charset="utf-8"><title>A notebook</title>"""
TARGET = {"id": TREE, "mention": "markable_27"}


def choose_theme(page, root, theme):
    """`root` is the viewer's element, whose colour tells that the theme has changed."""
    page.emulate_media(color_scheme=theme)
    expect(root).to_have_css("color", INKS[theme])


def findings_in_both_themes(page, root):
    findings = []
    for theme in THEMES:
        choose_theme(page, root, theme)
        findings += [f"{theme}: {finding}" for finding in serious_findings(page)]
    return findings


def findings_after(viewer, *stages):
    """Each stage is some keys, and a selector for what they bring up."""
    findings = []
    for keys, selector in stages:
        viewer.press(*keys)
        expect(viewer[selector].first).to_be_visible()
        findings += [f"{selector}, {each}" for each in findings_in_both_themes(viewer.page, viewer.root)]
        if selector.startswith("dialog"):
            viewer["dialog"].get_by_role("button", name="Close").click()
            expect(viewer["dialog"]).to_have_count(0)
    return findings


@pytest.fixture
def viewer(page, own_app):
    save_links_run(own_app.workspace, "flawed", flawed_answer)
    return ViewerPage(page, f"{own_app.url}/dialogue")


def test_the_viewer_with_its_dialogs_and_modes(viewer):
    viewer.open(**TARGET, run=["last-placed", "flawed"], discourse=1, links="all")
    viewer[".layers summary"].click()
    findings = findings_after(
        viewer,
        ([], ".details .result"),
        (["?"], "dialog.help"),
        (["o"], "dialog.picker .choice"),
        (["b"], "dialog.bookmark"),
        (["x"], "dialog.export .turns"),
        (["v", "v", "Home", "n", "q", "Enter", *"a1", "Enter", "ArrowRight", "ArrowRight"], ".tally strong"),
    )
    # A presentation keeps the theme that it began in.
    for theme in THEMES:
        choose_theme(viewer.page, viewer.root, theme)
        viewer.press("f")
        expect(viewer[".legend .phrase"]).to_be_visible()
        findings += [f"presenting, {theme}: {each}" for each in serious_findings(viewer.page)]
        viewer.press("f")
        expect(viewer[".toolbar"]).to_be_visible()
    viewer["button:text('Save as a run')"].click()
    findings += findings_after(
        viewer,
        ([], "dialog form"),
        (["q", "w", *"red", "Enter"], ".resolution strong"),
        (["Escape", "n", "i"], "dialog.coder"),
    )
    viewer.open(**TARGET, coder="me")
    expect(viewer[".review"]).to_have_attribute("data-subject", TARGET["mention"])
    findings += findings_after(
        viewer, (["6", "5"], ".review .key-hint"), (["Escape", "h"], "dialog.history table")
    )
    assert findings == []


def test_the_offline_file(from_disk, demo_workspace):
    viewer = from_disk(to_html(demo_workspace.snapshot(), [CORRECTED])).open(id=CORRECTED, step=0)
    assert findings_after(viewer, ([">", ";", ";"], ".correction-caption [aria-pressed=true]")) == []


def test_the_view_in_a_notebook(from_disk, demo_workspace):
    view = open_workspace(demo_workspace.root).view(TREE, 27, "last-placed")._repr_html_()
    notebook = from_disk(NOTEBOOK + view)
    notebook.page.goto(notebook.address)
    root = notebook.page.frame_locator("iframe").locator(".mdcr-viewer[data-step]")
    assert findings_in_both_themes(notebook.page, root) == []
