"""Ordinals, landmarks and earlier phrases, on made-up scenes."""

import pytest

from mdcr_explore.corpus.blocks import Pose
from mdcr_explore.reports.phrases import resolve_phrase
from tests.support.staging import FACING_NORTH, FACING_SOUTH, answer, scripted

ROW = [("red", (x, 0, -1)) for x in (0, 2, 1, -1, -2)]
LEFT_PILLAR = [("blue", (4, y, 0)) for y in range(4)]
RIGHT_PILLAR = [("blue", (-4, y, 0)) for y in range(5)]
CAP = [("yellow", (2, 1, -1))]
YARD = ("build", LEFT_PILLAR, "build", ROW, "build", CAP, "build", RIGHT_PILLAR)
WALL = [("green", (x, y, 0)) for y in range(3) for x in range(-2, 2)]


def chosen(*script, **staging):
    return answer(*scripted(*script, **staging))[0]


@pytest.mark.parametrize(
    ("line", "cell"),
    [
        ("[the second red block from the left]", (1, 0, -1)),
        ("[the 2nd red one from the right]", (-1, 0, -1)),
        ("remove [the second red block] from your right", (-1, 0, -1)),
        ("[the fourth red from the left]", (-1, 0, -1)),
        ("[the second to rightmost red block]", (-1, 0, -1)),
        ("[the second highest blue block]", (-4, 3, 0)),
        ("[the first red block you placed]", (0, 0, -1)),
        ("[the first block you placed]", (4, 0, 0)),
        ("[the third red block you placed]", (1, 0, -1)),
        ("[the second to last red block you placed]", (-1, 0, -1)),
    ],
)
def test_an_ordinal_counts_from_a_side_or_in_time(line, cell):
    assert [at for _, at in chosen(*YARD, line)] == [cell]


def test_the_first_block_placed_may_have_any_colour():
    assert chosen("build", ROW, "build", RIGHT_PILLAR, "[the first block you placed]") == ROW[:1]


def test_an_ordinal_counts_blocks_that_are_out_of_sight():
    row = [("red", (x, 0, 0)) for x in range(5)]
    dialogue, mention, view = scripted(
        "build", row, "[the second block from the left]", pose=Pose(1, 1.5, -1, 0, 30)
    )
    assert view.blocks[4].box is None
    assert answer(dialogue, mention, view)[0] == row[3:4]


def test_the_first_of_two_is_not_the_last_placed():
    script = ("one red", ROW[:1], "one more red", ROW[2:3], "delete [the first red]")
    assert chosen(*script) == ROW[:1]


def test_an_ordinal_counts_rows():
    assert chosen("build", WALL, "[the second row from the bottom]") == WALL[4:8]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("[the top of the left pillar]", LEFT_PILLAR[3:]),
        ("[the top of the right pillar]", RIGHT_PILLAR[4:]),
        ("[the bottom of the left pillar]", LEFT_PILLAR[:1]),
        ("[the left pillar 's top block]", LEFT_PILLAR[3:]),
        ("break [the top block] of the pillar on the left", LEFT_PILLAR[3:]),
        ("[the second block from the top of the left tower]", LEFT_PILLAR[2:3]),
        ("[the tops of the pillars]", [LEFT_PILLAR[3], RIGHT_PILLAR[4]]),
        ("[the block under the yellow one]", ROW[1:2]),
        ("remove [the block] under the yellow one", ROW[1:2]),
        ("[the block under the top of the left pillar]", LEFT_PILLAR[2:3]),
        ("[the right end of the red row]", ROW[4:]),
        ("[the ends of that row]", [ROW[1], ROW[4]]),
        ("[the middle of the row]", ROW[:1]),
        ("[the pillar closest to the yellow block]", LEFT_PILLAR),
    ],
)
def test_a_landmark_is_resolved_first(line, expected):
    blocks, reason = answer(*scripted(*YARD, line))
    assert blocks == expected
    assert "the landmark “" in reason


def test_the_top_of_a_wall_is_its_top_row():
    assert chosen("build", WALL, "build", LEFT_PILLAR, "[the top of the wall]") == WALL[8:]


def test_left_and_right_hold_for_pillars_seen_nearly_end_on():
    askew = Pose(12, 3, -6, yaw=60, pitch=5)
    script = ("build", LEFT_PILLAR, "build", RIGHT_PILLAR)
    assert chosen(*script, "[the top of the left pillar]", pose=askew) == LEFT_PILLAR[3:]
    assert chosen(*script, "[the top of the right pillar]", pose=askew) == RIGHT_PILLAR[4:]


def test_where_a_block_is_to_go_is_no_landmark():
    assert "landmark" not in answer(*scripted(*YARD, "put [the blue block] under the yellow one"))[1]


@pytest.mark.parametrize(("pose", "top"), [(FACING_NORTH, LEFT_PILLAR[3]), (FACING_SOUTH, RIGHT_PILLAR[4])])
def test_a_tried_phrase_may_have_a_landmark_where_nothing_is_annotated(pose, top):
    beam = [("red", (x, 5, 0)) for x in range(-4, 5)]
    dialogue, mention, view = scripted(*YARD, "build", beam, "[good]", pose=pose)
    dialogue.coreference.mentions.clear()
    tried = resolve_phrase(dialogue, mention.positions[0], mention.frame, "The top of the left pillar")
    assert [view.by_label[label].block.cell for label in tried.labels] == [top[1]]
    assert "the landmark “the left pillar”" in tried.reason


LATER_WORK = ("now add some red ones", ROW, "and then some more blue", RIGHT_PILLAR)


@pytest.mark.parametrize(
    "naming",
    [
        ("first we build [a mast]", LEFT_PILLAR),
        ("let us make [the mast]", LEFT_PILLAR),
        ("stack four blue blocks", LEFT_PILLAR, "[that] is [the mast]"),
        ("stack four blue blocks", LEFT_PILLAR, "we will call [this] [the mast]"),
    ],
)
def test_a_name_keeps_its_blocks(naming):
    blocks, reason = answer(*scripted(*naming, *LATER_WORK, "look at [the mast]"))
    assert blocks == LEFT_PILLAR
    assert "mast”" in reason
    assert chosen(*naming, *LATER_WORK, "[the top of the mast]") == LEFT_PILLAR[3:]


def test_an_unknown_name_is_a_guess_until_it_is_agreed():
    def reason(first_line):
        dialogue, mention, _ = scripted(first_line, LEFT_PILLAR, *LATER_WORK, "[good]")
        return resolve_phrase(dialogue, mention.positions[0], mention.frame, "the mast").reason

    assert reason("build a tower").startswith("A guess")
    assert reason("build a mast").startswith("Chose")


@pytest.mark.parametrize(("side", "expected"), [("leftmost", ROW[1:2]), ("rightmost", ROW[4:])])
def test_a_pronoun_means_what_its_antecedent_was_resolved_to(side, expected):
    blocks, reason = answer(*scripted("build", ROW, f"find [the {side} red block]", "now remove [it]"))
    assert blocks == expected
    assert f"“the {side} red block”" in reason
