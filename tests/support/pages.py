"""Drives the app's pages in a browser."""

from urllib.parse import urlencode

IDLE = "[data-test-script-state=notRunning]"


def go(page, app, path, /, ready="h1", **parameters):
    page.goto(f"{app.url}/{path}?{urlencode(parameters, doseq=True)}")
    page.locator(f"{IDLE} {ready}").first.wait_for()


def click_mark(page, chart=0, mark=0):
    """Plotly takes a click on what the pointer already hovers over."""
    point = page.locator(".js-plotly-plot").nth(chart).locator(".trace .point").nth(mark)
    point.scroll_into_view_if_needed()
    box = point.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    page.locator(".hovertext").first.wait_for(state="attached")
    page.mouse.down()
    page.mouse.up()
