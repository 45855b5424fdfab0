import math
import random
from itertools import pairwise, product

import numpy as np
import pytest

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.scene.camera import Camera
from mdcr_explore.scene.polygons import between, box_round
from mdcr_explore.scene.silhouette import silhouette

FRONT = Camera(Pose(0.5, 0.5, -3, yaw=0, pitch=0))
HALF_HEIGHT = math.tan(math.radians(35))


def shows_member(camera, blocks, labels, points):
    """Casts a ray through each pixel, and so shares no code with the projection or the painting order."""
    xs, ys = np.array(points, float).T[:, :, None]
    across = (2 * xs / IMAGE_WIDTH - 1) * HALF_HEIGHT * 1366 / 768 / camera.zoom
    up = (1 - 2 * ys / IMAGE_HEIGHT) * HALF_HEIGHT / camera.zoom
    rays = (camera.forward + across * camera.right + up * camera.up)[:, None]
    corners = np.array([block.cell for block in blocks]) - camera.eye
    low, high = corners / rays, (corners + 1) / rays
    enters, leaves = np.minimum(low, high).max(2), np.maximum(low, high).min(2)
    depths = np.where((enters < leaves) & (enters > 0), enters, np.inf)
    is_member = np.array([block.label in labels for block in blocks])
    return is_member[depths.argmin(1)] & np.isfinite(depths.min(1))


def random_scene(seed):
    rng = random.Random(seed)
    cells = rng.sample(list(product(range(-2, 2), range(3), range(-1, 2))), rng.randint(2, 24))
    blocks = [Block(f"a{number}", cell, "red") for number, cell in enumerate(cells)]
    yaw, pitch, distance = rng.uniform(0, 360), rng.uniform(-15, 60), rng.uniform(4, 10)
    forward = Camera(Pose(0, 0, 0, yaw, pitch)).forward
    eye = [centre - ahead * distance for centre, ahead in zip((0, 1.5, 0.5), forward, strict=True)]
    if seed % 2:
        # Edges line up when the eye is in a plane of the grid, as the Builder's is at the start.
        eye[0] = round(eye[0])
    labels = {block.label for block in rng.sample(blocks, len(blocks) // 2)}
    return Camera(Pose(*eye, yaw, pitch), rng.choice([1, 2.5])), blocks, labels, rng


def segments_of(lines):
    return [segment for line in lines for segment in pairwise(line)]


@pytest.mark.parametrize("seed", range(30))
def test_the_outline_encloses_the_points_where_a_member_shows_and_no_others(seed):
    camera, blocks, labels, rng = random_scene(seed)
    segments = segments_of(silhouette(camera, blocks, labels).seen)
    points = [(rng.uniform(0, IMAGE_WIDTH), rng.uniform(0, IMAGE_HEIGHT)) for _ in range(400)]

    def is_enclosed(x, y):
        crossing = [(a, b) for a, b in segments if (a[1] > y) != (b[1] > y)]
        return sum(between(a, b, (y - a[1]) / (b[1] - a[1]))[0] > x for a, b in crossing) % 2 == 1

    assert [is_enclosed(*point) for point in points] == list(shows_member(camera, blocks, labels, points))


@pytest.mark.parametrize("seed", range(30))
def test_no_line_runs_between_two_members(seed):
    camera, blocks, labels, _ = random_scene(seed)
    for start, end in segments_of(silhouette(camera, blocks, labels).seen):
        (x, y), length = between(start, end, 0.5), math.dist(start, end)
        if length > 5 and 0 < x < IMAGE_WIDTH and 0 < y < IMAGE_HEIGHT:
            across, down = (end[1] - start[1]) / length / 20, (start[0] - end[0]) / length / 20
            sides = shows_member(camera, blocks, labels, [(x + across, y + down), (x - across, y - down)])
            assert list(sides) == [False, True]


def test_a_wall_seen_square_on_has_one_closed_line():
    wall = [Block(f"{x}{y}", (x, y, 0), "red") for x in (-1, 0, 1) for y in (0, 1)]
    [line], hidden = silhouette(FRONT, wall, {block.label for block in wall})
    assert line[0] == pytest.approx(line[-1], abs=0.1) and not hidden
    assert box_round(line) == pytest.approx(box_round(FRONT.project([(-1, 0, 0), (2, 2, 0)])), abs=0.1)


def test_an_edge_that_a_nearer_cubes_edge_lies_along_is_hidden():
    tower = [Block("a0", (0, 0, 1), "red"), Block("a1", (0, 1, 1), "red")]
    camera = Camera(Pose(0, 1.55, 0, yaw=0, pitch=27))
    [line] = silhouette(camera, tower, {"a0"}).seen
    front = camera.project([(x, y, 1) for x in (0, 1) for y in (0, 1)])
    assert box_round(line) == pytest.approx(box_round(front), abs=0.1)


def test_a_hidden_block_has_a_line_of_its_own_kind():
    blocks = [Block("a0", (0, 0, 0), "red"), Block("a1", (0, 0, 2), "red"), Block("a2", (0, 0, -9), "red")]
    seen, [hidden] = silhouette(FRONT, blocks, {"a1"})
    assert not seen
    assert box_round(hidden) == pytest.approx(box_round(FRONT.project([(0, 0, 2), (1, 1, 2)])), abs=0.1)
    assert silhouette(FRONT, blocks, {"a2", "z9"}) == ([], [])
