"""The exported HTML file, opened from disk with the network off."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from mdcr_explore.corpus.credit import CREDIT
from mdcr_explore.export.html import to_html
from mdcr_explore.reports.tours import find_tour
from tests.support.needs import BELL_DIALOGUE
from tests.support.viewer import (
    BELL,
    LONGEST,
    MARKED_UP,
    MARKED_UP_RUN,
    MARKUP,
    SCREENS,
    ViewerPage,
    build_marked_up,
)


def test_the_file_has_the_same_viewer_links_and_predictions(from_disk, real_workspace):
    viewer = from_disk(to_html(real_workspace.snapshot(), [BELL_DIALOGUE, LONGEST]))
    for width, height in SCREENS:
        viewer.page.set_viewport_size({"width": width, "height": height})
        viewer.open(**BELL, run="last-placed").has_boxes(gold=12, predicted=1)
        assert viewer.fits_the_window()
    assert viewer[".links g.identity"].count() > 0
    expect(viewer.page.locator("footer")).to_contain_text(CREDIT)
    assert viewer["textarea"].count() == 0
    viewer.page.get_by_label("Second run").select_option("whole-image")
    viewer.has_boxes(gold=12, predicted=2)
    viewer.press("o")
    viewer[".choice"].last.click()
    viewer.shows(dialogue=LONGEST)
    viewer.press("f", "ArrowRight")
    viewer.shows(step=1)
    viewer.page.go_back()
    viewer.shows(dialogue=BELL_DIALOGUE, mention=BELL["mention"])


def test_a_clicker_steps_on_from_the_view_that_a_file_opens_on(from_disk, real_workspace):
    viewer = from_disk(to_html(real_workspace.snapshot(), [BELL_DIALOGUE], start=urlencode(BELL))).open()
    viewer.shows(mention=BELL["mention"], step=40)
    viewer.press("PageDown")
    viewer.shows(step=41)


def test_a_tour_opens_at_its_first_stop_with_screenshots_and_markup_as_text(from_disk, tmp_path):
    workspace = build_marked_up(tmp_path / "marked up")
    snapshot = workspace.snapshot()
    tour = find_tour(workspace, snapshot, MARKED_UP_RUN)
    viewer = from_disk(to_html(snapshot, [], runs=[], tour=tour, screenshots=True)).open()
    viewer.shows(picture="screenshot")
    for selector in (".caption", ".word.chosen", ".result pre"):
        expect(viewer[selector]).to_contain_text(MARKUP)
    assert viewer.page.title().startswith(MARKED_UP_RUN)
    assert viewer.page.locator(".injected").count() == 0


@pytest.mark.parametrize(
    "injected",
    ["<script>window.ran = 1</script>", '<script src="data:text/javascript,window.ran = 1"></script>'],
)
def test_the_file_runs_no_script_but_its_own(page, demo_workspace, tmp_path, injected):
    html = to_html(demo_workspace.snapshot(), [MARKED_UP["id"]])
    path = tmp_path / "tampered.html"
    path.write_text(html.replace("<footer>", f"{injected}<footer>"), encoding="utf-8")
    ViewerPage(page, path.as_uri()).open()
    assert page.locator("body > script:not([type])").count() == 1
    assert page.evaluate("window.ran") is None


def test_every_dialogue_shows_the_gold_boxes_of_its_largest_target(from_disk, real_workspace, real_dialogues):
    viewer = from_disk(to_html(real_workspace.snapshot(), list(real_dialogues))).open()
    largest = {d.id: max(d.mentions, key=lambda m: len(m.gold_boxes)) for d, _ in real_dialogues.values()}
    cases = [[name, mention.id, list(map(list, mention.gold_boxes))] for name, mention in largest.items()]
    drawn = viewer.root.evaluate(
        """async (root, cases) => {
          const drawn = [];
          for (const [id, mention] of cases) {
            history.replaceState({}, "", `?id=${id}&mention=${mention}&boxes=blocks`);
            dispatchEvent(new PopStateEvent("popstate"));
            do await new Promise(requestAnimationFrame);
            while (root.dataset.dialogue !== id || root.dataset.mention !== mention);
            drawn.push([id, mention, [...root.querySelectorAll(".boxes .gold rect")]
              .map(each => each.getBBox()).map(({x, y, width, height}) => [x, y, x + width, y + height])]);
          }
          return drawn;
        }""",
        cases,
    )
    assert drawn == cases
