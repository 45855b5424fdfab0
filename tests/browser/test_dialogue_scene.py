"""The scene: its projection, its boxes, and the views on which boxes must not be drawn."""

import json

import pytest
from PIL import ImageColor
from playwright.sync_api import expect

from mdcr_explore.reports.scores import scores_in
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import DEFAULT_POSE, Camera
from mdcr_explore.viewer import assets
from tests.support.needs import BELL_DIALOGUE
from tests.support.viewer import (
    BELL,
    BELL_FRAME,
    BLANK_COLOUR,
    LABELLED_COLOUR,
    MARKED_UP,
    SCREENS,
    ViewerPage,
    nearest,
)

SKY_CORNER = (20, 20)


@pytest.fixture
def bell(real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    return dialogue.mention(BELL["mention"])


def flat(faces):
    return [n for axis, side, outline in faces for n in (axis, side, *(n for xy in outline for n in xy))]


def test_the_browser_projects_as_python_does(page, real_app, real_dialogues):
    scenes = [
        (view.pose, dialogue.blocks_in(frame))
        for dialogue, views in real_dialogues.values()
        for frame, view in list(views.items())[::3]
    ]
    page.goto(f"{real_app.url}/api/catalogue")
    default_pose, projected = page.evaluate(
        """async ([module, scenes]) => {
          const {Camera, DEFAULT_POSE} = await import(module);
          return [DEFAULT_POSE, scenes.map(([pose, cells]) => {
            const camera = new Camera(pose);
            const blocks = camera.farToNear(cells.map(cell => ({cell})));
            return JSON.stringify(blocks.flatMap(({cell}) => camera.faces(cell).map(Object.values)));
          })];
        }""",
        [
            f"/api/viewer/{assets.fingerprint()}/scene/camera.js",
            [[list(pose), [list(block.cell) for block in blocks]] for pose, blocks in scenes],
        ],
    )
    assert default_pose == list(DEFAULT_POSE)
    assert len(scenes) > 100
    for (pose, blocks), faces in zip(scenes, projected, strict=True):
        camera = Camera(pose)
        expected = [face for block in camera.far_to_near(blocks) for face in camera.faces(block.cell)]
        assert flat(json.loads(faces)) == pytest.approx(flat(expected), rel=1e-9, abs=1e-6)


def test_the_bell_is_orange_under_a_purple_beam_and_boxed_right_at_every_size(viewer, bell):
    viewer.open(**BELL, run="", boxes="blocks", response=0)
    for width, height in [*SCREENS, (1500, 640)]:
        viewer.page.set_viewport_size({"width": width, "height": height})
        viewer.page.wait_for_function(
            """() => {
              const root = document.querySelector(".mdcr-viewer"), scene = root.querySelector(".scene");
              return Math.abs(scene.width - scene.clientWidth) <= 1
                && Math.abs(innerHeight - 10 - root.getBoundingClientRect().bottom) <= 1;
            }"""
        )
        assert viewer.fits_the_window()
        viewer.has_boxes(gold=12, predicted=0)
        drawn = viewer[".boxes .gold rect"].evaluate_all(
            """all => all.flatMap(each => {
              const {x, y, width, height} = each.getBBox();
              return [new DOMPoint(x, y), new DOMPoint(x + width, y + height)]
                .map(corner => corner.matrixTransform(each.getScreenCTM())).flatMap(({x, y}) => [x, y]);
            })"""
        )
        corners = [corner for box in bell.gold_boxes for corner in (box[:2], box[2:])]
        assert drawn == pytest.approx([n for corner in corners for n in viewer.on_screen(*corner)], abs=0.6)

        top = bell.gold_boxes[0]
        beam, edge, *blocks = viewer.colours_at(
            (top.centre[0], top.y1 - 30), (top.centre[0], top.y1), *(box.centre for box in bell.gold_boxes)
        )
        assert nearest(beam, palette.BLOCK_COLOURS) == "purple"
        assert (
            nearest(edge, {"line": palette.GOLD, "casing": palette.GOLD_CASING, **palette.BLOCK_COLOURS})
            == "line"
        )
        assert {nearest(colour, palette.BLOCK_COLOURS) for colour in blocks} == {"orange"}


def test_two_runs_show_per_block_or_merged_with_their_scores(viewer, real_app):
    runs = ["last-placed", "all-blocks"]
    viewer.open(**BELL, run=runs)
    scores = [
        next(
            s
            for s in scores_in(real_app.workspace.snapshot(), BELL_DIALOGUE, run)
            if s.mention_id == BELL["mention"]
        )
        for run in runs
    ]
    viewer.has_boxes(gold=12, predicted=sum(len(score.boxes) for score in scores))
    expect(viewer[".legend strong"]).to_have_text([f"IoU {score.iou:.2f}" for score in scores])
    expect(viewer[".result"]).to_contain_text([score.explanation for score in scores])
    expect(viewer[".result .flag"]).to_have_text(["uses world state"] * 2)
    dashes = viewer[".boxes > g:not(.halo)"].evaluate_all(
        "all => all.map(g => g.getAttribute('stroke-dasharray'))"
    )
    assert dashes[0] is None
    assert len(set(dashes)) == 3

    viewer.press("m")
    viewer.has_boxes(gold=1, predicted=2)
    viewer.page.get_by_label("Second run").select_option("whole-image")
    expect(viewer[".boxes .slot-1 rect"]).to_have_attribute("width", "1366")


def test_boxes_leave_an_orbited_view_and_return_with_the_eye(viewer):
    viewer.open(**BELL, run="last-placed")
    x, y = viewer.on_screen(300, 300)
    viewer.page.mouse.move(x, y)
    viewer.page.mouse.down()
    viewer.page.mouse.move(x + 120, y + 20, steps=3)
    viewer.page.mouse.up()
    viewer.shows(picture="orbit", mention=BELL["mention"])
    viewer.has_boxes(gold=0, predicted=0)
    viewer.has_outline("gold")
    viewer.has_outline("slot-0")
    viewer.press("e")
    viewer.shows(picture="drawing")
    viewer.has_boxes(gold=12, predicted=1)
    viewer.press("Shift+ArrowLeft")
    viewer.shows(picture="orbit")


def test_boxes_are_not_drawn_on_another_frame(viewer):
    viewer.open(**BELL, step=41).has_boxes(gold=0, predicted=0)
    expect(viewer[".details"]).to_contain_text("Its boxes belong to another frame")


def test_a_target_shows_its_own_frame_where_that_is_not_its_utterances(viewer, real_dialogues):
    dialogue, target = next(
        (d, m) for d, _ in real_dialogues.values() for m in d.targets if m.frame != d.line_of(m).frame
    )
    viewer.open(id=dialogue.id, mention=target.id, boxes="blocks").shows(frame=target.frame)
    viewer.has_boxes(gold=len(target.gold_boxes))


def test_clicking_a_block_lists_its_mentions(viewer, bell, real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    block = bell.gold[2]
    mentions = [mention for mention in dialogue.mentions if block.label in mention.gold_labels]
    viewer.open(**BELL).page.mouse.click(*viewer.on_screen(*block.box.centre))
    expect(viewer[".details .heading"]).to_have_text(f"Block {block.label}")
    expect(viewer[".details .mention span"]).to_have_text([mention.typed_text for mention in mentions])
    viewer[".details .mention"].first.click()
    viewer.shows(mention=mentions[0].id)


def test_a_screenshot_is_shown_when_there_is_one_and_named(page, marked_up_app):
    viewer = ViewerPage(page, f"{marked_up_app.url}/dialogue").open(**MARKED_UP, run="", boxes="blocks")
    viewer.shows(picture="screenshot")
    expect(viewer[".picture-source"]).to_contain_text("Corpus screenshot")
    assert viewer.colours_at(SKY_CORNER) == [ImageColor.getrgb(BLANK_COLOUR)]
    viewer.has_boxes(gold=1)
    with page.expect_response("**/screenshot?*labelled=1"):
        viewer.press("l")
    page.wait_for_function(
        "red => document.querySelector('.scene').getContext('2d').getImageData(99, 99, 1, 1).data[0] === red",
        arg=ImageColor.getrgb(LABELLED_COLOUR)[0],
    )
    viewer.press("s")
    viewer.shows(picture="drawing")
    assert viewer.colours_at(SKY_CORNER) == [ImageColor.getrgb(palette.SKY)]


def test_without_logs_boxes_are_drawn_on_screenshots_only(page, logless_app):
    viewer = ViewerPage(page, f"{logless_app.url}/dialogue").open(**BELL)
    viewer.shows(picture="screenshot", frame=BELL_FRAME)
    viewer.has_boxes(gold=12, predicted=1)
    viewer.press("s")
    viewer.shows(picture="default")
    viewer.has_boxes(gold=0, predicted=0)
    viewer.press("s", "p", "p", "p")
    expect(viewer[".picture-source"]).to_contain_text("default camera, so no boxes")
    viewer.has_boxes(gold=0, predicted=0)
