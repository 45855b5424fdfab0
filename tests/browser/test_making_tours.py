from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from mdcr_explore.reports.tours import find_tour
from tests.support.app import serving
from tests.support.pages import double_click, go


def test_a_double_click_makes_one_tour_and_one_more_click_plays_it(page, demo_workspace):
    bookmarks, play = demo_workspace.bookmarks, page.get_by_role("link", name="Play the tour")
    noted = ("demo-C901-lighthouse", "markable_70")
    demo_workspace.notes.write(demo_workspace.snapshot().runs["all-blocks"].id, *noted, "for the talk")
    with serving(demo_workspace.root, forked=True) as address:
        app = SimpleNamespace(url=address)
        go(page, app, "tours")
        double_click(page, page.get_by_role("button", name="worst cases"))
        expect(page.get_by_label("Caption")).to_have_count(12)
        assert bookmarks.tour_names() == ["Cases of last-placed"]

        go(page, app, "errors", run="all-blocks")
        page.get_by_role("button", name="More").first.click()
        page.get_by_label("Notes that contain").fill("talk")
        # The open menu covers the middle of the button.
        page.get_by_role("button", name="Make a tour").click(delay=10, position={"x": 20, "y": 20})
        play.wait_for()
        (stop,) = find_tour(demo_workspace, None, "Cases of all-blocks").stops
        assert parse_qs(stop.view)["mention"] == [noted[1]]

        go(page, app, "tours", tour="Examples of reference")
        double_click(page, page.get_by_role("button", name="Copy to the workspace"))
        wanted = {"tour": ["Examples of reference"], "present": ["1"], "camera": ["auto"]}
        assert parse_qs(urlsplit(play.get_attribute("href")).query) == wanted
        assert len(bookmarks.tour_names()) == 3
        play.click()
        expect(page.get_by_text(bookmarks.in_tour("Examples of reference")[0].caption)).to_be_visible()
