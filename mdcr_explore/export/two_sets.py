"""Draws two sets of blocks on one scene, to show where two coders disagree."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import IMAGE_WIDTH, Box
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.crop import cropped, region_round
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import DEFAULT_POSE, Camera
from mdcr_explore.scene.drawing import faces_in_view, view_picture
from mdcr_explore.scene.illustration import HAIRLINE, Scene, illustrate
from mdcr_explore.scene.polygons import box_round
from mdcr_explore.scene.shapes import Picture, Polyline, Shape, Text
from mdcr_explore.scene.silhouette import silhouette
from mdcr_explore.scene.visibility import view_frame

PENS = (
    style.GOLD_PEN._replace(width=7.5),
    style.RUN_PENS[1]._replace(is_backed=False, width=3.8, dashes=(10, 9)),
)
"""The second pen is narrower and dashed, so both can be told apart where they overlap, even without colour."""

_WEIGHT = 2.6
_LABEL_SIZE = 46
_OUTSIDE_PITCH = 22
_OUTSIDE_TURN = 20
_LEAST_REACH = 2.5
_MOST_CUT_OFF = 0.4
_SURROUNDINGS = 0.6
"""The least margin of scene around the chosen blocks, measured in blocks."""


class TwoSets(NamedTuple):
    picture: Picture
    is_from_outside: bool
    """Whether the camera has left the Builder, to take in blocks that were out of the picture."""
    unseen: list[str]
    """The labels of standing blocks that the Builder could not see."""
    absent: list[str]
    """The labels of blocks that were not standing. They are drawn as ghosts."""


def two_sets(dialogue: Dialogue, frame: int, sets: Sequence[Collection[str]]) -> TwoSets:
    labels = {label for each in sets for label in each}
    chosen = [block for block in dialogue.blocks if block.label in labels]
    standing, eye = dialogue.blocks_in(frame), dialogue.pose_in(frame)
    ghosts = [block for block in chosen if not block.stands_in(frame)]
    stays = eye is not None and all(_is_framed(eye, block) for block in chosen)
    camera = Camera(eye if eye and stays else _outside(chosen or standing, eye or DEFAULT_POSE))
    scene = Scene(camera, standing, labels=True, lit=labels, added=ghosts)
    seen = view_frame(eye, standing).visible if eye else labels
    return TwoSets(
        _picture(scene, chosen, sets),
        not stays,
        [block.label for block in chosen if block.stands_in(frame) and block.label not in seen],
        [block.label for block in ghosts],
    )


def pen_sample(side: int) -> Picture:
    """Draws a short line in one side's pen, for a legend."""
    return Picture(44, 16, palette.SKY, [Polyline([(7, 8), (37, 8)], pen) for pen in PENS[side].pens(1)])


def _is_framed(eye: Pose, block: Block) -> bool:
    return view_frame(eye, [block]).blocks[0].cut_off_share < _MOST_CUT_OFF


def _outside(blocks: Sequence[Block], eye: Pose) -> Pose:
    """Finds a camera that sees all of the blocks.

    It turns only a little from the Builder, so that left and right are kept but blocks in a row do not hide each
    other.
    """
    if not blocks:
        return DEFAULT_POSE
    centre = [fmean(block.cell[axis] for block in blocks) for axis in range(3)]
    reach = max(_LEAST_REACH, *(math.dist(block.cell, centre) + 1 for block in blocks))
    turned = eye._replace(yaw=eye.yaw + _OUTSIDE_TURN, pitch=_OUTSIDE_PITCH)
    forward = Camera(turned).forward
    x, y, z = (at + 0.5 - 3 * reach * along for at, along in zip(centre, forward, strict=True))
    return turned._replace(x=x, y=y, z=z)


def _picture(scene: Scene, chosen: Sequence[Block], sets: Sequence[Collection[str]]) -> Picture:
    region = region_round([_with_surroundings(scene.camera, block) for block in chosen])
    scale = (region.x2 - region.x1) / IMAGE_WIDTH
    shapes = illustrate(scene, 2 * HAIRLINE * scale)
    labels = [
        _resized(shape, scale) for shape in shapes if isinstance(shape, Text) and shape.text in scene.lit
    ]
    drawing: list[Shape] = [shape for shape in shapes if not isinstance(shape, Text)]
    for pen, members in zip(PENS, sets, strict=True):
        drawing += _outline(scene, members, pen, _WEIGHT * scale)
    return cropped(view_picture([*drawing, *labels]), region)


def _with_surroundings(camera: Camera, block: Block) -> Box:
    x1, y1, x2, y2 = box_round(point for face in faces_in_view(camera, block) for point in face.outline)
    margin = _SURROUNDINGS * (y2 - y1)
    return Box(x1 - margin, y1 - margin, x2 + margin, y2 + margin)


def _outline(scene: Scene, labels: Collection[str], pen: style.MarkPen, weight: float) -> list[Shape]:
    """Outlines the blocks, with a thinner line where other blocks hide them."""
    ghosts = [block for block in scene.added if block.label in labels]
    taken = {block.cell for block in ghosts}
    others = [block for block in scene.blocks if block.cell not in taken]
    seen, hidden = silhouette(scene.camera, [*others, *ghosts], labels)
    parts = (hidden, pen.pens(0.6 * weight)), (seen, pen.pens(weight))
    return [Polyline(line, each) for lines, pens in parts for each in pens for line in lines]


def _resized(label: Text, scale: float) -> Text:
    """Gives every label the same size on the page, whatever the zoom, because the picture is shown small."""
    font = label.font._replace(size=_LABEL_SIZE * scale)
    x = (label.x + label.right - font.width(label.text)) / 2
    return replace(label, x=x, baseline=label.baseline + 0.35 * (font.size - label.font.size), font=font)
