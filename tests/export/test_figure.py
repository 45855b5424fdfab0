import base64
import io
import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from PIL import Image, ImageColor

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import WHOLE_IMAGE, Box
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.corpus.spacing import joined_words
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.export.figure import (
    MOST_PANELS,
    Display,
    Prediction,
    Subject,
    grid_figure,
    style,
    subject_figure,
)
from mdcr_explore.export.figure.transcript import transcript
from mdcr_explore.export.figure.view import subject_view
from mdcr_explore.scene import palette
from mdcr_explore.scene.shapes import Polyline, Text
from tests.support.figures import silhouettes

TALK = ["lay two red blocks", "done", "good", "anything else ?", "yes", "raise the pair by one"]
GOLD = [GoldBlock("a0", Box(600, 300, 700, 400)), GoldBlock("a1", Box(700, 300, 800, 420))]
GUESS = Prediction("guesser", [Box(100, 100, 200, 200), Box(300, 150, 400, 250)], 0.256, "Far to the left.")


def make_case(talk=TALK, phrase=(11, 12), links=(((1, 2, 3), "identity", None),), predictions=(GUESS,)):
    words, lines = [], []
    for step, said in enumerate(talk):
        start = len(words)
        words += said.split(" ")
        lines.append(Line(start, len(words), step, 0, speaker=("architect", "builder")[step % 2]))
    mention = Mention("markable_0", list(phrase), "", {}, gold=GOLD)
    mentions, made = [mention], []
    for number, (positions, kind, relation) in enumerate(links, 1):
        mentions.append(Mention(f"markable_{number}", list(positions), "", {}))
        made.append(Link(mention, mentions[-1], kind, relation))
    blocks = [Block("a0", (0, 0, 0), "red"), Block("a1", (-1, 0, 0), "red"), Block("a2", (3, 0, 0), "blue")]
    poses = [Pose(0, 2, -4, 0, 15), Pose(2, 2, -4, 20, 15)]
    dialogue = Dialogue(
        "made-up", words, [], [], lines, Coreference(mentions, made, {}), blocks, poses, [], {"reference"}
    )
    dialogue.joined = joined_words(words, lines, {})
    return Subject(dialogue, mention, 0, list(predictions))


def svg(case, **options):
    return etree.fromstring(subject_figure(case, format="svg", credit="The credit.", **options))


def grid(cases, **options):
    return etree.fromstring(grid_figure(cases, format="svg", credit="The credit.", **options))


def text_of(root):
    return " ".join(element.text or "" for element in root.iter("{*}text"))


def outlines(root, colour):
    return [element for element in root.iter("{*}polygon") if element.get("stroke") == colour]


def box_of(outline):
    points = [tuple(map(float, point.split(","))) for point in outline.get("points").split()]
    return Box(*points[0], *points[2])


def assert_text_is_on_the_page(root):
    for element in root.findall("{*}text"):
        x, length = float(element.get("x")), float(element.get("textLength"))
        assert 0 <= x <= x + length <= float(root.get("width")), element.text
        assert 0 < float(element.get("y")) < float(root.get("height"))


def test_a_figure_states_its_phrase_scores_source_and_credit():
    text = text_of(svg(make_case()))
    for part in (
        "“the pair”",
        "Gold 2 blocks",
        "guesser IoU 0.26",
        "Far to the left.",
        "markable_0",
        "The credit.",
    ):
        assert part in text
    assert "raise" not in text


def test_gold_is_solid_and_predictions_are_dashed_each_its_own_way():
    root = svg(make_case(predictions=[GUESS, GUESS]))
    [gold], [first], [second] = (outlines(root, colour) for colour in (palette.GOLD, *palette.PREDICTED))
    assert (box_of(gold), box_of(first)) == (Box(600, 300, 800, 420), Box(100, 100, 400, 250))
    assert gold.get("stroke-dasharray") is None
    assert len({outline.get("stroke-dasharray") for outline in (gold, first, second)}) == 3
    assert list(map(box_of, outlines(root, palette.GOLD_CASING))) == [box_of(gold)]
    assert set(map(box_of, outlines(root, palette.HALO))) == {box_of(first)}


def test_per_block_draws_every_box():
    root = svg(make_case(), per_block=True)
    assert list(map(box_of, outlines(root, palette.GOLD))) == [block.box for block in GOLD]
    assert list(map(box_of, outlines(root, palette.PREDICTED[0]))) == GUESS.boxes


@pytest.mark.parametrize("format", ["svg", "png", "pdf"])
def test_wild_boxes_are_kept_inside_the_view(format):
    wild = replace(GUESS, boxes=[Box(-1e12, -5, math.inf, 1e9), Box(math.nan, 0, 1, 1), Box(9, 9, 9, 9)])
    tame = replace(GUESS, boxes=[Box(0, 0, 1366, 745)])
    first, second = (
        subject_figure(make_case(predictions=[p]), format=format, credit="") for p in (wild, tame)
    )
    assert first == second


def test_a_run_without_an_answer_says_so():
    root = svg(make_case(predictions=[Prediction("mute", [], 0, "")]))
    assert "no box" in text_of(root)
    assert not outlines(root, palette.PREDICTED[0])


@pytest.mark.parametrize(("poses", "frame", "note"), [(0, 0, "default camera"), (2, 1, "belong to frame 0")])
def test_on_another_view_the_gold_blocks_are_marked_and_no_box_is_drawn(poses, frame, note):
    case = make_case()
    root = svg(replace(case, dialogue=replace(case.dialogue, poses=case.dialogue.poses[:poses]), frame=frame))
    assert note in text_of(root)
    assert len(silhouettes(root, palette.GOLD)) == 1 and not outlines(root, palette.GOLD)
    assert not outlines(root, palette.PREDICTED[0])


def test_a_screenshot_is_embedded_and_takes_boxes_without_a_pose(tmp_path):
    Image.new("RGB", (683, 372), "#123456").save(tmp_path / "shot.png")
    case = make_case()
    case = replace(case, dialogue=replace(case.dialogue, poses=[]), screenshot=tmp_path / "shot.png")
    root = svg(case)
    address = root.find(".//{*}image").get("{http://www.w3.org/1999/xlink}href")
    embedded = Image.open(io.BytesIO(base64.b64decode(address.removeprefix("data:image/png;base64,"))))
    png = Image.open(io.BytesIO(subject_figure(case, format="png", credit="")))
    assert embedded.getpixel((0, 0)) == png.getpixel((2400, 1200)) == (0x12, 0x34, 0x56)
    assert list(map(box_of, outlines(root, palette.GOLD))) == [case.mention.merged_box]
    assert "default camera" not in text_of(root)


@pytest.mark.parametrize("kept_bytes", [None, 0, 20, 400])
def test_a_missing_or_damaged_screenshot_is_named(tmp_path, kept_bytes):
    whole = io.BytesIO()
    Image.effect_noise((64, 64), 50).save(whole, "PNG")
    if kept_bytes is not None:
        (tmp_path / "shot.png").write_bytes(whole.getvalue()[:kept_bytes])
    with pytest.raises(FileError, match=r"shot\.png"):
        svg(replace(make_case(), screenshot=tmp_path / "shot.png"))


def test_the_png_is_fit_for_print_and_has_the_svgs_shape():
    image = Image.open(
        io.BytesIO(subject_figure(make_case(), format="png", credit="The credit.", utterances=2))
    )
    assert image.size == (2700, 3 * int(svg(make_case(), utterances=2).get("height")))
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    for colour in (
        palette.GOLD,
        palette.PREDICTED[0],
        style.MENTION_FILL,
        style.LINK_PENS["identity"].colour,
    ):
        assert (np.asarray(image) == ImageColor.getrgb(colour)).all(2).sum() > 500


def test_an_antecedents_line_is_pulled_in_with_an_ellipsis():
    assert "lay two red blocks … Architect yes Builder raise" in text_of(svg(make_case(), utterances=2))
    assert "…" not in text_of(svg(make_case(), utterances=5))


def test_each_kind_of_link_has_its_own_line_and_legend_entry():
    kinds = ["identity", "split", "bridging", "discourse_deixis"]
    links = [((n,), kind, "subset" if kind == "bridging" else None) for n, kind in enumerate(kinds)]
    root = svg(make_case(links=links), utterances=1)
    long_lines = [line for line in root.findall("{*}polyline") if len(line.get("points").split()) > 2]
    assert len({line.get("stroke-dasharray") for line in long_lines}) == 4
    assert all(
        word in text_of(root) for word in ("identity", "split", "bridging", "discourse deixis", "subset")
    )


def test_without_a_mention_the_talk_ends_at_the_step():
    root = svg(replace(make_case(), mention=None, predictions=[], step=3), utterances=2)
    assert text_of(root).startswith("Architect good Builder anything else? made-up")
    assert not outlines(root, palette.GOLD)


def test_a_long_line_is_cut_round_the_mention():
    root = svg(make_case([" ".join(f"w{n}" for n in range(900))], phrase=(500, 501), links=()), utterances=1)
    words = text_of(root).split()
    assert words.count("…") == 2 and {"w499", "w502"} <= set(words) and len(words) < 150
    assert_text_is_on_the_page(root)


@given(st.data(), st.lists(st.integers(1, 70), min_size=1, max_size=6), st.integers(1, 4))
def test_links_never_cross_a_word(data, lengths, utterances):
    spans = st.lists(st.integers(0, sum(lengths) - 1), min_size=1, max_size=4, unique=True).map(sorted)
    links = st.lists(
        st.tuples(spans, st.sampled_from(list(style.LINK_PENS)), st.none()), min_size=1, max_size=4
    )
    case = make_case([" ".join(["word"] * length) for length in lengths], data.draw(spans), data.draw(links))
    shapes, _ = transcript(case, utterances, 0, 0, 876)
    words = [Box(s.x, s.baseline - 12, s.right, s.baseline + 3) for s in shapes if isinstance(s, Text)]
    routes = [shape.points for shape in shapes if isinstance(shape, Polyline) and len(shape.points) > 2]
    assert len(routes) == len(case.dialogue.coreference.all_links_from(case.mention))
    for start, end in (segment for route in routes for segment in pairwise(route)):
        stretch = Box(*np.minimum(start, end) - 1, *np.maximum(start, end) + 1)
        assert not any(stretch.overlap(word) for word in words)


@given(st.text() | st.sampled_from(["<b>&amp;\"'", "]]>\0\x1b\ud800\uffff", "W" * 5000, "鐘" * 90, "\n"]))
def test_any_words_give_well_formed_svg_that_stays_on_the_page(words):
    case = make_case(
        [f"a {words}", f"b {words}"], (1,), [((0,), "bridging", words)], [Prediction(words, [], 0, words)]
    )
    case.dialogue.lines[0].speaker = case.dialogue.id = words
    for document in (
        subject_figure(case, format="svg", credit=words, utterances=2),
        grid_figure([case] * 3, format="svg", credit=words),
    ):
        root = etree.fromstring(document)
        assert not any(len(element) for element in root.iter("{*}text", "{*}title"))
        assert_text_is_on_the_page(root)


def test_markup_stays_text():
    assert "“<b>&amp; “é””" in text_of(svg(make_case(["<b>&amp; “é”"], (0, 1), ())))


def test_a_grid_letters_its_panels_under_one_legend():
    root = grid([make_case()] * 5, columns=2)
    text = text_of(root)
    assert all(f"({letter}) raise the pair by one IoU 0.26 · Far to the left." in text for letter in "abcde")
    assert text.count("Gold") == text.count("guesser") == 1
    assert len({clip.get("id") for clip in root.iter("{*}clipPath")}) == 5


def test_panels_name_their_runs_when_these_differ():
    text = text_of(grid([make_case(), make_case(predictions=[replace(GUESS, run="other")])]))
    assert "guesser IoU" in text and "other IoU" in text


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: grid([]), "not 0"),
        (lambda: grid([make_case()] * (MOST_PANELS + 1)), "not 27"),
        (lambda: grid([make_case()], columns=0), "columns"),
        (lambda: make_case(predictions=[GUESS] * 3), "at most 2 runs"),
        (lambda: replace(make_case(), step=6), "from 0 to 5"),
        (lambda: subject_figure(make_case(), format="eps", credit=""), "pdf, svg or png"),
    ],
)
def test_impossible_figures_are_refused(attempt, message):
    with pytest.raises(MdcrError, match=message):
        attempt()


def test_the_most_linked_mention_of_each_real_dialogue_fits_the_page(real_dialogues):
    for dialogue, _ in real_dialogues.values():
        mention = max(
            dialogue.mentions,
            key=lambda mention: (len(dialogue.coreference.all_links_from(mention)), len(mention.positions)),
        )
        assert_text_is_on_the_page(svg(Subject(dialogue, mention, mention.frame, []), utterances=3))


def test_every_demo_target_gets_its_gold_box(demo_dialogues):
    cases = [Subject(d, target, target.frame, []) for d, _ in demo_dialogues.values() for target in d.targets]
    for case in cases:
        root = svg(case, utterances=2)
        [gold] = outlines(root, palette.GOLD)
        # At the image's edge, a box moves in so that all of its line shows.
        wanted, margin = case.mention.merged_box, 6
        room = min(wanted.x1, wanted.y1, WHOLE_IMAGE.x2 - wanted.x2, WHOLE_IMAGE.y2 - wanted.y2)
        assert list(box_of(gold)) == pytest.approx(list(wanted), abs=margin if room < margin else 0.1)
        assert_text_is_on_the_page(root)
    assert len(outlines(grid(cases[:6]), palette.GOLD)) == 6


def test_a_crop_shows_the_same_part_of_a_screenshot_as_its_boxes(tmp_path):
    screenshot = Image.new("RGB", (683, 372), "#123456")
    screenshot.paste("#654321", (300, 150, 400, 210))
    screenshot.save(tmp_path / "shot.png")
    case = replace(make_case(predictions=[]), screenshot=tmp_path / "shot.png")
    view = subject_view(case, crop=True)
    photo, *_, gold = view.shapes
    (x1, y1), _, (x2, y2), _ = gold.points
    assert (view.width, x2 - x1) == (1366 / 4, 200)
    assert (
        photo.image.getpixel((x1 + 5, y1 + 5)) == photo.image.getpixel((x2 - 5, y2 - 5)) == (0x65, 0x43, 0x21)
    )
    assert (
        photo.image.getpixel((x1 - 5, y1 - 5)) == photo.image.getpixel((x2 + 5, y2 + 5)) == (0x12, 0x34, 0x56)
    )


def test_a_step_has_its_utterances_links():
    root = svg(replace(make_case(), mention=None, predictions=[], step=5), utterances=1)
    assert all(words in text_of(root) for words in ("two red blocks", "identity"))


def test_a_selected_block_and_a_second_reading_are_outlined_unless_a_quiz_hides_them():
    case = make_case()
    case.mention.second_reading_labels = ["a2"]
    assert not silhouettes(svg(case), palette.INK)
    assert silhouettes(svg(replace(case, display=Display(second_reading=True))), palette.INK)
    assert not silhouettes(svg(replace(case, display=Display("model", second_reading=True))), palette.INK)
    root = svg(replace(case, mention=None, predictions=[], display=Display(block="a2")))
    assert silhouettes(root, palette.GOLD) and "Block a2" in text_of(root)


def test_every_link_of_a_real_dialogues_busiest_stretch_fits_the_page(real_dialogues):
    for dialogue, _ in real_dialogues.values():
        steps = [dialogue.line_of(link.anaphor).step for link in dialogue.coreference.all_links]
        step = max(steps, key=steps.count, default=0)
        subject = Subject(dialogue, None, 0, [], step=step, display=Display(links="all"))
        assert_text_is_on_the_page(svg(subject, utterances=3))
