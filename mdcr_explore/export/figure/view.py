"""Draws a case's scene or screenshot, with its marks."""

from typing import NamedTuple

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, WHOLE_IMAGE, Box, merge
from mdcr_explore.export.figure.contrast import contrast_of
from mdcr_explore.export.figure.crop import cropped, region_round
from mdcr_explore.export.figure.display import ExtraOutline
from mdcr_explore.export.figure.marks import Mark, lit_labels, marks_of, off_target_labels, shown_response
from mdcr_explore.export.figure.subject import Subject
from mdcr_explore.export.screenshot import read_screenshot
from mdcr_explore.scene.drawing import view_picture
from mdcr_explore.scene.illustration import HAIRLINE, Scene, illustrate
from mdcr_explore.scene.shapes import Picture, Polygon, Polyline, Shape, Text, corners
from mdcr_explore.scene.silhouette import silhouette

_PEN_UNIT = 1.67
"""One unit of a pen's width, in pixels of the corpus's images. The viewer uses the same at a figure's width."""
_MANY_BOXES_WEIGHT = 0.7
_HIDDEN_WEIGHT = 0.5


class _Drawn(NamedTuple):
    backing: list[Shape]
    lines: list[Shape]


def subject_view(
    subject: Subject, *, per_block: bool = False, labels: bool = False, weight: float = 1, crop: bool = False
) -> Picture:
    """`weight` thickens the lines for a view that will be printed small. `crop` zooms in on the boxes."""
    scene, marks = _scene(subject, labels), marks_of(subject)
    region = region_round([box for mark in marks for box in mark.boxes]) if crop else WHOLE_IMAGE
    weight *= (region.x2 - region.x1) / IMAGE_WIDTH
    drawn = [
        _boxes(mark, per_block, _PEN_UNIT * weight)
        if mark.boxes
        else _outline(mark, scene, _PEN_UNIT * weight)
        for mark in marks
        if mark.boxes or mark.labels
    ]
    shapes = illustrate(scene, HAIRLINE * weight)
    shapes += [shape for each in drawn for shape in each.backing]
    shapes += [shape for each in drawn for shape in each.lines]
    labels_on_top = sorted(shapes, key=lambda shape: isinstance(shape, Text) and shape.is_label)
    return cropped(view_picture(labels_on_top), region)


def _scene(subject: Subject, labels: bool) -> Scene:
    if correction := subject.display.correction:
        return _correction_scene(subject, correction, labels)
    response, contrast = shown_response(subject), contrast_of(subject)
    return Scene(
        subject.camera,
        subject.dialogue.blocks_in(subject.frame),
        screenshot=read_screenshot(subject.screenshot) if subject.screenshot else None,
        labels=labels,
        builder=subject.eye if subject.display.camera else None,
        lit=lit_labels(subject),
        added=contrast.absent if contrast else response.added,
        removed={block.label for block in response.removed},
        off_target=off_target_labels(subject),
    )


def _correction_scene(subject: Subject, correction: ExtraOutline, labels: bool) -> Scene:
    """The blocks that this side lacks are ghosts, and those that are about to go are crossed out."""
    standing = subject.dialogue.blocks_in(subject.frame)
    marked = [block for block in subject.dialogue.blocks if block.label in correction.labels]
    return Scene(
        subject.camera,
        standing,
        labels=labels,
        lit=set(correction.labels),
        added=[block for block in marked if block not in standing],
        removed={block.label for block in marked if block in standing and correction.kind == "before"},
    )


def _boxes(mark: Mark, per_block: bool, weight: float) -> _Drawn:
    boxes = mark.boxes if per_block else [merge(mark.boxes)]
    weight *= _MANY_BOXES_WEIGHT if len(boxes) > 2 else 1
    outlines = [corners(_kept_inside(box, mark.pen.width * weight / 2)) for box in boxes]
    return _Drawn(
        [Polygon(outline, None, pen) for pen in mark.pen.backing(weight) for outline in outlines],
        # All casings go first, so that none wipes out another box's line.
        [Polygon(outline, None, pen) for pen in mark.pen.pens(weight) for outline in outlines],
    )


def _outline(mark: Mark, scene: Scene, weight: float) -> _Drawn:
    ghosts = [block for block in scene.added if block.label in mark.labels]
    seen, hidden = silhouette(scene.camera, [*scene.blocks, *ghosts], mark.labels)
    dotted = mark.pen.for_hidden_blocks().pens(weight * _HIDDEN_WEIGHT)
    parts = (hidden, dotted), (seen, mark.pen.pens(weight))
    return _Drawn(
        [Polyline(line, pen) for pen in mark.pen.backing(weight) for line in seen],
        [Polyline(line, pen) for lines, pens in parts for pen in pens for line in lines],
    )


def _kept_inside(box: Box, margin: float) -> Box:
    x1, x2 = (min(max(x, margin), IMAGE_WIDTH - margin) for x in (box.x1, box.x2))
    y1, y2 = (min(max(y, margin), IMAGE_HEIGHT - margin) for y in (box.y1, box.y2))
    return Box(x1, y1, x2, y2)
