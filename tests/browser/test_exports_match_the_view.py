"""A downloaded figure, animation or table holds what the page showed."""

import csv
import json
from itertools import pairwise
from urllib.parse import urlencode

import numpy as np
import pytest
from lxml import etree
from PIL import Image, ImageColor, ImageSequence
from playwright.sync_api import expect

from mdcr_explore.export.figure import style
from mdcr_explore.scene import palette
from tests.support.figures import boxes, extent_of, ghost_faces, silhouettes
from tests.support.pages import downloaded_chart
from tests.support.viewer import BELL

IDLE = "[data-test-script-state=notRunning]"


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).last.click()
    return download.value.path()


def figure(page, label="SVG"):
    return etree.fromstring(downloaded(page, label).read_bytes())


def figure_of(viewer, **view):
    viewer.open(**view).press("x")
    return figure(viewer.page)


def text_of(root):
    return " ".join(element.text or "" for element in root.iter("{*}text"))


def arrowheads(root):
    return sum(len(root.findall(f"{{*}}polygon[@fill='{pen.colour}']")) for pen in style.LINK_PENS.values())


@pytest.fixture
def dialogue(real_app):
    return real_app.workspace.snapshot().corpus.dialogue(BELL["id"])


@pytest.mark.parametrize("whole", [0, 1])
def test_the_gallerys_figure_has_the_cards_boxes_crop_and_causes(page, demo_app, whole):
    page.goto(f"{demo_app.url}/errors?{urlencode({'run': 'last-placed', 'whole': whole, 'page': 4})}")
    overlays = page.locator(f"{IDLE} article.card svg.boxes")
    expect(overlays).to_have_count(12)
    widths = []
    for overlay in overlays.all():
        overlay.scroll_into_view_if_needed()
        expect(overlay.locator(".gold")).to_be_attached()
        widths.append(float(overlay.get_attribute("viewBox").split()[2]))
    root = etree.fromstring(downloaded_chart(page, "SVG", "cases").read_bytes())
    assert len(boxes(root, palette.GOLD)) == overlays.locator(".gold rect").count() > 12
    panels = [float(edges.get("width")) for edges in root.findall(".//{*}clipPath/{*}rect")]
    assert panels == pytest.approx(widths, abs=0.1) and (len(set(widths)) == 1) == whole
    for letter, cause in zip("abcdefghijkl", page.locator(".card-title").all_inner_texts(), strict=True):
        assert f"({letter}) {cause}" in text_of(root)


def test_the_cases_csv_tells_gold_from_predicted_boxes(page, demo_app):
    page.goto(f"{demo_app.url}/errors?run=whole-image&versus=last-placed")
    page.locator(f"{IDLE} article.card").first.wait_for()
    with downloaded(page, "Cases and notes").open(encoding="utf-8-sig") as file:
        case = list(csv.DictReader(file))[-1]
    corpus = demo_app.workspace.snapshot().corpus
    gold = corpus.dialogue(case["dialogue_id"]).mention(case["mention_id"]).merged_box
    assert [float(case[f"gold_{edge}"]) for edge in gold._fields] == list(gold) and "x1" not in case
    assert [float(case[f"predicted_{edge}"]) for edge in gold._fields] == [0, 0, 1366, 745]
    assert json.loads(case["predicted_boxes"]) == [[0, 0, 1366, 745]] != json.loads(case["versus_boxes"])


def test_a_figure_of_a_step_has_the_links_that_the_view_draws(viewer, dialogue):
    steps = [dialogue.line_of(link.anaphor).step for link in dialogue.coreference.all_links]
    with_targets = {dialogue.line_of(target).step for target in dialogue.targets}
    step = next(step for step in steps if step - 1 in steps and step not in with_targets)
    current = figure_of(viewer, id=dialogue.id, step=step)
    assert arrowheads(current) == viewer["svg.links .wire"].count() == steps.count(step)
    every = figure_of(viewer, id=dialogue.id, step=step, links="all")
    assert arrowheads(every) == sum(step - 3 < other <= step for other in steps)
    assert arrowheads(figure_of(viewer, **BELL, links="none")) == 0


def test_a_figure_of_an_ungrounded_mention_marks_the_blocks_of_its_chain(viewer, real_app):
    ungrounded = (
        {"id": dialogue.id, "mention": mention.id}
        for dialogue in real_app.workspace.snapshot().corpus.dialogues()
        for entity in dialogue.coreference.entities
        for before, mention in pairwise(entity.mentions)
        if before.is_target and not mention.gold and before.frame == mention.frame
    )
    root = figure_of(viewer, **next(ungrounded))
    assert silhouettes(root, palette.GOLD) and "in its chain" in text_of(root)


@pytest.mark.parametrize(("quiz", "model", "gold"), [("phrase", 0, 0), ("model", 1, 0), ("gold", 1, 1)])
def test_a_figure_shows_only_what_the_quiz_has_revealed(viewer, quiz, model, gold):
    root = figure_of(viewer, **BELL, run="whole-image", quiz=quiz)
    assert (len(boxes(root, palette.PREDICTED[0])), len(boxes(root, palette.GOLD))) == (
        model,
        12 * gold,
    )
    assert ("IoU" in text_of(root), "Gold" in text_of(root)) == (gold, gold)
    assert bool(ghost_faces(root)) == ("Builder’s response" in text_of(root)) == gold


@pytest.mark.parametrize("camera", ["", "overview", "6_7_-8_35_20"])
def test_a_figure_has_the_views_camera_outlines_and_pens(viewer, camera):
    viewer.open(**BELL, run=["all-blocks", "last-placed"], boxes="outline", camera=camera)
    viewer.has_outline("gold")
    viewer.press("x")
    root, scales = figure(viewer.page), []
    _, _, width, height = map(float, viewer[".stage .boxes"].get_attribute("viewBox").split())
    zoom = max(1366 / width, 745 / height)
    for name, colour in zip(("gold", "slot-0", "slot-1"), (palette.GOLD, *palette.PREDICTED), strict=True):
        mark, lines = viewer[f".stage .boxes .{name}"], silhouettes(root, colour) + boxes(root, colour)
        edges = mark.evaluate("g => (({x, y, width, height}) => [x, y, x + width, y + height])(g.getBBox())")
        centre = np.array([683, 372.5] * 2)
        assert extent_of(lines) == pytest.approx(list(centre + (edges - centre) * zoom), abs=1)
        scales.append(float(lines[-1].get("stroke-width")) / float(mark.get_attribute("stroke-width")))
    assert scales == pytest.approx([scales[0]] * 3, rel=0.01)
    assert ("L R Builder" in text_of(root)) == bool(camera)


def test_a_figure_has_the_response_and_the_departures_of_the_view(viewer):
    view = {"id": "B31-A41-C25-1523029167770", "mention": "markable_57"}
    for more, shown, left_out in [
        ({}, "removes 3", "off target"),
        ({"response": 0, "differences": 1}, "3 off target", "response"),
    ]:
        for text in (text_of(figure_of(viewer, **view, **more)), viewer[".legend"].inner_text()):
            assert shown in text and left_out not in text


def test_a_figure_has_a_tried_phrase_and_the_audiences_answer(viewer, dialogue):
    viewer.open(**BELL, phrase="the orange blocks").has_outline("slot-0")
    viewer.press("x")
    root = figure(viewer.page)
    assert silhouettes(root, palette.PREDICTED[0]) and "“the orange blocks”" in text_of(root)
    assert not silhouettes(root, palette.GOLD) and not ghost_faces(root)

    viewer.open(**BELL, run="", quiz="phrase")
    viewer.page.mouse.click(*viewer.on_screen(*dialogue.mention(BELL["mention"]).merged_box.centre))
    viewer.has_outline("audience")
    viewer.press("x")
    root = figure(viewer.page)
    assert silhouettes(root, palette.HALO) and "Audience" in text_of(root) and "IoU" not in text_of(root)


@pytest.mark.parametrize(
    "wrong", ["camera=1_2_3", "camera=nan_0_0_0_0", "camera=overview", "zoom=0", "zoom=x"]
)
def test_a_wrong_camera_is_named(page, demo_app, wrong):
    reply = page.request.get(f"{demo_app.url}/api/export/figure?id=demo-C903-tree&{wrong}")
    assert reply.status == 400 and "{} cannot be '{}'".format(*wrong.split("=")) in reply.json()["error"]


def test_a_gif_follows_the_boxes_the_labels_and_the_quiz(viewer, dialogue):
    def frames(**view):
        viewer.open(**BELL, run="", **view).press("x")
        viewer.page.get_by_label("from step").fill(
            str(dialogue.line_of(dialogue.mention(BELL["mention"])).step)
        )
        with Image.open(downloaded(viewer.page, "GIF")) as gif:
            return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]

    def most_gold(frames):
        return max((frame == ImageColor.getrgb(palette.GOLD)).all(2).sum() for frame in frames)

    per_block, merged, quiz = frames(boxes="blocks"), frames(boxes="merged", labels=1), frames(quiz="phrase")
    assert most_gold(per_block) > most_gold(merged) > 200 > most_gold(quiz)
    assert np.abs(per_block[0][:400].astype(int) - merged[0][:400]).max() > 100
