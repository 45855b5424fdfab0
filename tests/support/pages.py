"""Using the Streamlit pages in a browser."""

import csv
import time
from contextlib import contextmanager
from urllib.parse import urlencode

from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from mdcr_explore.ui.menu import ENTRIES

IDLE = "[data-test-script-state=notRunning]"
CHART = ":is(.mdcr-chart, .js-plotly-plot:has(.main-svg))"
_ANSWER_SECONDS = 60


def go(page, app, path, /, ready="h1", **parameters):
    page.goto(f"{app.url}/{path}?{urlencode(parameters, doseq=True)}")
    page.locator(f"{IDLE} {ready}").first.wait_for()


def go_to_tab(page, app, tab, **parameters):
    """Opens the Runs page, and one of the tabs under its leaderboard."""
    go(page, app, "runs", **parameters)
    page.get_by_role("tab", name=tab).click()


def walk_to(page, title):
    """Opens a page through the menu and, if its entry has several, the tabs beside the title."""
    entry = next(entry for entry, pages in ENTRIES.items() if title in pages.values())
    page.get_by_test_id("stTopNavLink").filter(has_text=entry).click()
    if len(ENTRIES[entry]) > 1:
        tabs = page.locator(f"{IDLE} .st-key-page-tabs")
        tab = tabs.locator("a, h1").filter(has_text=title)
        if tab.evaluate("tab => tab.matches('a')"):
            tab.click()
    expect(page).to_have_title(f"{title} · mdcr-explore")


def click_mark(page, chart=0, mark=0):
    point = page.locator(CHART).nth(chart).locator("a.row, a.mark, .trace .point").nth(mark)
    if point.get_attribute("href"):
        point.click()
        return
    # Plotly takes a click on what it last saw hovered, so the pointer comes from off the chart in one jump.
    point.scroll_into_view_if_needed()
    box = point.bounding_box()
    page.mouse.move(0, 0)
    page.locator(".hovertext").first.wait_for(state="detached")
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.locator(".hovertext").first.wait_for(state="attached")
    page.mouse.down()
    page.mouse.up()


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).first.click(delay=10)
    return download.value.path()


def downloaded_chart(page, format, name=""):
    open_menu(page, page.locator(f"[class*=st-key-download-figure-{name}] button:visible").first)
    with page.expect_download() as download:
        page.get_by_role("menuitem", name=format).click(delay=10)
    return download.value.path()


def open_note(place):
    """Opens the fields of the one note in a card, a viewer or a page, and returns its text field."""
    place.get_by_role("button", name="Write a note or tag").click()
    return place.get_by_placeholder("Note", exact=True)


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def quick_click(locator):
    """As a finger clicks straight after typing: no Enter, and a press of 10 ms."""
    locator.click(delay=10)


def wait_for_paint(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def open_menu(page, box):
    """A menu closes on a scroll event, which comes a frame after scrolling, and while an expander opens."""
    box.wait_for()
    page.locator(IDLE).wait_for()
    page.wait_for_function(
        "[...document.querySelectorAll('details')].every(each => !each.getAnimations().length)"
    )
    box.scroll_into_view_if_needed()
    wait_for_paint(page)
    box.click()


def double_click(page, locator):
    """Two clicks at one spot, 350 ms apart, whatever is there by the second."""
    locator.hover()
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()
        page.wait_for_timeout(350)
    page.wait_for_timeout(500)
    page.locator(IDLE).wait_for()


class SlowLine:
    """Stands between a page and its app from the page's next visit on, and can hold back what the app says."""

    def __init__(self, page):
        self._page, self._held = page, None
        page.route_web_socket("**/_stcore/stream", self._connect)

    def _connect(self, socket):
        self._socket = socket
        socket.connect_to_server().on_message(
            lambda message: socket.send(message) if self._held is None else self._held.append(message)
        )

    def double_click(self, locator):
        """The app answers the first click in full, but the page hears nothing until after the second."""
        with self.holding():
            for _ in range(2):
                self.answered(locator.click)

    @contextmanager
    def holding(self):
        self._held = []
        yield
        held, self._held = self._held, None
        for message in held:
            self._socket.send(message)

    @contextmanager
    def overtaken(self):
        """The page hears what is held now only after the block. What the app says in the block stays held."""
        earlier = len(self._held)
        yield
        for message in self._held[:earlier]:
            self._socket.send(message)
        del self._held[:earlier]

    def answered(self, act):
        heard, deadline = len(self._held), time.monotonic() + _ANSWER_SECONDS
        act()
        while not any(map(_ends_a_run, self._held[heard:])):
            assert time.monotonic() < deadline, "The app did not answer."
            self._page.wait_for_timeout(50)


def _ends_a_run(message):
    return ForwardMsg.FromString(message).WhichOneof("type") == "script_finished"


def choose(page, label, option):
    box = page.get_by_role("combobox", name=label, exact=True)
    # Streamlit keeps a replaced widget until the run ends.
    box.nth(1).wait_for(state="detached")
    open_menu(page, box)
    page.get_by_role("option", name=option).first.click()
