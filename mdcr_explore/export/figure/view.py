"""A case's scene or screenshot, with its gold and predicted boxes."""

import io
import math
from pathlib import Path

from PIL import Image

from mdcr_explore import files, limits
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, WHOLE_IMAGE, Box, merge
from mdcr_explore.errors import FileError
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.subject import Subject
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import DEFAULT_POSE
from mdcr_explore.scene.drawing import scene_shapes, view_picture
from mdcr_explore.scene.shapes import Pen, Photo, Picture, Polygon, Shape, Text, corners

_PER_BLOCK_WEIGHT = 0.7


def subject_view(
    subject: Subject, *, per_block: bool = False, labels: bool = False, weight: float = 1
) -> Picture:
    """`weight` thickens the boxes' lines for a view that will be printed small."""
    shapes: list[Shape]
    if subject.screenshot:
        shapes = [Photo(WHOLE_IMAGE, _read_screenshot(subject.screenshot))]
    else:
        pose = subject.dialogue.pose_in(subject.frame) or DEFAULT_POSE
        shapes = scene_shapes(
            pose, subject.dialogue.blocks_in(subject.frame), labels=labels, marked=marked_labels(subject)
        )
    if subject.shows_boxes:
        shapes += _boxes(subject, per_block, weight * _PER_BLOCK_WEIGHT if per_block else weight)
    labels_on_top = sorted(shapes, key=lambda shape: isinstance(shape, Text))
    return view_picture(labels_on_top)


def shows_gold_boxes(subject: Subject) -> bool:
    return subject.shows_boxes and subject.mention is not None and subject.mention.is_target


def marked_labels(subject: Subject) -> set[str]:
    """The gold blocks that are edged in gold, in a drawing that their boxes do not fit."""
    if subject.mention is None or subject.screenshot or shows_gold_boxes(subject):
        return set()
    return {block.label for block in subject.dialogue.blocks_in(subject.frame)} & set(
        subject.mention.gold_labels
    )


def _boxes(subject: Subject, per_block: bool, weight: float) -> list[Shape]:
    layers = [(subject.mention.gold_boxes if subject.mention else [], style.gold_pen(weight))]
    layers += [(p.boxes, style.predicted_pen(index, weight)) for index, p in enumerate(subject.predictions)]
    halos: list[Shape] = []
    lines: list[Shape] = []
    for boxes, pen in layers:
        halo = Pen(palette.HALO, pen.width + 4.5 * weight)
        real = [box for box in boxes if not any(map(math.isnan, box))]
        for box in real if per_block or not real else [merge(real)]:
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
