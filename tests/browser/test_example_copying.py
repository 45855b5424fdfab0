"""Copying a LaTeX example from the viewer's export dialog."""

from playwright.sync_api import expect

import mdcr_explore
from tests.support.viewer import ViewerPage

LIGHTHOUSE = "demo-C901-lighthouse"


def test_the_stretch_on_show_is_copied_or_else_shown_selected(page, demo_app):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"], origin=demo_app.url)
    viewer = ViewerPage(page, f"{demo_app.url}/dialogue").open(id=LIGHTHOUSE, mention="markable_70")
    viewer.press("x")
    expect(viewer[".example-preview b"]).to_have_text("the little boat")
    page.get_by_label("One turn more before").dblclick()
    expect(viewer[".example-preview"]).to_contain_text("turns 21–25")
    expected = mdcr_explore.open_workspace(demo_app.workspace.root).example(LIGHTHOUSE, 70, first_step=21)

    viewer["button.copy"].click()
    expect(viewer["button.copy"]).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == expected

    page.evaluate("delete Navigator.prototype.clipboard")
    viewer["button.copy"].click()
    expect(viewer[".by-hand textarea"]).to_be_focused()
    assert page.evaluate("String(getSelection())").strip() == expected.strip()
