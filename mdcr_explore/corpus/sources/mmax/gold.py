"""Parses the gold blocks of a mention, in each of the forms that MDC-R has had.

    February 2025  object="[('a0', (top, bottom, left, right), (x, y, z), 'red', '<id>_10.png')]"
    later          object="a0,a3", with that list as JSON in objectFull
    reduced        object="[['a0'], ['a3']]", object="[[(top, bottom, left, right)]]" or object="a0,a3"

`[]` means that the referent is out of sight, and other text (`nb:builder`) that it is no block.
Text that seems to name blocks and is in none of these forms (`a0 (not sure)`) is an error.
"""

import ast
import math
import re
from collections.abc import Sequence
from typing import TypeGuard

from mdcr_explore import limits
from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.corpus.box import Box, tblr_to_box
from mdcr_explore.corpus.mention import GoldBlock
from mdcr_explore.corpus.sources.mmax.files import frame_of_image
from mdcr_explore.files import nested_too_deeply

LABEL = r"(?:[a-z]\d|\d[a-z])"
_LABEL_LIST = re.compile(rf"{LABEL}(?:\s*[,;\s]\s*{LABEL})*[,;]?")
_LIKE_A_BLOCK = re.compile(r"\b(?:(?:[a-z]\d+)+|\d[a-z])\b|\d(?:\s*,\s*\d+){3}", re.IGNORECASE)
_NO_BLOCK = "nb:"


def listed_labels(text: str) -> list[str]:
    """Splits a list of labels like `a0,a3`. Returns an empty list for any other text."""
    text = text.strip().lower()
    return list(dict.fromkeys(re.findall(LABEL, text))) if _LABEL_LIST.fullmatch(text) else []


def parse_gold(attributes: dict[str, str]) -> tuple[list[GoldBlock], int | None]:
    """Returns the gold blocks, and their frame if they name one. Raises `ValueError`."""
    return _parse_slot(gold_slot(attributes))


def gold_slot(attributes: dict[str, str]) -> str:
    return attributes.get("objectFull", "").strip() or attributes.get("object", "").strip()


def entries_in(slot: str) -> list[object]:
    """Parses the slot's list without interpreting its entries. Any other text has none. Raises `ValueError`."""
    return _parse_list(slot) if slot.startswith("[") else []


def labels_in(slot: str) -> list[str]:
    """Lists the labels in an `object` attribute of any form. Raises `ValueError`."""
    return [block.label for block in _parse_slot(slot)[0] if block.label]


def _parse_slot(text: str) -> tuple[list[GoldBlock], int | None]:
    text = text.strip()
    if not text.startswith("["):
        labels = listed_labels(text)
        if not labels and _seems_to_name_blocks(text):
            raise ValueError(f"expected block labels such as a0,a3, found '{text[:60]}'")
        return [GoldBlock(label) for label in labels], None
    parsed = [_parse_block(entry) for entry in _parse_list(text)]
    frames = {frame for _, frame in parsed if frame is not None}
    if len(frames) > 1:
        raise ValueError(f"its blocks name several frames: {sorted(frames)}")
    return [block for block, _ in parsed], frames.pop() if frames else None


def _seems_to_name_blocks(text: str) -> bool:
    return not text.lower().startswith(_NO_BLOCK) and bool(_LIKE_A_BLOCK.search(text))


def _is_garbled_label(text: str) -> bool:
    return not text.isalnum() and _seems_to_name_blocks(text)


def _parse_list(text: str) -> list[object]:
    if len(text) > limits.OUTPUT_CHARACTERS or nested_too_deeply(text):
        raise ValueError("the list is too long or too deeply nested")
    try:
        entries = ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError) as error:
        raise ValueError(f"expected a list of blocks, found {text[:60]}") from error
    if not isinstance(entries, list) or len(entries) > limits.BOXES_PER_TARGET:
        raise ValueError(f"expected a list of at most {limits.BOXES_PER_TARGET} blocks")
    return entries


def _parse_block(entry: object) -> tuple[GoldBlock, int | None]:
    block, frame = GoldBlock(), None
    parts = entry if isinstance(entry, list | tuple) and not _are_numbers(entry) else [entry]
    for part in parts:
        match part:
            case str() if part.lower().endswith(".png"):
                frame = frame_of_image(part)
            case str() if part.lower() in COLOURS:
                block.colour = part.lower()
            case str() if block.label is None and not _is_garbled_label(part):
                block.label = part.lower()
            case [_, _, _, _] if box := _box_of(part):
                block.box = box
            case [int(x), int(y), int(z)] if _are_numbers(part):
                block.cell = (x, y, z)
            case _:
                raise ValueError(f"expected a label, box, cell, colour or image, found {part!r:.60}")
    if block.label is None and block.box is None:
        raise ValueError(f"a block has neither a label nor a box: {entry!r:.60}")
    return block, frame


def _box_of(edges: object) -> Box | None:
    box = tblr_to_box(*edges) if _are_numbers(edges) else None
    return box if box and box.x1 <= box.x2 and box.y1 <= box.y2 else None


def _are_numbers(values: object) -> TypeGuard[Sequence[float]]:
    return isinstance(values, list | tuple) and all(
        isinstance(value, int | float) and abs(value) < 1e6 and math.isfinite(value) for value in values
    )
