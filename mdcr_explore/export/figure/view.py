"""A case's scene or screenshot, with its gold and predicted boxes."""

import io
import math
from pathlib import Path

from PIL import Image

from mdcr_explore import files, limits
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, WHOLE_IMAGE, Box, merge
from mdcr_explore.errors import FileError
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.crop import cropped, region_round
from mdcr_explore.export.figure.marks import marked_labels, second_reading_labels, shows_gold_boxes
from mdcr_explore.export.figure.subject import Subject
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import DEFAULT_POSE
from mdcr_explore.scene.drawing import block_edges, scene_shapes, view_picture
from mdcr_explore.scene.shapes import Pen, Photo, Picture, Polygon, Shape, Text, corners

_PER_BLOCK_WEIGHT = 0.7


def subject_view(
    subject: Subject, *, per_block: bool = False, labels: bool = False, weight: float = 1, crop: bool = False
) -> Picture:
    """`weight` thickens the boxes' lines for a view that will be printed small. `crop` zooms in on them."""
    pose = subject.dialogue.pose_in(subject.frame) or DEFAULT_POSE
    blocks = subject.dialogue.blocks_in(subject.frame)
    shapes: list[Shape]
    if subject.screenshot:
        shapes = [Photo(WHOLE_IMAGE, _read_screenshot(subject.screenshot))]
    else:
        shapes = scene_shapes(pose, blocks, labels=labels)
    for marked, colour in (
        (second_reading_labels(subject), palette.INK),
        (marked_labels(subject), palette.GOLD),
    ):
        shapes += block_edges(pose, [block for block in blocks if block.label in marked], colour)
    layers = _layers(subject)
    region = region_round([box for boxes in layers for box in boxes]) if crop else WHOLE_IMAGE
    weight *= (region.x2 - region.x1) / IMAGE_WIDTH
    shapes += _outlines(layers, per_block, weight * _PER_BLOCK_WEIGHT if per_block else weight)
    labels_on_top = sorted(shapes, key=lambda shape: isinstance(shape, Text))
    return cropped(view_picture(labels_on_top), region)


def _layers(subject: Subject) -> list[list[Box]]:
    """The boxes to draw: gold's, and then each run's."""
    if not subject.shows_boxes:
        return []
    gold = subject.mention.gold_boxes if subject.mention and shows_gold_boxes(subject) else []
    layers = [gold, *(prediction.boxes for prediction in subject.shown_predictions)]
    return [[box for box in boxes if not any(map(math.isnan, box))] for boxes in layers]


def _outlines(layers: list[list[Box]], per_block: bool, weight: float) -> list[Shape]:
    halos: list[Shape] = []
    lines: list[Shape] = []
    for index, boxes in enumerate(layers):
        pen = style.predicted_pen(index - 1, weight) if index else style.gold_pen(weight)
        halo = Pen(palette.HALO, pen.width + 4.5 * weight)
        for box in boxes if per_block or not boxes else [merge(boxes)]:
            outline = corners(_kept_inside(box, halo.width / 2))
            halos.append(Polygon(outline, None, halo))
            lines.append(Polygon(outline, None, pen))
    # All halos go first, so that none wipes out another box's line.
    return halos + lines


def _kept_inside(box: Box, margin: float) -> Box:
    x1, x2 = (min(max(x, margin), IMAGE_WIDTH - margin) for x in (box.x1, box.x2))
    y1, y2 = (min(max(y, margin), IMAGE_HEIGHT - margin) for y in (box.y1, box.y2))
    return Box(x1, y1, x2, y2)


def _read_screenshot(path: Path) -> Image.Image:
    content = files.read_bytes(path, limits.CORPUS_FILE_BYTES)
    try:
        with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as image:
            return image.convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise FileError(path, "the screenshot is damaged, or is not a PNG, JPEG or WebP image") from error
