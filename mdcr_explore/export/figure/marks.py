"""Decides what a picture marks, with boxes or outlines, as `viewer/static/panels/stage-scene.js` does."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.responses import Response, response_to
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.contrast import contrast_of
from mdcr_explore.export.figure.style import MarkPen
from mdcr_explore.export.figure.subject import Prediction, Subject


class Mark(NamedTuple):
    pen: MarkPen
    boxes: Sequence[Box] = ()
    labels: Collection[str] = ()
    """The blocks to outline."""


def marks_of(subject: Subject) -> list[Mark]:
    """Lists the marks in drawing order, so later ones lie over earlier ones."""
    extra = subject.display.extra
    if correction := subject.display.correction:
        return [Mark(style.EXTRA_PENS[correction.kind], labels=correction.labels)]
    gold = subject.mention.gold_boxes if subject.mention and shows_gold_boxes(subject) else []
    return [
        *([Mark(style.EXTRA_PENS[extra.kind], labels=_markable(subject, extra.labels))] if extra else []),
        Mark(style.SECOND_READING_PEN, labels=second_reading_labels(subject)),
        Mark(style.GOLD_PEN, gold, marked_labels(subject)),
        *_antecedent_marks(subject),
        *(_run_mark(subject, *pair) for pair in with_pens(subject, subject.shown_predictions)),
    ]


def with_pens(subject: Subject, predictions: Sequence[Prediction]) -> list[tuple[MarkPen, Prediction]]:
    return [(style.RUN_PENS[slot], each) for slot, each in zip(subject.box_slots, predictions, strict=False)]


def _antecedent_marks(subject: Subject) -> list[Mark]:
    if (contrast := contrast_of(subject)) is None:
        return []
    return [
        Mark(gold_antecedent_pen(subject), labels=contrast.gold.labels),
        Mark(style.RUN_PENS[subject.links_runs[0].slot], labels=contrast.predicted.labels),
    ]


def gold_antecedent_pen(subject: Subject) -> MarkPen:
    return style.DASHED_GOLD_PEN if _marks_own_gold(subject) else style.GOLD_PEN


def _marks_own_gold(subject: Subject) -> bool:
    """Whether the mention's own gold is marked. Its gold antecedent's blocks replace it, unless a box run is shown."""
    contrast = contrast_of(subject)
    return bool(subject.predictions) or not (contrast and contrast.gold.antecedents)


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
    if not _marks_own_gold(subject):
        return False
    # Outlines exist to replace many boxes. A single box is kept, because the run is scored against it.
    is_compared = len(target.gold_boxes) == 1 and bool(subject.predictions)
    return is_compared or not _prefers_outlines(subject) or len(target.gold_labels) < len(target.gold)


def grounding(subject: Subject) -> Mention | None:
    """Returns the mention if it has gold blocks, or else the nearest mention in its chain that has."""
    mention = subject.mention
    if mention is None or mention.gold_labels or shows_gold_boxes(subject):
        return mention
    chain = subject.dialogue.coreference.entity_of(mention).mentions
    grounded = [other for other in chain if other.gold_labels]
    return min(grounded, key=lambda other: abs(other.positions[0] - mention.positions[0]), default=None)


def marked_labels(subject: Subject) -> set[str]:
    """Returns the labels of the blocks that are outlined in gold."""
    if subject.display.block:
        return _markable(subject, [subject.display.block])
    source = grounding(subject)
    if (
        source is None
        or not subject.display.shows_gold
        or shows_gold_boxes(subject)
        or not _marks_own_gold(subject)
    ):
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
    """Returns the labels of the blocks that keep their colour while the others fade."""
    display, source = subject.display, grounding(subject)
    if not (display.fades and display.shows_gold):
        return set()
    if display.block:
        return {display.block}
    antecedents = (mark.labels for mark in _antecedent_marks(subject))
    return second_reading_labels(subject).union(source.gold_labels if source else (), *antecedents)


def off_target_labels(subject: Subject) -> set[str]:
    return _markable(subject, subject.display.off_target if subject.display.shows_gold else ())


def shown_response(subject: Subject) -> Response:
    """Returns the Builder's response, if the picture shows it.

    It is shown on the Architect's lines and for a selected mention with no blocks, unless antecedents are shown.
    """
    display, line, mention = subject.display, subject.current_line, subject.mention
    may_show = display.response and display.shows_gold and not display.block and subject.places_blocks
    lacks_blocks = mention is not None and display.is_selected and not mention.gold_labels
    if line and may_show and not contrast_of(subject) and (line.speaker == "architect" or lacks_blocks):
        return response_to(subject.dialogue, line, subject.frame)
    return Response([], [])


def _markable(subject: Subject, labels: Iterable[str]) -> set[str]:
    standing = subject.dialogue.blocks_in(subject.frame) if subject.places_blocks else []
    return {block.label for block in standing}.intersection(labels)
