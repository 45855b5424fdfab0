import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, WHOLE_IMAGE, Box
from mdcr_explore.scene.camera import NEAR, Camera
from mdcr_explore.scene.visibility import hidden_share, view_frame

FRONT = Pose(0.5, 0.5, -4, yaw=0, pitch=0)
scenes = st.lists(st.tuples(*[st.integers(-2, 2)] * 3), min_size=1, max_size=8, unique=True)
poses = st.builds(Pose, st.floats(-3, 3), st.floats(-1, 4), st.floats(-7, -2.2), *[st.floats(-35, 35)] * 2)
columns, rows = st.integers(-50, IMAGE_WIDTH + 50), st.integers(-50, IMAGE_HEIGHT + 50)
boxes = st.builds(
    lambda a, b, c, d: Box(min(a, b), min(c, d), max(a, b), max(c, d)), columns, columns, rows, rows
)


def blocks_at(cells):
    return [Block(f"a{index}", cell, "red") for index, cell in enumerate(cells)]


def cast_rays(pose, cells, xs, ys):
    """The index of the cube that each pixel's ray meets first, or -1."""
    camera, half = Camera(pose), math.tan(math.radians(35))
    across = (2 * (xs + 0.5) / IMAGE_WIDTH - 1) * half * 1366 / 768
    upwards = (1 - 2 * (ys + 0.5) / IMAGE_HEIGHT) * half
    rays = camera.forward + across[:, None] * camera.right + upwards[:, None] * camera.up + 1e-12
    low = (np.array(cells)[:, None] - camera.eye) / rays
    high = low + 1 / rays
    enter, leave = np.minimum(low, high).max(axis=2), np.maximum(low, high).min(axis=2)
    depth = np.where((enter < leave) & (enter > NEAR), enter, np.inf)
    return np.where(np.isfinite(depth.min(axis=0)), depth.argmin(axis=0), -1)


@settings(max_examples=30)
@given(poses, scenes)
def test_pixels_belong_to_the_block_that_a_ray_meets_first(pose, cells):
    view = view_frame(pose, blocks_at(cells))
    xs, ys = (axis.ravel() for axis in np.mgrid[20:IMAGE_WIDTH:60, 20:IMAGE_HEIGHT:60])
    around = np.array([cast_rays(pose, cells, xs + i, ys + j) for i in range(-3, 4) for j in range(-3, 4)])
    away_from_edges = (around == around[0]).all(axis=0)
    for x, y, owner in np.array([xs, ys, around[0]]).T[away_from_edges].tolist():
        assert view.pixels_inside(Box(x, y, x + 1, y + 1)) == [index == owner for index in range(len(cells))]


@given(poses, scenes, boxes, st.floats(0, 1))
def test_the_parts_of_a_box_hold_its_pixels_between_them(pose, cells, box, share):
    view = view_frame(pose, blocks_at(cells))
    x, y = box.x1 + share * (box.x2 - box.x1), box.y1 + share * (box.y2 - box.y1)
    parts = [
        Box(x1, y1, x2, y2) for x1, x2 in ((box.x1, x), (x, box.x2)) for y1, y2 in ((box.y1, y), (y, box.y2))
    ]
    assert np.sum([view.pixels_inside(part) for part in parts], axis=0) == pytest.approx(
        view.pixels_inside(box)
    )
    for index, block in enumerate(view.blocks):
        assert view.pixels_inside(block.box or WHOLE_IMAGE)[index] == block.pixels


def test_a_block_behind_another_is_hidden():
    view = view_frame(FRONT, blocks_at([(0, 0, 0), (0, 0, 2), (1, 0, 2)]))
    front, behind, peeping = view.blocks
    assert (front.visible_share, behind.visible_share, behind.box) == (1, 0, None)
    assert 0.3 < peeping.visible_share < 0.9
    assert list(view.visible) == ["a0", "a2"]
    assert (hidden_share(view, ["a1"]), hidden_share(view, ["a0", "a1"])) == (1, 0)


def test_the_share_beyond_the_picture_s_edge_is_known():
    within, across, behind = view_frame(FRONT, blocks_at([(0, 0, 0), (0, 3, 0), (0, 0, -9)])).blocks
    assert (within.cut_off_share, behind.cut_off_share) == (0, 1)
    assert 0.2 < across.cut_off_share < 0.8 and across.box.y1 == 0


def test_an_empty_scene_has_nothing_to_see():
    assert view_frame(FRONT, []).pixels_inside(WHOLE_IMAGE) == []


def test_more_blocks_than_a_byte_can_number_stay_apart():
    wall = blocks_at([(x, y, 20) for x in range(-10, 10) for y in range(-8, 8)])
    assert len(set(view_frame(FRONT, wall).visible.values())) == len(wall)
