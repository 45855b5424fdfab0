"""Detects a run's box convention from its syntax, and converts claims into answers in pixels."""

import math
from collections.abc import Sequence

from mdcr_explore import limits
from mdcr_explore.corpus.box import Box
from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.boxes.claims import Claim, Content, Syntax
from mdcr_explore.runs.boxes.conventions import CONVENTIONS, LABELS, PixelBudget, corners_of, in_pixels
from mdcr_explore.runs.boxes.reading import sense
from mdcr_explore.runs.quoting import storable

NO_CONVENTION = "none"
_ROUNDING_PIXELS = 0.01


def check_threshold(threshold: float) -> None:
    if not 0 <= threshold <= 1:
        raise MdcrError(f"The confidence threshold must be from 0 to 1, not {threshold}.")


def detect_convention(source: str, claims: Sequence[Claim]) -> str:
    """Returns the only convention that fits the claims' syntax, or raises `ConventionNeededError`.

    It never looks at gold, so a convention is never chosen because it scores better.
    """
    contents = [sense.without_null_boxes(claim.content) for claim in claims]
    syntaxes = {content.syntax for content in contents if content.syntax and _says_something(content)}
    if not syntaxes:
        return LABELS if any(content.labels for content in contents) else NO_CONVENTION
    if Syntax.CORNER_PAIRS in syntaxes:
        syntaxes.discard(Syntax.TUPLES)
    suggested = {name for syntax in syntaxes for name in syntax.value.suggests}
    if suggested & {"xyxy", "xywh", "qwen2-vl"} and _all_within_unit(contents):
        suggested |= {"cxcywh-unit"} if suggested == {"xywh"} else {"xyxy-unit"}
    if suggested == {"qwen2-vl"} and _fit_only_pixels(contents):
        raise ConventionNeededError(source, ["xyxy", "qwen2-vl", "qwen2.5-vl"], "a number is over 1000")
    if len(suggested) > 1:
        raise ConventionNeededError(source, [name for name in CONVENTIONS if name in suggested])
    return suggested.pop()


def answer_to(claim: Claim, convention: str, budget: PixelBudget) -> Answer:
    content = sense.without_null_boxes(claim.content)
    answer = Answer(claim.dialogue_id, claim.mention_id, "empty", output=storable(claim.output))
    answer.is_cut_short = content.is_cut_short
    fault = content.fault or _fault_in(content, convention)
    boxes = (
        [] if fault else [_box(numbers, content.syntax, convention, budget) for numbers in content.numbers]
    )
    if fault := fault or sense.fault_of(boxes, convention):
        answer.status, answer.reason = "unparsable", storable(fault)
    elif content.labels:
        answer.status, answer.labels = "answered", content.labels
        answer.doubts = list(content.doubts)
    elif boxes:
        answer.status, answer.scores = "answered", content.scores
        answer.boxes = [Box(*map(float, box.clipped())) for box in boxes]
        answer.doubts = content.doubts + sense.doubts_about(content, boxes, convention, budget)
        answer.clipped = any(
            abs(before - after) > _ROUNDING_PIXELS
            for box, clipped in zip(boxes, answer.boxes, strict=True)
            for before, after in zip(box, clipped, strict=True)
        )
    return answer


def _box(numbers: list[float], syntax: Syntax | None, convention: str, budget: PixelBudget) -> Box:
    order = convention
    if syntax and syntax.value.is_ordered:
        order = "xyxy"
    elif syntax is Syntax.NAMED_SIZES and convention != "cxcywh-unit":
        order = "xywh"
    return in_pixels(corners_of(numbers, order), convention, budget)


def _says_something(content: Content) -> bool:
    return bool(content.numbers or content.labels)


def _all_within_unit(contents: list[Content]) -> bool:
    """Whether all numbers are roughly from 0 to 1. The margin allows for boxes that overshoot the image."""
    values = [n for content in contents for numbers in content.numbers for n in numbers if math.isfinite(n)]
    return any(values) and all(-0.5 <= value <= 1.5 for value in values)


def _fit_only_pixels(contents: list[Content]) -> bool:
    """Whether the numbers exceed 1000 but fit the image. Qwen2.5-VL can write pixels in Qwen2-VL's syntax."""
    boxes = [numbers for content in contents for numbers in content.numbers if len(numbers) == 4]
    width, height = PixelBudget().resized
    return any(x2 > 1000 for _, _, x2, _ in boxes) and all(
        x2 <= width and y2 <= height for _, _, x2, y2 in boxes
    )


def _fault_in(content: Content, convention: str) -> str:
    if not _says_something(content):
        return ""
    if content.syntax and convention not in content.syntax.value.allows:
        return f"it holds {content.syntax.value.wording}, but the run's convention is {convention}"
    if max(len(content.numbers), len(content.labels)) > limits.BOXES_PER_TARGET:
        return f"it has more than {limits.BOXES_PER_TARGET} boxes"
    for numbers in content.numbers:
        if len(numbers) != 4:
            return f"a box needs four numbers, not {len(numbers)}"
    if content.scores is not None and content.numbers:
        if len(content.scores) != len(content.numbers):
            return f"its boxes ({len(content.numbers)}) and scores ({len(content.scores)}) differ in number"
        if not all(map(math.isfinite, content.scores)):
            return "a score is not a finite number"
    return ""
