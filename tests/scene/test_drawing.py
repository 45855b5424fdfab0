import hashlib
import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageColor

from mdcr_explore.corpus.blocks import COLOURS, Block, Pose
from mdcr_explore.corpus.box import WHOLE_IMAGE, Box
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.scene import fonts, palette
from mdcr_explore.scene.camera import DEFAULT_POSE
from mdcr_explore.scene.drawing import draw_frame, scene_shapes, shaded, view_picture
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.raster import dashes_along, to_image
from mdcr_explore.scene.shapes import Text
from mdcr_explore.scene.visibility import view_frame
from tests.support.annotation import unlinked
from tests.support.needs import BELL_DIALOGUE

FRONT = Pose(0.5, 0.5, -3, yaw=0, pitch=0)
WALL = [Block(f"{'abc'[y]}{x + 2}", (x, y, x % 2), COLOURS[x + y]) for x in range(-2, 3) for y in range(3)]
poses = st.builds(
    Pose, st.floats(-6, 6), st.floats(0, 6), st.floats(-6, 6), st.floats(-720, 720), st.floats(-90, 90)
)


def world(blocks, poses):
    return Dialogue("made-up", [], [], [], [], unlinked(), blocks, poses, [], {"reference"})


def labels_in(pose, blocks):
    return [shape for shape in scene_shapes(pose, blocks, labels=True) if isinstance(shape, Text)]


def ink_box(label):
    return Box(label.x, label.baseline - label.font.size * 0.7, label.right, label.baseline)


def front_colour(name):
    return ImageColor.getrgb(shaded(palette.BLOCK_COLOURS[name], palette.FACE_SHADES[2][0]))


@pytest.fixture(params=["system", "pillow"])
def either_font(request, monkeypatch):
    if request.param == "pillow":
        monkeypatch.setattr(fonts, "_installed", lambda bold: [None])
    fonts._width_in_ems.cache_clear()
    yield
    fonts._width_in_ems.cache_clear()


@pytest.mark.parametrize("size", [(1366, 745), (320, 175), (2732, 1490)])
def test_the_image_has_the_corpus_aspect(size):
    image = draw_frame(world(WALL, [FRONT]), 0, width=size[0])
    assert (image.mode, image.size) == ("RGB", size)


def test_what_models_are_sent_is_as_it_was_released():
    def described(shape):
        points = [(round(x, 1) + 0, round(y, 1) + 0) for x, y in shape.points]
        return points, getattr(shape, "fill", None), shape.pen and (shape.pen.colour, shape.pen.width)

    views = [Pose(0.3, 4.2, -5.1, 8, 25), Pose(1.7, 0.6, 3.2, 160, -20)]
    pictures = [view_picture(scene_shapes(pose, WALL)) for pose in views]
    listed = repr([(picture.background, list(map(described, picture.shapes))) for picture in pictures])
    # The digest of the first release's display lists. If it fails, runs can no longer be compared with older ones.
    assert hashlib.sha256(listed.encode()).hexdigest()[:16] == "ac99d98c4655e4a0"
    assert draw_frame(world(WALL, views), 1) == to_image(pictures[1], 1366)
    looks = {(label.font.size, label.colour, label.halo) for label in labels_in(FRONT, WALL[6:7])}
    assert looks == {(32, "#16202b", "#ffffff")}


def test_the_nearest_standing_block_shows():
    blocks = [Block("a0", (0, 0, 0), "red", removed=1), Block("a1", (0, 0, 2), "blue", removed=2)]
    centres = [draw_frame(world(blocks, [FRONT] * 3), frame).getpixel((683, 372)) for frame in range(3)]
    assert centres == [front_colour("red"), front_colour("blue"), ImageColor.getrgb(palette.SKY)]


def test_a_frame_without_a_pose_takes_the_default_camera():
    assert draw_frame(world(WALL, []), 0) == draw_frame(world(WALL, [DEFAULT_POSE]), 0)


def test_edges_are_anti_aliased():
    colours = {colour for _, colour in draw_frame(world([], [DEFAULT_POSE]), 0).getcolors()}
    floor, line = ImageColor.getrgb(palette.FLOOR), ImageColor.getrgb(palette.FLOOR_LINE)
    assert (
        len({colour for colour in colours if line < colour < floor} - {ImageColor.getrgb(palette.SKY)}) >= 3
    )


def test_drawn_blocks_lie_where_gold_says(real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    bell = dialogue.mention("markable_69")
    pixels = np.asarray(draw_frame(dialogue, bell.frame))
    shades = {shaded(palette.BLOCK_COLOURS["orange"], s) for sides in palette.FACE_SHADES for s in sides}
    rows, columns = np.nonzero(sum((pixels == ImageColor.getrgb(shade)).all(2) for shade in shades))
    assert Box(columns.min(), rows.min(), columns.max(), rows.max()).iou(bell.merged_box) > 0.93


def test_only_blocks_in_sight_are_labelled():
    blocks = [Block("a0", (0, 0, 0), "red"), Block("a1", (0, 0, 1), "red"), Block("a2", (0, 0, -6), "red")]
    assert [label.text for label in labels_in(FRONT, blocks)] == ["a0"]
    assert draw_frame(world(blocks, [FRONT]), 0, labels=True) != draw_frame(world(blocks, [FRONT]), 0)


@given(poses)
def test_labels_lie_on_the_visible_part_and_inside_the_image(pose):
    view = view_frame(pose, WALL)
    boxes = {label.text: ink_box(label) for label in labels_in(pose, WALL)}
    for index, seen in enumerate(view.blocks):
        if seen.pixels > 3000:
            assert view.pixels_inside(boxes[seen.block.label])[index] > 0
    assert all(box == box.clipped() for box in boxes.values())


def test_labels_of_distant_slivers_do_not_pile_up():
    row = [Block(f"a{z}", (0, 0, z), "red") for z in range(10)]
    labels = labels_in(Pose(0.5, 1.6, -2, 0, 0), row)
    assert len(labels) > 3
    assert not any(ink_box(a).overlap(ink_box(b)) for a, b in combinations(labels, 2))


@given(poses)
def test_shapes_stay_near_the_image_however_close_the_eye(pose):
    points = [point for shape in scene_shapes(pose, WALL) for point in shape.points]
    assert all(-40 < x < WHOLE_IMAGE.x2 + 40 and -40 < y < WHOLE_IMAGE.y2 + 40 for x, y in points)


@given(
    st.lists(st.tuples(st.integers(0, 99), st.integers(0, 99)), min_size=2),
    st.integers(1, 9),
    st.integers(1, 9),
)
def test_dashes_cover_their_share_of_a_line(points, on, off):
    def length(line):
        return sum(math.dist(*segment) for segment in pairwise(line))

    periods, rest = divmod(length(points), on + off)
    drawn = sum(map(length, dashes_along(points, (on, off))))
    assert drawn == pytest.approx(periods * on + min(rest, on))


@pytest.mark.usefixtures("either_font")
@pytest.mark.parametrize("character", "“”’…·éñŁß–鐘")
def test_no_character_is_drawn_as_a_box(character):
    [(_, drawable, face)] = Font(20).typeset(character, 1)
    assert all(bytes(face.getmask(c)) != bytes(face.getmask("\uffff")) for c in drawable)
    assert drawable.strip("?") or character == "鐘"


@pytest.mark.usefixtures("either_font")
def test_one_unusual_word_leaves_the_width_of_the_others_alone():
    font, words = Font(20), ["several plain words", " ", "ﬁne⇨☃", " ", "and more of them"]
    assert font.width("".join(words)) == pytest.approx(sum(map(font.width, words)), rel=0.01)
