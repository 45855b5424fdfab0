"""The presentation, its quiz and its tours."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from mdcr_explore.corpus.box import IMAGE_WIDTH
from mdcr_explore.export.html import to_html
from mdcr_explore.reports.tours import demo_tour
from mdcr_explore.runs.run import Run, RunInfo
from mdcr_explore.store.tours import Stop, Tour
from tests.support.needs import BELL_DIALOGUE
from tests.support.viewer import BELL, SCREENS, ViewerPage

RECORD_PICTURES = """stage => {
  window.pictures = new Set();
  new MutationObserver(() => pictures.add(stage.dataset.picture)).observe(stage, {attributes: true});
}"""


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_presentation_fills_the_screen_with_a_large_scene_and_large_type(viewer, width, height):
    viewer.page.set_viewport_size({"width": width, "height": height})
    viewer.open(**BELL, present=1).has_outline("gold")
    viewer.shows(picture="drawing")
    assert viewer.root.bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
    assert viewer.page.evaluate("document.elementFromPoint(150, 30).closest('.mdcr-viewer') !== null")
    assert viewer.fits_the_window()
    panels = [viewer[panel].bounding_box() for panel in (".scene", ".transcript")]
    assert sum(panel["width"] * panel["height"] for panel in panels) > 0.88 * width * height
    (left, _), (right, _) = viewer.on_screen(0, 0), viewer.on_screen(IMAGE_WIDTH, 0)
    assert right - left > 0.6 * width
    assert viewer[".sheet"].evaluate("sheet => parseFloat(getComputedStyle(sheet).fontSize)") > height / 35
    expect(viewer["[data-line-step='40'] .word"].last).to_be_in_viewport(ratio=0.95)
    expect(viewer["[data-line-step='41']"]).to_be_hidden()


def test_one_key_presents_a_clicker_steps_and_escape_returns(viewer):
    viewer.page.emulate_media(color_scheme="dark")
    viewer.open(id=BELL_DIALOGUE, step=10).press("f")
    viewer.page.wait_for_function("document.fullscreenElement && document.querySelector('.presenting')")
    expect(viewer.root).to_have_css("background-color", "rgb(16, 21, 28)")
    viewer.press("PageDown", " ", "ArrowRight", "PageUp")
    viewer.shows(step=12)
    viewer.has_in_url("camera", "auto")
    viewer.press("Escape")
    expect(viewer[".toolbar"]).to_be_visible()
    viewer.page.wait_for_url(lambda url: "camera" not in url)
    viewer.page.get_by_role("link", name="Overview").click()
    expect(viewer.root).to_have_count(0)


@pytest.mark.parametrize(
    ("motion", "pictures"), [("no-preference", ["gliding", "drawing"]), ("reduce", ["drawing"])]
)
def test_the_camera_glides_unless_motion_is_reduced(viewer, motion, pictures):
    viewer.page.emulate_media(reduced_motion=motion)
    viewer.open(id=BELL_DIALOGUE, step=39, present=1)[".stage"].evaluate(RECORD_PICTURES)
    viewer.press("ArrowRight")
    viewer.shows(step=40, picture="drawing")
    assert viewer.page.evaluate("[...pictures]") == pictures


def test_auto_glides_from_the_overview_to_the_eye_when_boxes_come_on_show(viewer):
    viewer.page.emulate_media(reduced_motion="no-preference")
    viewer.open(id=BELL_DIALOGUE, step=41, camera="auto").shows(picture="overview")
    viewer[".stage"].evaluate(RECORD_PICTURES)
    viewer.press("ArrowLeft")
    viewer.shows(step=40, picture="drawing")
    assert viewer.page.evaluate("[...pictures]") == ["gliding", "drawing"]
    expect(viewer[".boxes .predicted rect"]).to_have_count(1)


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_long_caption_and_long_names_leave_each_runs_name_and_iou_on_the_screen(
    from_disk, real_workspace, width, height
):
    runs = ["a-model-with-a-very-long-name-" + letter * 40 for letter in "ab"]
    for name in runs:
        real_workspace.runs.save(Run(RunInfo(name, "xyxy", "test"), []), replace=False)
    tour = Tour("Long " * 20, [Stop("A long caption. " * 200, urlencode(BELL | {"run": runs}, doseq=True))])
    viewer = from_disk(to_html(real_workspace.snapshot(), [], tour=tour))
    viewer.page.set_viewport_size({"width": width, "height": height})
    viewer.open(tour=tour.name, present=1)
    expect(viewer[".legend .run strong"]).to_have_text(["IoU 0.00"] * 2)
    stage = viewer[".stage"].bounding_box()
    assert stage["height"] > 0.45 * height
    for part in viewer[".legend .run :is(.run-name, strong)"].all():
        expect(part).to_be_in_viewport(ratio=0.99)
        assert part.bounding_box()["y"] > stage["y"] and part.bounding_box()["width"] > 40


def test_a_target_that_a_step_implies_has_its_own_link_alone_and_its_antecedent_in_view(viewer):
    viewer.page.set_viewport_size({"width": 1024, "height": 768})
    viewer.open(id=BELL_DIALOGUE, step=37, present=1)
    expect(viewer["svg.links .wire"]).to_have_count(1)
    expect(viewer[".word.antecedent"].first).to_be_in_viewport(ratio=0.9)


def test_autoplay_runs_to_the_end_and_stops(viewer):
    viewer.open(id=BELL_DIALOGUE, step=41).press(*"++++")
    expect(viewer.page.get_by_label("Autoplay speed")).to_have_value("8")
    viewer.press("a")
    viewer.shows(step=43)
    expect(viewer["[data-command=play]"]).to_have_attribute("aria-pressed", "false")


def test_a_quiz_shows_the_phrase_then_the_model_then_gold(viewer):
    viewer.open(**BELL, present=1, boxes="blocks").press("q")
    viewer.has_boxes(gold=0, predicted=0)
    viewer.press("PageDown")
    viewer.has_boxes(gold=0, predicted=1)
    expect(viewer[".legend"]).not_to_contain_text("IoU")
    viewer.press("PageDown")
    viewer.has_boxes(gold=12, predicted=1)
    expect(viewer[".legend"]).to_contain_text("IoU")
    viewer.press("PageUp", "PageUp", "PageUp")
    expect(viewer.root).not_to_have_attribute("data-mention", BELL["mention"])
    viewer.has_in_url("quiz", "gold")
    viewer.press("n")
    viewer.shows(mention=BELL["mention"])
    viewer.has_boxes(gold=0, predicted=0)


def test_the_demos_tour_plays_across_dialogues(page, demo_app):
    tour = demo_tour()
    viewer = ViewerPage(page, f"{demo_app.url}/dialogue").open(tour=tour.name, present=1)
    for stop in tour.stops:
        expect(viewer[".caption"]).to_have_text(stop.caption)
        viewer.shows(dialogue=stop.dialogue_id)
        expect(viewer[".messages"]).to_be_hidden()
        expect(viewer[".legend .flags"]).to_be_in_viewport(ratio=0.9)
        viewer.press("PageDown")
    viewer.press("PageUp", "PageUp")
    viewer.has_in_url("stop", len(tour.stops) - 2)
    page.reload()
    expect(viewer[".caption"]).to_have_text(tour.stops[-3].caption)
    expect(page.locator(".presenting")).to_be_visible()


def test_tab_reaches_every_control_with_a_visible_focus(viewer):
    viewer.open(**BELL, present=1)
    controls = viewer[":is(button, select, [tabindex='0']):not([tabindex='-1']):visible"].count()
    outlines = []
    for _ in range(controls):
        viewer.press("Tab")
        outlines.append(viewer[":focus"].evaluate("control => getComputedStyle(control).outlineStyle"))
    assert controls > 8
    assert outlines == ["solid"] * controls
