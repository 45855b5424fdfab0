"""What a figure's scene marks, for each of the viewer's settings."""

from dataclasses import replace

import pytest

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.dialogue import Line
from mdcr_explore.export.figure import Display
from mdcr_explore.export.figure.display import ExtraOutline
from mdcr_explore.scene import palette
from mdcr_explore.scene.visibility import view_frame
from tests.export.test_figure import GUESS, make_case, svg, text_of
from tests.support.figures import boxes, extent_of, ghost_faces, silhouettes

RED = palette.PREDICTED[0]
NAMER = replace(GUESS, picked=["a0", "a2"], names_blocks=True)
ABOVE = Pose(4, 7, -10, 20, 30)


def shown(case, **display):
    return svg(replace(case, display=Display(**display)), per_block=True)


def counts(root, colour):
    return len(boxes(root, colour)), len(silhouettes(root, colour))


def instruction():
    """The Architect speaks of a0 and a1, and then the Builder adds a block and removes a2."""
    case = make_case(["stack one on them", "added"], phrase=(3,), links=())
    case.dialogue.lines[1] = Line(4, 5, 0, 1, is_action=True)
    case.dialogue.blocks[2].removed = 1
    case.dialogue.blocks.append(Block("a3", (0, 1, 0), "green", placed=1))
    return case


def test_one_outline_stands_for_gold_and_for_a_run_that_names_several_blocks():
    case = make_case(predictions=[NAMER, replace(NAMER, names_blocks=False)])
    colours = (palette.GOLD, palette.GOLD_CASING, *palette.PREDICTED)
    assert [counts(shown(case), colour) for colour in colours] == [(2, 0)] * 4
    root = shown(case, outlines=True)
    assert [counts(root, colour) for colour in colours] == [(0, 1), (0, 1), (0, 2), (2, 0)]
    pair = view_frame(case.eye, case.dialogue.blocks).visible
    assert extent_of(silhouettes(root, palette.GOLD)) == pytest.approx(
        (*pair["a0"][:2], *pair["a1"][2:]), abs=2
    )


def test_a_single_gold_box_stays_while_a_run_is_on_show():
    case = make_case()
    case.mention.gold = case.mention.gold[:1]
    assert counts(shown(case, outlines=True), palette.GOLD) == (1, 0)
    assert counts(shown(replace(case, predictions=[]), outlines=True), palette.GOLD) == (0, 1)


def test_another_camera_has_the_builder_and_outlines_but_no_boxes():
    case = make_case(predictions=[replace(GUESS, picked=["a2"])])
    root, closer = shown(case, camera=ABOVE), shown(case, camera=ABOVE, zoom=1.5)
    assert counts(root, palette.GOLD) == counts(root, RED) == (0, 1)
    assert "L R Builder" in text_of(root) and "Not the Builder’s view" in text_of(root)
    assert "No game log" not in text_of(root) and "L R" not in text_of(shown(case))
    small, large = (extent_of(silhouettes(each, palette.GOLD)) for each in (root, closer))
    assert large.area == pytest.approx(small.area * 1.5**2, rel=0.01)


def test_the_response_is_drawn_and_named_as_no_gold():
    root = shown(instruction(), response=True, quiz="gold")
    assert ghost_faces(root) and silhouettes(root, palette.INK)
    assert "Builder’s response (not gold) adds 1 Builder removes 1" in text_of(root)


@pytest.mark.parametrize(
    "display", [{"response": False}, {"quiz": "phrase"}, {"quiz": "model"}, {"block": "a0"}]
)
def test_the_response_is_left_out(display):
    root = shown(instruction(), **{"response": True} | display)
    assert not (ghost_faces(root) or silhouettes(root, palette.INK) or "response" in text_of(root))


def test_a_builders_line_has_a_response_only_for_a_selected_mention_with_no_blocks():
    case = instruction()
    case.dialogue.lines[0].speaker = "builder"
    assert not ghost_faces(shown(case, response=True))
    case.mention.gold = []
    assert ghost_faces(shown(case, response=True))


@pytest.mark.parametrize(("quiz", "is_shown"), [("off", True), ("phrase", False), ("model", False)])
def test_fading_and_departures_do_not_answer_a_quiz(quiz, is_shown):
    root = shown(make_case(), quiz=quiz, fades=True, off_target=("a0", "z9"))
    fills = {polygon.get("fill") for polygon in root.iter("{*}polygon")}
    assert (palette.SOFT_FACES["blue"][2][0] not in fills) == is_shown
    assert (palette.WARNING in fills) == ("1 off target" in text_of(root)) == is_shown


def test_an_extra_outline_has_its_name():
    root = shown(make_case(), extra=ExtraOutline("audience", ("a2",), "Audience", "IoU 0.50"))
    assert len(silhouettes(root, palette.HALO)) == 1 and "Audience IoU 0.50" in text_of(root)


@pytest.mark.parametrize(
    ("side", "colour", "label", "frame", "is_ghost"),
    [
        ("before", RED, "a2", 0, False),
        ("before", RED, "a3", 0, True),
        ("after", palette.BUILDER, "a3", 1, False),
        ("after", palette.BUILDER, "a2", 1, True),
    ],
)
def test_a_side_of_a_correction_has_the_scene_to_itself(side, colour, label, frame, is_ghost):
    case = replace(instruction(), mention=None, predictions=[], frame=frame)
    root = shown(case, camera=ABOVE, extra=ExtraOutline(side, (label,), "This side", "1 block"))
    assert len(silhouettes(root, colour)) == 1 and "This side 1 block" in text_of(root)
    assert bool(ghost_faces(root)) == is_ghost
    assert "L" not in [element.text for element in root.iter()]


def test_a_block_in_front_hides_the_builders_hands_but_not_their_name():
    case = make_case()
    case.dialogue.blocks.append(Block("a3", (1, 2, -6), "green"))
    elements = list(shown(case, camera=ABOVE).iter())
    place = {element.text or element.get("stroke"): index for index, element in enumerate(elements)}
    assert place["L"] < place[palette.SOFT_EDGES["green"]] < place["Builder"]
