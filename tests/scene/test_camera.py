import math

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mdcr_explore.corpus.blocks import Pose
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.scene.camera import NEAR, Camera, clip_to_image, polygon_area

coordinates = st.floats(-10, 10)
poses = st.builds(Pose, coordinates, coordinates, coordinates, st.floats(-720, 720), st.floats(-89, 89))
AHEAD = Camera(Pose(0, 0, 0, yaw=0, pitch=0))


@given(poses, st.tuples(coordinates, coordinates, coordinates))
def test_projection_equals_a_look_at_and_perspective_camera(pose, point):
    yaw, pitch = np.radians([pose.yaw, pose.pitch])
    forward = np.array([-np.sin(yaw) * np.cos(pitch), -np.sin(pitch), np.cos(yaw) * np.cos(pitch)])
    right = np.cross(forward, [0, 1, 0])
    right /= np.linalg.norm(right)
    x, y, depth = np.array([right, np.cross(right, forward), forward]) @ np.subtract(point, pose[:3])
    assume(abs(depth - NEAR) > 1e-6)
    projected = Camera(pose).project([point])
    if depth < NEAR:
        assert projected == []
    else:
        focal = 1 / math.tan(math.radians(35))
        expected = (683 * (1 + focal * 768 / 1366 * x / depth), 372.5 * (1 - focal * y / depth))
        assert projected == [pytest.approx(expected, abs=1e-4)]


def test_at_yaw_zero_positive_x_is_on_the_left_and_y_is_up():
    ((x, y),) = AHEAD.project([(1, 1, 5)])
    assert x < IMAGE_WIDTH / 2 and y < IMAGE_HEIGHT / 2


@pytest.mark.parametrize(
    ("cell", "faces"),
    [((0, 0, 4), {(2, 0)}), ((2, -2, 4), {(0, 0), (1, 1), (2, 0)}), ((0, 0, -4), set()), ((0, 0, 0), set())],
)
def test_only_faces_turned_to_the_eye_and_before_it_are_drawn(cell, faces):
    assert {(face.axis, face.side) for face in Camera(Pose(0.5, 0.5, 0.5, 0, 0)).faces(cell)} == faces


def test_a_segment_through_the_near_plane_is_cut_there():
    assert AHEAD.project([(0.01, 0, 1), (0.01, 0, -1)])[1] == pytest.approx(
        AHEAD.project([(0.01, 0, NEAR)])[0]
    )


@given(*[st.integers(-2000, 2000)] * 2, *[st.integers(1, 3000)] * 2)
def test_clipping_a_rectangle_leaves_its_overlap_with_the_image(x, y, width, height):
    clipped = clip_to_image([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    across = max(0, min(x + width, IMAGE_WIDTH) - max(x, 0))
    down = max(0, min(y + height, IMAGE_HEIGHT) - max(y, 0))
    assert polygon_area(clipped) == pytest.approx(across * down, abs=1e-6)
