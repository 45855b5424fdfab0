"""Makes the legend's entries for a picture's gold, box runs and scene."""

from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.legend import Entry, cross_sample, ghost_sample, short_name, warning_sample
from mdcr_explore.export.figure.links_entries import links_entries
from mdcr_explore.export.figure.marks import (
    grounding,
    marked_labels,
    off_target_labels,
    second_reading_labels,
    shown_response,
    shows_gold_boxes,
    with_pens,
)
from mdcr_explore.export.figure.speech import phrase_of
from mdcr_explore.export.figure.subject import Prediction, Subject


def subject_entries(subject: Subject, *, explain: bool) -> list[Entry]:
    display = subject.display
    entries = []
    if not display.shows_gold and (
        subject.asks_for_antecedent or (subject.mention and subject.mention.is_target)
    ):
        question = "Does it refer back?" if subject.asks_for_antecedent else "Which blocks are meant?"
        entries.append(Entry(None, "Is the model right?" if display.shows_model else question))
    entries += _gold_entries(subject)
    if display.extra:
        entries.append(Entry(style.EXTRA_PENS[display.extra.kind], display.extra.name, display.extra.detail))
    if second_reading_labels(subject):
        entries.append(Entry(style.SECOND_READING_PEN, "Second reading"))
    for pen, prediction in with_pens(subject, subject.shown_predictions):
        unscored = "" if prediction.boxes else "no box"
        detail = outcome(prediction, explain=explain) if display.shows_gold else unscored
        entries.append(Entry(pen if subject.shows_answers else None, run_name(prediction), detail))
    return entries + links_entries(subject, explain=explain) + _scene_entries(subject) + view_notes(subject)


def _scene_entries(subject: Subject) -> list[Entry]:
    added, removed = map(len, shown_response(subject))
    off_target = len(off_target_labels(subject))
    name = "Builder’s response (not gold)"
    counted = [
        (added, Entry(ghost_sample, name, f"adds {added}")),
        (removed, Entry(cross_sample, "Builder" if added else name, f"removes {removed}")),
        (off_target, Entry(warning_sample, "", f"{off_target} off target")),
    ]
    return [entry for count, entry in counted if count]


def _gold_entries(subject: Subject) -> list[Entry]:
    pen = style.GOLD_PEN
    marked, source = marked_labels(subject), grounding(subject)
    if marked and subject.display.block:
        return [Entry(pen, f"Block {subject.display.block}")]
    if source is None or not (marked or shows_gold_boxes(subject)):
        return []
    blocks = len(marked or source.gold)
    borrowed = (
        "" if source is subject.mention else f", from {phrase_of(subject.dialogue, source)} in its chain"
    )
    return [Entry(pen, "Gold", f"{blocks} block{'s' * (blocks != 1)}{borrowed}")]


def view_notes(subject: Subject) -> list[Entry]:
    """Returns a note if the view is not the one that the boxes belong to."""
    has_boxes = bool(subject.predictions or (subject.mention and subject.mention.is_target))
    if subject.display.camera and subject.shows_answers and subject.shown_predictions:
        return [Entry(None, "", "Not the Builder’s view: a run’s outline is round the blocks that it picks")]
    if not subject.is_builders_view and not subject.display.camera:
        return [Entry(None, "", "No game log: default camera" + ", so no boxes are drawn" * has_boxes)]
    if subject.mention and has_boxes and not subject.is_own_frame:
        return [Entry(None, "", f"The boxes belong to frame {subject.mention.frame} and are not drawn")]
    return []


def run_name(prediction: Prediction) -> str:
    name = short_name(prediction.run)
    return f"{name} (uses world state)" if prediction.uses_world_state else name


def outcome(prediction: Prediction, *, explain: bool) -> str:
    remark = (prediction.explanation if explain else "") or ("" if prediction.boxes else "no box")
    return f"IoU {prediction.iou:.2f}" + (f" · {remark}" if remark else "")
