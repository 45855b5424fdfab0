"""What a picture marks, and whether with boxes or an outline, as in `viewer/static/panels/stage-scene.js`."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.responses import Response, response_to
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.style import MarkPen
from mdcr_explore.export.figure.subject import Prediction, Subject


class Mark(NamedTuple):
    pen: MarkPen
    boxes: Sequence[Box] = ()
    labels: Collection[str] = ()
    """The blocks to outline."""


def marks_of(subject: Subject) -> list[Mark]:
    """Later marks lie over earlier ones."""
    extra = subject.display.extra
    gold = subject.mention.gold_boxes if subject.mention and shows_gold_boxes(subject) else []
    return [
        *([Mark(style.EXTRA_PENS[extra.kind], labels=_markable(subject, extra.labels))] if extra else []),
        Mark(style.SECOND_READING_PEN, labels=second_reading_labels(subject)),
        Mark(style.GOLD_PEN, gold, marked_labels(subject)),
        *(_run_mark(subject, *pair) for pair in zip(style.RUN_PENS, subject.shown_predictions, strict=False)),
    ]


def _run_mark(subject: Subject, pen: MarkPen, prediction: Prediction) -> Mark:
    names_several = prediction.names_blocks and len(prediction.boxes) > 1
    if subject.shows_boxes and not (_prefers_outlines(subject) and names_several):
        return Mark(pen, [box for box in prediction.boxes if not any(map(math.isnan, box))])
    return Mark(pen, labels=_markable(subject, prediction.picked) if subject.shows_answers else ())


def _prefers_outlines(subject: Subject) -> bool:
    return subject.display.outlines and subject.eye is not None


def shows_gold_boxes(subject: Subject) -> bool:
    target = subject.mention
    if not (target and target.is_target and subject.shows_boxes and subject.display.shows_gold):
        return False
    # A single box beside a run's is no scribble, and is what the run is scored against.
    is_compared = len(target.gold_boxes) == 1 and bool(subject.predictions)
    return is_compared or not _prefers_outlines(subject) or len(target.gold_labels) < len(target.gold)


def grounding(subject: Subject) -> Mention | None:
    """The mention itself if it names blocks, or else the nearest mention in its chain that does."""
    mention = subject.mention
    if mention is None or mention.gold_labels or shows_gold_boxes(subject):
        return mention
    chain = subject.dialogue.coreference.entity_of(mention).mentions
    grounded = [other for other in chain if other.gold_labels]
    return min(grounded, key=lambda other: abs(other.positions[0] - mention.positions[0]), default=None)


def marked_labels(subject: Subject) -> set[str]:
    """The blocks that are outlined in gold."""
    if subject.display.block:
        return _markable(subject, [subject.display.block])
    source = grounding(subject)
    if source is None or not subject.display.shows_gold or shows_gold_boxes(subject):
        return set()
    return _markable(subject, source.gold_labels)


def second_reading_labels(subject: Subject) -> set[str]:
    mention, display = subject.mention, subject.display
    if mention is None or display.block or not display.shows_gold:
        return set()
    if mention.is_target and not display.second_reading:
        return set()
    return _markable(subject, mention.second_reading_labels)


def lit_labels(subject: Subject) -> set[str]:
    """The blocks that keep their colour while the others fade."""
    display, source = subject.display, grounding(subject)
    if not (display.fades and display.shows_gold):
        return set()
    if display.block:
        return {display.block}
    return second_reading_labels(subject).union(source.gold_labels if source else ())


def off_target_labels(subject: Subject) -> set[str]:
    return _markable(subject, subject.display.off_target if subject.display.shows_gold else ())


def shown_response(subject: Subject) -> Response:
    """It shows on the Architect's lines, and for a selected mention that has no blocks."""
    display, line, mention = subject.display, subject.current_line, subject.mention
    may_show = display.response and display.shows_gold and not display.block and _places_blocks(subject)
    lacks_blocks = mention is not None and display.is_selected and not mention.gold_labels
    if line and may_show and (line.speaker == "architect" or lacks_blocks):
        return response_to(subject.dialogue, line, subject.frame)
    return Response([], [])


def _places_blocks(subject: Subject) -> bool:
    """Without a game log, nothing says where a screenshot's blocks are."""
    return subject.screenshot is None or subject.eye is not None


def _markable(subject: Subject, labels: Iterable[str]) -> set[str]:
    standing = subject.dialogue.blocks_in(subject.frame) if _places_blocks(subject) else []
    return {block.label for block in standing}.intersection(labels)
