"""The overview, outlines, the Builder's response and departures from the target."""

import io

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from mdcr_explore.corpus.responses import response_to
from mdcr_explore.export.html import to_html
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import Camera
from mdcr_explore.viewer import assets
from tests.support.needs import BELL_DIALOGUE
from tests.support.viewer import BELL, nearest

OFF_SCREEN_GOLD = {"id": "B31-A41-C25-1523029167770", "mention": "markable_57"}
EVERY_VIEW = """(content, registry) => {
  const [{Dialogue}, {parseView}, {momentOf}, {shotOf}, {Camera}] =
    ["data/dialogue", "state/url", "state/moment", "state/shot", "scene/camera"]
      .map(name => window[registry][`${name}.js`]);
  return JSON.parse(content.textContent).dialogues.flatMap(({dialogue: payload}) => {
    const dialogue = new Dialogue(payload);
    return dialogue.steps.map(({step}) => {
      const view = parseView(`id=x&step=${step}&camera=overview`), moment = momentOf(view, dialogue);
      const shot = shotOf(view, moment, dialogue, false), camera = new Camera(shot.pose);
      const corners = [...dialogue.blocksIn(moment.frame), ...shot.added]
        .flatMap(({cell}) => camera.faces(cell).flatMap(face => face.outline));
      const outside = corners.flatMap(([x, y]) => [x / 683, y / 372.5])
        .filter(place => Math.abs(place - 1) * shot.zoom > 1).length;
      return [dialogue.id, step, outside, ...[shot.added, shot.removed].map(all => all.map(each => each.label))];
    });
  });
}"""


def pixels_of(viewer, colour):
    picture = np.asarray(Image.open(io.BytesIO(viewer[".stage"].screenshot())).convert("RGB"))
    return int((picture == ImageColor.getrgb(colour)).all(2).sum())


def test_every_real_step_fits_the_overview_and_has_the_response_that_python_finds(
    page, real_workspace, real_dialogues, tmp_path
):
    path = tmp_path / "all.html"
    path.write_text(to_html(real_workspace.snapshot(), list(real_dialogues), runs=[]), encoding="utf-8")
    page.goto(path.as_uri())
    page.locator(".mdcr-viewer[data-step]").wait_for()
    expected = []
    for dialogue, _ in real_dialogues.values():
        for line in dialogue.spoken_lines:
            response = response_to(dialogue, line, line.frame) if line.speaker == "architect" else [[], []]
            expected.append([dialogue.id, line.step, 0, *([b.label for b in blocks] for blocks in response)])
    assert page.locator("#content").evaluate(EVERY_VIEW, f"mdcr-{assets.fingerprint()}") == expected


def test_the_bell_is_one_outline_as_large_as_its_merged_box_until_its_boxes_are_asked_for(
    viewer, real_dialogues
):
    viewer.open(**BELL).has_outline("gold")
    viewer.has_boxes(gold=0, predicted=1)
    outline = viewer[".boxes .gold path"]
    extent = outline.evaluate(
        "path => (({x, y, width, height}) => [x, y, x + width, y + height])(path.getBBox())"
    )
    assert outline.get_attribute("d").count("M") == 1
    assert extent == pytest.approx(
        real_dialogues[BELL_DIALOGUE][0].mention(BELL["mention"]).merged_box, abs=5
    )
    viewer.press("r")
    viewer.has_boxes(gold=12)
    viewer.has_outline("gold", 0)


def test_an_instructions_blocks_are_ghosts_that_are_not_called_gold(viewer, real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    mention = dialogue.mention("markable_103")
    lowest = min(
        response_to(dialogue, dialogue.line_of(mention), mention.frame).added, key=lambda b: b.cell[1]
    )
    (centre,) = Camera(dialogue.pose_in(mention.frame)).project([tuple(n + 0.5 for n in lowest.cell)])
    viewer.open(id=dialogue.id, mention=mention.id)
    expect(viewer[".legend .response"]).to_have_text("Builder’s responseadds 4")
    expect(viewer[".legend"]).not_to_contain_text("Gold")
    pale = {name: palette.lit(colour, 0.5) for name, colour in palette.BLOCK_COLOURS.items()}
    assert nearest(viewer.colours_at(centre)[0], pale | {"sky": palette.SKY}) == "orange"
    viewer[".layers summary"].click()
    viewer.page.get_by_role("button", name="Builder’s response").click()
    expect(viewer[".legend .response"]).to_have_count(0)
    assert viewer.colours_at(centre) == [ImageColor.getrgb(palette.SKY)]


def test_the_overview_shows_the_builder_and_the_blocks_that_are_removed_or_off_target(viewer):
    viewer.page.emulate_media(reduced_motion="reduce")
    viewer.open(**OFF_SCREEN_GOLD, run="").shows(picture="drawing")
    assert pixels_of(viewer, palette.BUILDER) == 0
    viewer.press("c")
    viewer.shows(picture="overview")
    expect(viewer[".legend"]).to_contain_text("removes 3")
    assert pixels_of(viewer, palette.BUILDER) > 100
    viewer.press("g", "d")
    expect(viewer[".legend"]).not_to_contain_text("removes")
    expect(viewer[".legend"]).to_contain_text("3 off target")
    assert pixels_of(viewer, palette.WARNING) > 30
    expect(viewer[".legend"]).to_contain_text("to build")


def test_examples_and_film_strips_use_the_overview_and_cases_the_eye(page, demo_app):
    for path, camera in [("", "overview"), ("chains", "overview"), ("errors", "eye")]:
        page.goto(f"{demo_app.url}/{path}")
        card = page.locator("article.card").first
        card.scroll_into_view_if_needed()
        expect(card.locator(".picture")).to_have_attribute("data-camera", camera)
        assert ("camera=auto" in card.locator("a:not(.correct)").get_attribute("href")) == (
            camera == "overview"
        )
