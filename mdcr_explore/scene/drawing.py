"""The Builder's view as models are sent it, as a display list in pixels of the corpus's images and as an image.

Results depend on these images, so they must not change. People are shown an `illustration`.
"""

from collections.abc import Iterable
from functools import cache

from PIL import Image, ImageColor

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import DEFAULT_POSE, FLOOR_FROM, FLOOR_TO, Camera, Face, Point, clip_to_image
from mdcr_explore.scene.labels import block_labels
from mdcr_explore.scene.raster import to_image
from mdcr_explore.scene.shapes import Pen, Picture, Polygon, Polyline, Shape

_GRID_PEN = Pen(palette.FLOOR_LINE, 1.3)
_EDGE_WIDTH = 1.6
_EDGE_SHADE = 0.36
_BLEED = 1.04


def draw_frame(
    dialogue: Dialogue, frame: int, *, labels: bool = False, width: int = IMAGE_WIDTH
) -> Image.Image:
    """What the Builder saw in a frame; without a game log, the blocks from the default camera."""
    shapes = scene_shapes(dialogue.pose_in(frame) or DEFAULT_POSE, dialogue.blocks_in(frame), labels=labels)
    return to_image(view_picture(shapes), width)


def view_picture(shapes: list[Shape]) -> Picture:
    return Picture(IMAGE_WIDTH, IMAGE_HEIGHT, palette.SKY, shapes)


def scene_shapes(pose: Pose, blocks: Iterable[Block], *, labels: bool = False) -> list[Shape]:
    """The floor and cubes."""
    camera = Camera(pose)
    cubes = [(block, faces_in_view(camera, block)) for block in camera.far_to_near(blocks)]
    shapes = floor_shapes(camera, _GRID_PEN)
    for block, faces in cubes:
        colour = palette.BLOCK_COLOURS[block.colour]
        edge = Pen(edge_colour(colour), _EDGE_WIDTH)
        shapes += [
            Polygon(f.outline, shaded(colour, palette.FACE_SHADES[f.axis][f.side]), edge) for f in faces
        ]
    return [*shapes, *block_labels(cubes)] if labels else shapes


def edge_colour(colour: str) -> str:
    return shaded(colour, _EDGE_SHADE)


@cache
def shaded(colour: str, brightness: float) -> str:
    return "#" + "".join(f"{round(channel * brightness):02x}" for channel in ImageColor.getrgb(colour))


def floor_shapes(camera: Camera, grid_pen: Pen) -> list[Shape]:
    """The floor, and then the lines of its grid."""
    low, high = FLOOR_FROM, FLOOR_TO
    outline = clipped(camera.project([(low, 0, low), (high, 0, low), (high, 0, high), (low, 0, high)]))
    if len(outline) < 3:
        return []
    shapes: list[Shape] = [Polygon(outline, palette.FLOOR)]
    for at in range(low, high + 1):
        for ends in ([(at, 0, low), (at, 0, high)], [(low, 0, at), (high, 0, at)]):
            if line := clipped_line(camera.project(ends)):
                shapes.append(Polyline(line, grid_pen))
    return shapes


def faces_in_view(camera: Camera, block: Block) -> list[Face]:
    faces = [face._replace(outline=clipped(face.outline)) for face in camera.faces(block.cell)]
    return [face for face in faces if len(face.outline) > 2]


def clipped(outline: list[Point]) -> list[Point]:
    """Cut a little outside the image, so that the cut's own edge is never seen."""
    return _zoomed(clip_to_image(_zoomed(outline, 1 / _BLEED)), _BLEED)


def clipped_line(ends: list[Point]) -> list[Point]:
    ordered = sorted(clipped(ends), key=lambda point: (round(point[0], 3), point[1]))
    return ordered[:1] + ordered[-1:]


def _zoomed(outline: list[Point], factor: float) -> list[Point]:
    middle_x, middle_y = IMAGE_WIDTH / 2, IMAGE_HEIGHT / 2
    return [(middle_x + (x - middle_x) * factor, middle_y + (y - middle_y) * factor) for x, y in outline]
