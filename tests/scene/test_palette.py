import colorsys
from itertools import combinations, product

import numpy as np
import pytest
from PIL import ImageColor

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.scene import palette
from mdcr_explore.scene.drawing import shaded

# Full-severity matrices on linear RGB, from Machado, Oliveira and Fernandes (2009), to three places.
VISIONS = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
LINEAR_RGB_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
# A CIELAB distance of about 2 can just be noticed.
APART = 18
HUES = {
    "red": (-15, 12),
    "orange": (20, 42),
    "yellow": (48, 65),
    "green": (90, 160),
    "blue": (200, 245),
    "purple": (262, 300),
}


def lab(colour, vision):
    encoded = np.array(ImageColor.getrgb(colour)) / 255
    linear = np.where(encoded > 0.04045, ((encoded + 0.055) / 1.055) ** 2.4, encoded / 12.92)
    xyz = LINEAR_RGB_TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1) / LINEAR_RGB_TO_XYZ.sum(1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def distance(first, second, vision):
    return np.linalg.norm(lab(first, vision) - lab(second, vision))


@pytest.mark.parametrize(
    ("vision", "first", "second"),
    [
        ("protanopia", "#e00000", "#356000"),
        ("deuteranopia", "#cc3333", "#668833"),
        ("tritanopia", "#3c96dc", "#28a0a0"),
    ],
)
def test_the_simulation_confuses_what_it_should(vision, first, second):
    assert distance(first, second, vision) < APART < distance(first, second, "typical") / 2


@pytest.mark.parametrize("vision", VISIONS)
def test_block_colours_stay_apart_on_every_face(vision):
    for shade in {shade for sides in palette.FACE_SHADES for shade in sides}:
        for pair in combinations(COLOURS, 2):
            first, second = (shaded(palette.BLOCK_COLOURS[name], shade) for name in pair)
            assert distance(first, second, vision) > APART, (pair, shade)


@pytest.mark.parametrize("vision", VISIONS)
def test_the_softer_colours_stay_apart_on_every_face(vision):
    for axis, side in product(range(3), range(2)):
        for pair in combinations(COLOURS, 2):
            assert distance(*(palette.SOFT_FACES[name][axis][side] for name in pair), vision) > APART, pair


@pytest.mark.parametrize("vision", VISIONS)
def test_gold_and_the_runs_are_far_apart_and_stand_out_on_every_block(vision):
    for pair in combinations([palette.GOLD, *palette.PREDICTED], 2):
        assert distance(*pair, vision) > 1.5 * APART, pair
    faces = [face for colour in palette.SOFT_FACES.values() for sides in colour for face in sides]
    pens = [(palette.GOLD, palette.GOLD_CASING), *((colour, palette.HALO) for colour in palette.PREDICTED)]
    for pen in pens:
        assert abs(lab(pen[0], vision)[0] - lab(pen[1], vision)[0]) > 40
        for ground in [*faces, *palette.BLOCK_COLOURS.values(), palette.SKY, palette.FLOOR]:
            assert max(distance(colour, ground, vision) for colour in pen) > 2 * APART, (pen, ground)


@pytest.mark.parametrize(
    ("colour", "name"),
    [
        *((palette.BLOCK_COLOURS[name], name) for name in COLOURS),
        (palette.GOLD, "green"),
        (palette.PREDICTED[0], "red"),
        (palette.PREDICTED[1], "blue"),
    ],
)
def test_colours_match_their_names(colour, name):
    hue, saturation, _ = colorsys.rgb_to_hsv(*ImageColor.getrgb(colour))
    low, high = HUES[name]
    assert (hue * 360 - low) % 360 <= high - low
    assert saturation > 0.5
