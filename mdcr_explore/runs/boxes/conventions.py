"""The ways in which models and files write a box, and how each becomes pixels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, Box, tblr_to_box
from mdcr_explore.errors import MdcrError

LABELS = "labels"
CONVENTIONS = {
    "xyxy": "left, top, right, bottom, in pixels",
    "xywh": "left, top, width, height, in pixels (COCO)",
    "tblr": "top, bottom, left, right, in pixels (the corpus)",
    "xyxy-unit": "left, top, right, bottom, from 0 to 1",
    "cxcywh-unit": "centre x, centre y, width, height, from 0 to 1 (raw MDETR)",
    "qwen2-vl": "(x1,y1),(x2,y2), from 0 to 1000",
    "qwen2.5-vl": "bbox_2d: [x1, y1, x2, y2], in pixels of the resized image",
    "qwen3-vl": "bbox_2d: [x1, y1, x2, y2], from 0 to 1000",
    "gemini": "box_2d: [y1, x1, y2, x2], from 0 to 1000",
    "paligemma": "four <loc0123> tokens: y1 x1 y2 x2, from 0 to 1023",
    "florence-2": "four <loc_123> tokens: x1 y1 x2 y2, from 0 to 999",
    LABELS: "text that names blocks by their labels, such as a0, a3",
}
BOX_CONVENTIONS = tuple(name for name in CONVENTIONS if name != LABELS)

MIN_PIXELS = 3136
MAX_PIXELS = 12_845_056
_PATCH = 28


@dataclass(frozen=True, slots=True)
class PixelBudget:
    """The bounds within which Qwen2.5-VL's processor resizes an image."""

    least: int = MIN_PIXELS
    most: int = MAX_PIXELS

    def __post_init__(self) -> None:
        if not 0 < self.least <= self.most:
            raise MdcrError(
                f"--min-pixels ({self.least}) must be above 0 and at most --max-pixels ({self.most})."
            )

    @property
    def resized(self) -> tuple[int, int]:
        sides = IMAGE_WIDTH / _PATCH, IMAGE_HEIGHT / _PATCH
        across, down = (round(side) for side in sides)
        pixels, original = across * down * _PATCH**2, IMAGE_WIDTH * IMAGE_HEIGHT
        if pixels > self.most:
            across, down = (max(1, math.floor(side * math.sqrt(self.most / original))) for side in sides)
        elif pixels < self.least:
            across, down = (math.ceil(side * math.sqrt(self.least / original)) for side in sides)
        return across * _PATCH, down * _PATCH


def convention_named(name: str) -> str:
    wanted = name.strip().lower().replace("_", "-")
    if wanted not in CONVENTIONS:
        raise MdcrError(f"There is no box convention '{name}'. Choose one of: {', '.join(CONVENTIONS)}.")
    return wanted


def to_pixels(numbers: Sequence[float], convention: str, budget: PixelBudget) -> Box:
    """Four numbers as a box that is neither clipped nor put in order."""
    a, b, c, d = numbers
    match convention:
        case "xyxy":
            return Box(a, b, c, d)
        case "xywh":
            return Box(a, b, a + c, b + d)
        case "tblr":
            return tblr_to_box(a, b, c, d)
        case "xyxy-unit":
            return _scaled(Box(a, b, c, d), 1, 1)
        case "cxcywh-unit":
            return _scaled(Box(a - c / 2, b - d / 2, a + c / 2, b + d / 2), 1, 1)
        case "qwen2-vl" | "qwen3-vl":
            return _scaled(Box(a, b, c, d), 1000, 1000)
        case "qwen2.5-vl":
            return _scaled(Box(a, b, c, d), *budget.resized)
        case "gemini":
            return _scaled(Box(b, a, d, c), 1000, 1000)
        case "paligemma":
            return _scaled(Box(b, a, d, c), 1024, 1024)
        case "florence-2":
            return _scaled(Box(a + 0.5, b + 0.5, c + 0.5, d + 0.5), 1000, 1000)
    raise ValueError(f"{convention} is no convention for boxes")


def _scaled(box: Box, width: int, height: int) -> Box:
    return Box(
        box.x1 * IMAGE_WIDTH / width,
        box.y1 * IMAGE_HEIGHT / height,
        box.x2 * IMAGE_WIDTH / width,
        box.y2 * IMAGE_HEIGHT / height,
    )
