"""Draws the scene for people, in the look of `viewer/static/scene/painter.js`. Models are sent `drawing` instead."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw

from mdcr_explore.corpus.blocks import Block, Cell, Pose
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, WHOLE_IMAGE, Box
from mdcr_explore.scene import palette
from mdcr_explore.scene.builder import builder_shapes, layer_of
from mdcr_explore.scene.camera import FLOOR_FROM, FLOOR_TO, Camera, Face, Point, clip_to, polygon_area
from mdcr_explore.scene.drawing import clipped, faces_in_view, floor_shapes
from mdcr_explore.scene.face_marks import cross, ghost, warning
from mdcr_explore.scene.labels import block_labels
from mdcr_explore.scene.polygons import box_round, hull_of
from mdcr_explore.scene.shapes import Pen, Photo, Polygon, Shape

HAIRLINE = 1.5
"""The width of the thinnest line, in pixels of the corpus's images, for a picture as wide as a page."""

_SHADOW_SPREADS = (0.13, 0.03)
_FADE = 0.42


@dataclass(frozen=True)
class Scene:
    camera: Camera
    blocks: Sequence[Block]
    screenshot: Image.Image | None = None
    """Shown in place of the floor, the cubes and their labels."""
    labels: bool = False
    builder: Pose | None = None
    lit: Collection[str] = ()
    """If any of the blocks with these labels is in view, all others fade."""
    added: Sequence[Block] = ()
    """The blocks to draw as ghosts."""
    removed: Collection[str] = ()
    """The labels of the blocks to cross out."""
    off_target: Collection[str] = ()


def illustrate(scene: Scene, pixel: float = HAIRLINE) -> list[Shape]:
    camera = scene.camera
    # A ghost would tint the block that stands in its place, so it is left out unless that block is crossed out.
    taken = {block.cell for block in scene.blocks if block.label not in scene.removed}
    added = [block for block in scene.added if block.cell not in taken]
    solid_cells, ghost_cells = ({block.cell for block in blocks} for blocks in (scene.blocks, added))
    ghosts = set(map(id, added))
    ordered = camera.far_to_near([*scene.blocks, *added])
    cubes = [(block, faces) for block in ordered if (faces := faces_in_view(camera, block))]
    solids = [(block, faces) for block, faces in cubes if id(block) not in ghosts]
    fades = any(block.label in scene.lit for block, _ in solids)

    layers: list[list[Shape]] = [[], [], []]
    marked: list[Box] = []
    for block, all_faces in cubes:
        shapes = layers[layer_of(block.cell, camera, scene.builder) if scene.builder else 0]
        is_ghost = id(block) in ghosts
        faces = _exposed(block.cell, all_faces, ghost_cells if is_ghost else solid_cells)
        points = [point for face in all_faces for point in face.outline]
        if not is_ghost and not scene.screenshot:
            shapes += _solid(
                block.colour, faces, pixel, _FADE if fades and block.label not in scene.lit else 0
            )
        elif not is_ghost and scene.screenshot and any(map(box_round(points).overlap, marked)):
            shapes += _cut_out(scene.screenshot, hull_of(points))
        if marks := _ghost(block.colour, faces, pixel) if is_ghost else _marks(scene, block, faces, pixel):
            shapes += marks
            marked.append(box_round(points))
    ground = (
        [Photo(WHOLE_IMAGE, scene.screenshot)] if scene.screenshot else _floor(camera, scene.blocks, pixel)
    )
    plumb, body, name = builder_shapes(camera, scene.builder, pixel) if scene.builder else ([], [], [])
    behind, below, in_front = layers
    shapes = [*ground, *behind, *plumb, *below, *body, *in_front, *name]
    return [*shapes, *block_labels(solids)] if scene.labels and not scene.screenshot else shapes


def _floor(camera: Camera, blocks: Sequence[Block], pixel: float) -> list[Shape]:
    """Draws the floor. Shadows are opaque and lie under the grid, so that they are no darker where they overlap."""
    floor = floor_shapes(camera, Pen(palette.FLOOR_LINE, pixel))
    shadows = [
        Polygon(outline, colour)
        for spread, colour in zip(_SHADOW_SPREADS, palette.SHADOWS, strict=True)
        for block in blocks
        if len(outline := clipped(camera.project([(x, 0, z) for x, z in _shadow(block.cell, spread)]))) > 2
    ]
    return [*floor[:1], *shadows, *floor[1:]]


@cache
def _shadow(cell: Cell, spread: float) -> list[Point]:
    """Returns the outline of a cube's shadow, as points (x, z) on the floor."""
    (x, y, z), (along_x, along_z), sides = cell, palette.SHADOW_SLANT, (-spread, 1 + spread)
    shadow = hull_of(
        (x + dx + along_x * height, z + dz + along_z * height)
        for height in (y, y + 1)
        for dx in sides
        for dz in sides
    )
    return clip_to(shadow, Box(FLOOR_FROM, FLOOR_FROM, FLOOR_TO, FLOOR_TO))


def _exposed(cell: Cell, faces: list[Face], taken: Collection[Cell]) -> list[Face]:
    def neighbour(face: Face) -> tuple[int, ...]:
        return tuple(at + (2 * face.side - 1) * (axis == face.axis) for axis, at in enumerate(cell))

    return [face for face in faces if neighbour(face) not in taken]


def _solid(colour: str, faces: list[Face], pixel: float, fade: float) -> list[Shape]:
    edge = Pen(palette.mixed(palette.SOFT_EDGES[colour], palette.FLOOR, fade), pixel)
    fills = palette.SOFT_FACES[colour]
    return [
        Polygon(f.outline, palette.mixed(fills[f.axis][f.side], palette.FLOOR, fade), edge) for f in faces
    ]


def _ghost(colour: str, faces: list[Face], pixel: float) -> list[Shape]:
    fills, edge = palette.SOFT_FACES[colour], palette.SOFT_EDGES[colour]
    return [shape for f in faces for shape in ghost(f.outline, fills[f.axis][f.side], edge, pixel)]


def _marks(scene: Scene, block: Block, faces: list[Face], pixel: float) -> list[Shape]:
    if block.label in scene.removed:
        return [shape for face in faces for shape in cross(face.outline, pixel)]
    if block.label in scene.off_target and faces:
        return warning(max((face.outline for face in faces), key=polygon_area), pixel)
    return []


def _cut_out(screenshot: Image.Image, hull: list[Point]) -> list[Shape]:
    """Cuts a block out of the screenshot, to paint over the ghosts and marks that lie behind the block."""
    left, top, right, bottom = map(round, box_round(hull).clipped()) if hull else (0, 0, 0, 0)
    if left >= right or top >= bottom:
        return []
    part = screenshot.resize((IMAGE_WIDTH, IMAGE_HEIGHT)).crop((left, top, right, bottom))
    mask = Image.new("L", part.size)
    ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in hull], 255)
    part.putalpha(mask)
    return [Photo(Box(left, top, right, bottom), part)]
