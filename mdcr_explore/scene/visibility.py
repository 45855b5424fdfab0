"""Works out what can be seen of each block in a frame, by painting the blocks' ids."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, Box
from mdcr_explore.scene.camera import Camera, Point, clip_to_image, polygon_area
from mdcr_explore.scene.frame_view import BlockView, FrameView

_Outlines = list[list[tuple[int, int]]]


def view_frame(pose: Pose, blocks: list[Block]) -> FrameView:
    camera = Camera(pose)
    projections = [[face.outline for face in camera.faces(block.cell)] for block in blocks]
    clipped = [[clip_to_image(outline) for outline in outlines] for outlines in projections]
    outlines = [_on_pixel_grid(faces) for faces in clipped]
    index_of = {id(block): index for index, block in enumerate(blocks)}
    strips = _paint_strips([(index_of[id(b)], outlines[index_of[id(b)]]) for b in camera.far_to_near(blocks)])

    seen = _boxes_and_pixels(strips)
    views = []
    for index, block in enumerate(blocks):
        box, pixels = seen.get(index, (None, 0))
        whole = sum(map(polygon_area, projections[index]))
        inside = whole if clipped[index] == projections[index] else sum(map(polygon_area, clipped[index]))
        cut_off = max(0.0, 1 - inside / whole) if whole else 1.0
        share = min(1.0, pixels / _covered_pixels(outlines[index])) if pixels else 0.0
        views.append(BlockView(block, box, pixels, share, cut_off))
    return FrameView(pose, views, zlib.compress(strips.astype("<u2").tobytes(), 1))


def hidden_share(view: FrameView, labels: Iterable[str]) -> float:
    """How much of some blocks, taken as one object, is behind other blocks."""
    members = [view.by_label[label] for label in set(labels) if label in view.by_label]
    camera = Camera(view.pose)
    faces = [clip_to_image(face.outline) for member in members for face in camera.faces(member.block.cell)]
    alone = _covered_pixels(_on_pixel_grid(faces))
    return max(0.0, 1 - sum(member.pixels for member in members) / alone) if alone else 0.0


def _boxes_and_pixels(strips: NDArray[np.int64]) -> dict[int, tuple[Box, int]]:
    """For the index of each block that has a strip, the box round its strips and the pixels in them."""
    rows, starts, ends, indices = strips[:, np.argsort(strips[3].astype(np.uint16), kind="stable")]
    firsts = np.flatnonzero(np.diff(indices, prepend=-1))
    least, most = np.minimum.reduceat, np.maximum.reduceat
    corners = np.stack([least(starts, firsts), rows[firsts], most(ends, firsts), most(rows, firsts) + 1], 1)
    pixels = np.add.reduceat(ends - starts, firsts)
    return {
        index: (Box(*box), count)
        for index, box, count in zip(indices[firsts].tolist(), corners.tolist(), pixels.tolist(), strict=True)
    }


def _on_pixel_grid(outlines: list[list[Point]]) -> _Outlines:
    return [
        [(min(int(x), IMAGE_WIDTH - 1), min(int(y), IMAGE_HEIGHT - 1)) for x, y in outline]
        for outline in outlines
        if len(outline) > 2
    ]


def _paint(layers: list[tuple[int, _Outlines]]) -> tuple[NDArray[np.integer], int, int]:
    """An array of index + 1, cropped to the outlines plus one blank column, and its left and top."""
    points = [point for _, outlines in layers for outline in outlines for point in outline] or [(0, 0)]
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    image = Image.new("L" if len(layers) < 255 else "I", (max(xs) - left + 2, max(ys) - top + 1))
    pen = ImageDraw.Draw(image)
    for index, outlines in layers:
        for outline in outlines:
            pen.polygon([(x - left, y - top) for x, y in outline], fill=index + 1)
    return np.asarray(image), left, top


def _covered_pixels(outlines: _Outlines) -> int:
    return int(np.count_nonzero(_paint([(0, outlines)])[0]))


def _paint_strips(layers: list[tuple[int, _Outlines]]) -> NDArray[np.int64]:
    painted, left, top = _paint(layers)
    flat = painted.ravel()
    edges = np.concatenate(([0], np.flatnonzero(flat[1:] != flat[:-1]) + 1, [flat.size]))
    filled = flat[edges[:-1]] > 0
    begins, lengths = edges[:-1][filled], np.diff(edges)[filled]
    rows, starts = np.divmod(begins, painted.shape[1])
    return np.stack([rows + top, starts + left, starts + left + lengths, flat[begins].astype(np.int64) - 1])
