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
    "xyxy-unit": "left, top, right, bottom, from 0 to 1 (Moondream, Kimi-VL, LLaVA)",
    "cxcywh-unit": "centre x, centre y, width, height, from 0 to 1 (raw MDETR)",
    "qwen2-vl": "(x1,y1),(x2,y2), from 0 to 1000",
    "qwen2.5-vl": "left, top, right, bottom, in pixels of the resized image",
    "qwen3-vl": "left, top, right, bottom, from 0 to 1000 (also InternVL, GLM, DeepSeek-VL2)",
    "gemini": "top, left, bottom, right, from 0 to 1000",
    "paligemma": "four <loc0123> tokens: y1 x1 y2 x2, from 0 to 1023",
    "florence-2": "four <loc_123> tokens: x1 y1 x2 y2, from 0 to 999",
    LABELS: "text that names blocks by their labels, such as a0, a3",
}
BOX_CONVENTIONS = tuple(name for name in CONVENTIONS if name != LABELS)
_OTHER_ORDERS = {
    "xywh": "xywh",
    "tblr": "yyxx",
    "cxcywh-unit": "cxcywh",
    "gemini": "yxyx",
    "paligemma": "yxyx",
}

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


def scale_of(convention: str, budget: PixelBudget) -> tuple[int, int]:
    """Returns the numbers that stand for the image's right and bottom edges."""
    match convention:
        case "xyxy" | "xywh" | "tblr":
            return IMAGE_WIDTH, IMAGE_HEIGHT
        case "xyxy-unit" | "cxcywh-unit":
            return 1, 1
        case "qwen2-vl" | "qwen3-vl" | "gemini" | "florence-2":
            return 1000, 1000
        case "qwen2.5-vl":
            return budget.resized
        case "paligemma":
            return 1024, 1024
    raise ValueError(f"{convention} is no convention for boxes")


def order_of(convention: str) -> str:
    """Spells the order of a convention's four numbers, such as `xyxy` or `cxcywh`."""
    return _OTHER_ORDERS.get(convention, "xyxy")


def corners_of(numbers: Sequence[float], convention: str) -> Box:
    """Reorders four numbers as left, top, right and bottom, still on the convention's scale."""
    a, b, c, d = numbers
    match convention:
        case "xywh":
            return Box(a, b, a + c, b + d)
        case "tblr":
            return tblr_to_box(a, b, c, d)
        case "cxcywh-unit":
            return Box(a - c / 2, b - d / 2, a + c / 2, b + d / 2)
        case "gemini" | "paligemma":
            return Box(b, a, d, c)
        case "florence-2":
            return Box(a + 0.5, b + 0.5, c + 0.5, d + 0.5)
    return Box(a, b, c, d)


def in_pixels(box: Box, convention: str, budget: PixelBudget) -> Box:
    """Scales a box to the image's pixels. It does not clip the box or swap reversed corners."""
    width, height = scale_of(convention, budget)
    if (width, height) == (IMAGE_WIDTH, IMAGE_HEIGHT):
        return box
    return Box(
        box.x1 * IMAGE_WIDTH / width,
        box.y1 * IMAGE_HEIGHT / height,
        box.x2 * IMAGE_WIDTH / width,
        box.y2 * IMAGE_HEIGHT / height,
    )
