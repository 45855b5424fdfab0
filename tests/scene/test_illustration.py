import math
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image, ImageColor

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.scene import palette
from mdcr_explore.scene.builder import layer_of
from mdcr_explore.scene.camera import Camera
from mdcr_explore.scene.drawing import view_picture
from mdcr_explore.scene.illustration import Scene, illustrate
from mdcr_explore.scene.raster import to_image
from mdcr_explore.scene.shapes import Polygon, Text
from tests.scene.test_drawing import WALL, poses

CAMERA = Camera(Pose(0.5, 2.5, -4, yaw=0, pitch=25))
RED, BLUE = Block("a0", (0, 0, 0), "red"), Block("a1", (2, 0, 0), "blue")
ON_RED, ON_BLUE = (0.5, 0.5, 0), (2.5, 0.5, 0)
RED_FRONT, BLUE_FRONT = (palette.SOFT_FACES[name][2][0] for name in ("red", "blue"))


def assert_colours(scene, expected):
    image = to_image(view_picture(illustrate(scene)), 683)
    for point, colour in expected.items():
        [(x, y)] = CAMERA.project([point])
        assert image.getpixel((int(x / 2), int(y / 2))) == pytest.approx(ImageColor.getrgb(colour), abs=2)


def test_a_cube_is_soft_and_casts_a_shadow():
    scene = Scene(CAMERA, [RED, replace(BLUE, cell=(2, 2, 0))])
    assert_colours(
        scene, {ON_RED: RED_FRONT, (3.4, 0, 0.7): palette.SHADOWS[1], (-1.5, 0, 0.5): palette.FLOOR}
    )


def test_the_others_fade_only_if_a_lit_block_is_in_view():
    scene = Scene(CAMERA, [RED, BLUE, Block("a2", (0, 0, -9), "red")], lit={"a0"})
    assert_colours(scene, {ON_RED: RED_FRONT, ON_BLUE: palette.mixed(BLUE_FRONT, palette.FLOOR, 0.42)})
    assert_colours(replace(scene, lit={"a2"}), {ON_BLUE: BLUE_FRONT})


@pytest.mark.parametrize("shot", [None, "#804000"])
def test_a_ghost_tints_what_is_behind_it_and_not_what_is_in_front(shot):
    screenshot = shot and Image.new("RGB", (683, 372), shot)
    added = [Block("a2", (0, 0, 1), "green"), Block("a3", (2, 0, -1), "red")]
    tinted = palette.mixed(shot or BLUE_FRONT, palette.SOFT_FACES["red"][1][1], palette.GHOST_OPACITY)
    expected = {(0.5, 1, 0.6): shot or palette.SOFT_FACES["red"][1][1], (2.8, 0.8, 0): tinted}
    assert_colours(Scene(CAMERA, [RED, BLUE], screenshot, added=added), expected)


def test_a_ghost_does_not_tint_the_block_that_stands_in_its_place():
    assert_colours(Scene(CAMERA, [BLUE], added=[replace(RED, cell=BLUE.cell)]), {ON_BLUE: BLUE_FRONT})


def test_a_removed_block_is_crossed_out_and_a_wrong_one_has_a_warning():
    scene = Scene(CAMERA, [RED, BLUE], removed={"a0"}, off_target={"a0", "a1"})
    assert_colours(scene, {ON_RED: palette.INK})
    assert sum(isinstance(s, Polygon) and s.fill == palette.WARNING for s in illustrate(scene)) == 1


@pytest.mark.parametrize(("yaw", "hands"), [(0, ["L", "R"]), (180, ["R", "L"])])
def test_the_builders_hands_change_sides_when_they_turn_round(yaw, hands):
    shapes = illustrate(Scene(CAMERA, [], builder=Pose(0.5, 1.55, 2, yaw, 0)))
    letters = sorted((s for s in shapes if isinstance(s, Text) and len(s.text) == 1), key=lambda s: s.x)
    assert [letter.text for letter in letters] == hands


@given(poses, poses)
def test_dashed_lines_stay_short_however_close_the_camera(pose, builder):
    shapes = illustrate(Scene(Camera(pose, 2.5), WALL[:8], builder=builder, added=WALL[8:], removed={"a0"}))
    dashed = [shape for shape in shapes if not isinstance(shape, Text) and shape.pen and shape.pen.dashes]
    assert all(-40 < x < 1406 and -40 < y < 785 for shape in dashed for x, y in shape.points)


@pytest.mark.parametrize(("z", "colour"), [(1, RED_FRONT), (3, palette.BUILDER)])
def test_the_builder_is_hidden_by_a_wall_in_front_and_not_by_one_behind(z, colour):
    wall = [replace(RED, cell=(x, y, z)) for x in (-1, 0, 1) for y in (0, 1, 2)]
    assert_colours(Scene(CAMERA, wall, builder=Pose(0.5, 1.55, 2.5, 90, 0)), {(0.45, 1.6, 2.5): colour})


def test_the_builder_is_not_hidden_by_the_block_that_they_stand_on():
    assert layer_of(RED.cell, CAMERA, Pose(0.5, 2.55, 0.5, 0, 0)) == 1


@given(poses, poses, st.tuples(*[st.integers(-6, 6)] * 3), st.floats(0, 1))
def test_a_cube_on_the_way_to_the_camera_is_in_no_earlier_layer(eye, builder, cell, share):
    camera = Camera(eye)
    nearer = tuple(
        math.floor(at + 0.5 + (to - at - 0.5) * share) for at, to in zip(cell, camera.eye, strict=True)
    )
    assume(all(abs(at - round(at)) > 1e-6 for at in camera.eye))
    assert layer_of(nearer, camera, builder) >= layer_of(cell, camera, builder)
