"""What a model or a file says about one target, as raw numbers that no box convention has been applied to yet."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from mdcr_explore.runs.boxes.conventions import BOX_CONVENTIONS, LABELS

_LEFT_TOP_RIGHT_BOTTOM = ("xyxy", "xyxy-unit", "qwen2-vl", "qwen2.5-vl", "qwen3-vl")
_SCALES = ("xyxy", "xyxy-unit", "qwen2.5-vl", "qwen3-vl")


class Form(NamedTuple):
    """Describes one way of writing boxes, and which conventions go with it."""

    wording: str
    suggests: tuple[str, ...]
    """The conventions that are known to be written this way. If there is only one, it is chosen automatically."""
    allows: tuple[str, ...]
    """The conventions that a user may choose for this form."""
    is_ordered: bool = False
    """Whether the numbers are known to be left, top, right and bottom, so that the convention gives only the scale."""


class Syntax(Enum):
    NUMBERS = Form("lists of four numbers", BOX_CONVENTIONS, BOX_CONVENTIONS)
    TUPLES = Form("four numbers in parentheses", BOX_CONVENTIONS, BOX_CONVENTIONS)
    CORNER_COLUMNS = Form("corner columns", ("xyxy",), BOX_CONVENTIONS)
    SIZE_COLUMNS = Form("position and size columns", ("xywh",), BOX_CONVENTIONS)
    EDGE_AND_SIZE_COLUMNS = Form("edge and size columns", ("xywh",), BOX_CONVENTIONS, is_ordered=True)
    NAMED_CORNERS = Form("named coordinates", _SCALES, BOX_CONVENTIONS, is_ordered=True)
    NAMED_SIZES = Form("a named position and size", ("xywh", "cxcywh-unit", *_SCALES[1:]), BOX_CONVENTIONS)
    COCO = Form("COCO results", ("xywh",), BOX_CONVENTIONS)
    CORNER_PAIRS = Form("Qwen2-VL's syntax", ("qwen2-vl",), _LEFT_TOP_RIGHT_BOTTOM)
    BBOX_2D = Form("bbox_2d", ("qwen2.5-vl", "qwen3-vl"), _LEFT_TOP_RIGHT_BOTTOM)
    BOX_2D = Form("Gemini's box_2d", ("gemini",), ("gemini",))
    PALIGEMMA = Form("PaliGemma's tokens", ("paligemma",), ("paligemma",))
    FLORENCE = Form("Florence-2's tokens", ("florence-2",), ("florence-2",))
    LABEL_LIST = Form("block labels", (LABELS,), (LABELS,))


class Ending(Enum):
    """How a reply ends. `mark_unclosed_reasoning` compares this across a run to find replies that were cut."""

    PLAIN = auto()
    AFTER_CLOSING_TAG = auto()
    """The answer follows a closing tag such as `</think>` that has no opening tag."""
    PROSE = auto()
    BROKEN_PROSE = auto()
    """The reply stops in the middle of a sentence."""


@dataclass(slots=True)
class Content:
    """The boxes or labels that were read, or the fault that prevented it. With none of these, the answer is empty."""

    syntax: Syntax | None = None
    numbers: list[list[float]] = field(default_factory=list)
    scores: list[float] | None = None
    labels: list[str] = field(default_factory=list)
    fault: str = ""
    doubts: list[str] = field(default_factory=list, repr=False)
    is_cut_short: bool = False
    ending: Ending | None = field(default=None, repr=False)
    """None unless the content was read from a model's reply."""
    stated_order: str = field(default="", repr=False)
    """The order that the reply itself gives its numbers, such as `yxyx`, if it gives one."""


@dataclass(slots=True)
class Claim:
    dialogue_id: str
    mention_id: str
    content: Content
    output: str
    place: str = ""
    """Where the claim is in its file, such as `line 3`."""
