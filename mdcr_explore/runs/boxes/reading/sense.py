"""Step 4: checks that what was read makes sense, in one reply, on the run's scale, and among the run's replies."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from mdcr_explore.corpus.box import WHOLE_IMAGE, Box
from mdcr_explore.runs.boxes.claims import Claim, Content, Ending, Syntax
from mdcr_explore.runs.boxes.conventions import PixelBudget, order_of, scale_of
from mdcr_explore.runs.boxes.reading.numbers import FLAGS, NUMBERS, WORD, numbers_in, prose_in

_END_OF_BOX = re.compile(r"\d\.?\s?[\])]")
_END_WITHOUT_BRACKET = re.compile(r"\d(?= ?(?:</|<\||\}))|\d>(?! ?<)|\by_?(?:2|max) ?[:=] ?\d++(?:\.\d++)?")
_WAVERING = re.compile(
    r"\b(?:no|not|wait|actually|instead|however|but|maybe|perhaps|rather|alternatively|or|so|thus|therefore"
    r"|correct(?:ed|ion)|(?:refin|revis|adjust|updat)ed|final|answer|example)\b",
    re.IGNORECASE,
)
_NEW_SENTENCE = re.compile(r"(?<!\d)[.!?]\s++[^a-z]|。")
_JOINED = re.compile(r"\band\b|[\n;]|\A\W*?,")
_LIST_ITEM = re.compile(r"\n[ \t]*+(?:[-*•]|\d++[.)])\s")
_BEFORE_NEXT_LIST = re.compile(rf"\[({NUMBERS})\]\s*+\]\s*+,?+\s*+\[\s*+\[", FLAGS)
_DENIAL = re.compile(
    r"(?:\bnot|n['’]t)(?: (?:be|located|the|one|block|at|in)\b){0,4} ?[\[(]{1,2}\s?\d", re.IGNORECASE
)
_MOST_WORDS_BETWEEN_BOXES = 8
_MOST_OVERSHOOT = 1.05


MAY_HOLD_DRAFTS = "The reply's prose has several boxes and no marked answer; all are scored, drafts included"
MAY_HOLD_SAMPLES = (
    "The answer has several lists of boxes, which may be samples; all of their boxes are scored"
)
DENIED = "The reply says 'not' just before a box, which is scored all the same"
WHOLE_IMAGE_AMONG_BOXES = (
    "One of the boxes in the reply's prose is the whole image, and is scored with the others"
)
NO_AREA = "A box has no area, so it can match nothing"
UNCLOSED_REASONING = (
    "it is cut short: its reasoning breaks off, without the closing tag that other replies have"
)
BEYOND_THE_SCALE = "and are clipped"


def counted_once(content: Content) -> Content:
    """Removes repeated boxes. Each keeps the highest confidence that it was given."""
    best: dict[tuple[float, ...], float] = {}
    for at, numbers in enumerate(content.numbers):
        score = content.scores[at] if content.scores else 0.0
        best[tuple(numbers)] = max(score, best.get(tuple(numbers), score))
    return replace(
        content, numbers=[list(box) for box in best], scores=content.scores and list(best.values())
    )


def doubts_about_text(content: Content, text: str) -> list[str]:
    """Lists the signs in a final answer that some of its boxes were not meant as the answer."""
    doubts = []
    if _may_hold_drafts(content, text):
        doubts.append(MAY_HOLD_DRAFTS)
    elif content.numbers and _DENIAL.search(text):
        doubts.append(DENIED)
    if may_hold_samples(content, text):
        doubts.append(MAY_HOLD_SAMPLES)
    return doubts


def _may_hold_drafts(content: Content, text: str) -> bool:
    """Whether the words between a reply's boxes look like reasoning, and not just like those that join a list."""
    if len(content.numbers) < 2:
        return False
    gaps = _END_OF_BOX.split(prose_in(_END_WITHOUT_BRACKET.sub(_with_bracket, text)))[1:-1]
    return not all(map(_continues_a_list, gaps))


def may_hold_samples(content: Content, text: str) -> bool:
    """Whether the boxes come in several lists, as in `[[box], [box]]`."""
    last_boxes = map(numbers_in, _BEFORE_NEXT_LIST.findall(text))
    return len(content.numbers) > 1 and any(len(box or []) == 4 for box in last_boxes)


def _with_bracket(end: re.Match[str]) -> str:
    return f"{end[0]}0]"


def _continues_a_list(gap: str) -> bool:
    if _WAVERING.search(gap):
        return False
    if _LIST_ITEM.search(gap):
        return True
    words = WORD.findall(gap)
    is_landmark = "is" in words and not _JOINED.search(gap)  # As in "the block on [...] is at [...]".
    return not (is_landmark or _NEW_SENTENCE.search(gap) or len(words) > _MOST_WORDS_BETWEEN_BOXES)


def is_null_box(numbers: Sequence[float]) -> bool:
    """Whether this is [0, 0, 0, 0], which models are often told to give for "not found", and detectors pad with."""
    return len(numbers) == 4 and not any(numbers)


def without_null_boxes(content: Content) -> Content:
    kept = [at for at, numbers in enumerate(content.numbers) if not is_null_box(numbers)]
    if len(kept) == len(content.numbers):
        return content
    scores = content.scores
    if scores and len(scores) == len(content.numbers):
        scores = [scores[at] for at in kept]
    return replace(content, numbers=[content.numbers[at] for at in kept], scores=scores)


def fault_of(boxes: Sequence[Box], convention: str) -> str:
    for box in boxes:
        if not all(map(math.isfinite, box)):
            return "a coordinate is not a finite number"
        if box.x2 < box.x1 or box.y2 < box.y1:
            return f"a box has its corners reversed when read as {convention}"
    return ""


def doubts_about(content: Content, boxes: Sequence[Box], convention: str, budget: PixelBudget) -> list[str]:
    """Lists doubts about area, scale and order. `boxes` are the content's numbers in pixels, before clipping."""
    of_scale = _scale_doubt(content, boxes, convention, budget)
    is_prose = content.ending in (Ending.PROSE, Ending.BROKEN_PROSE)
    doubts = [
        WHOLE_IMAGE_AMONG_BOXES * (is_prose and len(boxes) > 1 and WHOLE_IMAGE in boxes),
        NO_AREA * any(not (box if of_scale else box.clipped()).area for box in boxes),
        of_scale,
        _order_doubt(content, convention),
    ]
    return list(filter(None, doubts))


def _scale_doubt(content: Content, boxes: Sequence[Box], convention: str, budget: PixelBudget) -> str:
    width, height = scale_of(convention, budget)
    largest = max(abs(number) for numbers in content.numbers for number in numbers)
    scale = f"0 to {width}" if width == height else "pixels"
    misfit = f"do not fit {convention}'s scale of {scale}"
    stated = zip(content.numbers, boxes, strict=True)
    if width > 1 and any(box.area and max(map(abs, numbers)) <= 1 for numbers, box in stated):
        return f"A box has numbers that all lie between 0 and 1, which {misfit}; --boxes xyxy-unit is likely"
    if width == 1 and largest > 1.5:
        likely = "--boxes qwen3-vl is for 0 to 1000, and xyxy for pixels"
        return f"A box has numbers over 1, which {misfit} {BEYOND_THE_SCALE}; {likely}"
    if width == height > 1 and largest > width:
        likely = "they are likely pixels, for --boxes qwen2.5-vl or xyxy"
        return f"A box has numbers over {width}, which {misfit} {BEYOND_THE_SCALE}; {likely}"
    is_far_below = any(box.y2 > box.clipped().y2 * _MOST_OVERSHOOT > 0 for box in boxes)
    if width != height and is_far_below and largest <= 1000 and convention not in ("xywh", "tblr"):
        likely = "if they run from 0 to 1000, use --boxes qwen3-vl"
        return f"A box has numbers far below the image, which {misfit} {BEYOND_THE_SCALE}; {likely}"
    return ""


def _order_doubt(content: Content, convention: str) -> str:
    syntax, stated, order = content.syntax, content.stated_order, order_of(convention)
    is_named = syntax in (Syntax.NAMED_CORNERS, Syntax.NAMED_SIZES)
    # YOLO calls a centre x and y, so `xywh` also describes `cxcywh`.
    if stated not in ("", order, order.replace("c", "")) and not is_named:
        return f"The reply gives its numbers' order as {stated}, but {convention} reads them as {order}"
    if syntax is Syntax.CORNER_COLUMNS and order != "xyxy":
        return f"The headings name corners, but {convention} reads them in its own order"
    if syntax is Syntax.SIZE_COLUMNS and not order.endswith("wh"):
        return f"The headings name a width and a height, but {convention} reads them as edges"
    return ""


def mark_unclosed_reasoning(claims: Sequence[Claim]) -> None:
    """Marks prose replies as cut short if the run's other replies close their reasoning with a tag.

    When the prompt opens the reasoning, a reply that is cut before closing it looks like plain prose on its own.
    """
    endings = [claim.content.ending for claim in claims]
    closed = endings.count(Ending.AFTER_CLOSING_TAG)
    finished = endings.count(Ending.PROSE) + endings.count(Ending.PLAIN)
    if not closed or closed * 4 < finished:
        return  # A stray closing tag says nothing of the prompt.
    is_the_rule = closed >= finished
    for claim, ending in zip(claims, endings, strict=True):
        if ending is Ending.BROKEN_PROSE or (ending is Ending.PROSE and is_the_rule):
            claim.content = Content(fault=UNCLOSED_REASONING, is_cut_short=True)
