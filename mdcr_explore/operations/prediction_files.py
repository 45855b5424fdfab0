"""Reads a prediction file into a run of boxes or of links, with warnings for the user."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from mdcr_explore.errors import ColumnsError, FileError
from mdcr_explore.operations.made_run import MadeRun
from mdcr_explore.operations.targets import answerable_mentions
from mdcr_explore.runs.boxes.conventions import LABELS, MAX_PIXELS, MIN_PIXELS, PixelBudget, convention_named
from mdcr_explore.runs.boxes.conversion import answer_to, check_threshold, detect_convention
from mdcr_explore.runs.boxes.gold_check import gold_warnings
from mdcr_explore.runs.boxes.readers.cells import SCORE_MAY_BE_METRIC
from mdcr_explore.runs.boxes.readers.headings import BoxHeadings
from mdcr_explore.runs.boxes.readers.predictions import BoxesReading, read_claims
from mdcr_explore.runs.boxes.warnings import answer_warnings, listed
from mdcr_explore.runs.links.answer import CONVENTION
from mdcr_explore.runs.links.readers.headings import LinkHeadings
from mdcr_explore.runs.links.readers.predictions import NO_DIALOGUE, holds_links, read_links
from mdcr_explore.runs.quoting import storable
from mdcr_explore.runs.rows.headings import spelling_of
from mdcr_explore.runs.run import BOXES, LINKS, Run, RunInfo
from mdcr_explore.store.snapshot import Snapshot


@dataclass(slots=True)
class Columns:
    """The user's choice of columns. Reading fills in `task` and `headings`, even if it refuses the file."""

    chosen: Mapping[str, str] = field(default_factory=dict)
    task: str = BOXES
    headings: dict[str, None] = field(default_factory=dict)


def read_predictions(
    snapshot: Snapshot,
    name: str,
    file_name: str,
    content: bytes,
    *,
    columns: Columns | None = None,
    gold_mentions: bool = False,
    **box_options: Any,
) -> MadeRun:
    """Reads the file into a run, without saving it. It is read as links only if its columns name no boxes.

    The options of the other task have no effect.
    """
    columns = columns or Columns()
    try:
        if not _chooses_links(columns.chosen):
            try:
                of_boxes = BoxHeadings(file_name, columns.chosen)
                columns.headings = of_boxes.seen
                return _read_boxes(snapshot, name, of_boxes, content, **box_options)
            except ColumnsError:
                if not holds_links(file_name, content):
                    raise
        columns.task = LINKS
        of_links = LinkHeadings(file_name, columns.chosen)
        columns.headings = of_links.seen
        return _read_links(snapshot, name, of_links, content, gold_mentions)
    except FileError as error:
        if snapshot.is_demo and error.cause.startswith(("no row names a target", NO_DIALOGUE)):
            advice = "The workspace holds only the demo: run `mdcr-explore fetch` or `build` first."
            raise FileError(file_name, f"{error.cause}. {advice}") from error
        raise


def _chooses_links(chosen: Mapping[str, str]) -> bool:
    spellings = set(map(spelling_of, chosen)) - set(BoxHeadings.vocabulary.field_of)
    return not spellings.isdisjoint(LinkHeadings.vocabulary.field_of)


def _read_links(
    snapshot: Snapshot, name: str, headings: LinkHeadings, content: bytes, gold_mentions: bool
) -> MadeRun:
    corpus = snapshot.corpus
    answers, report, has_gold_mentions = read_links(headings, content, corpus)
    answered = {answer.dialogue_id for answer in answers}
    unannotated = answered.intersection(corpus.mdcr_ids).difference(corpus.annotated_ids)
    places = {
        "Annotated dialogues with no row, which count as empty": [
            i for i in corpus.annotated_ids if i not in answered
        ],
        "Dialogues that were never annotated, kept but not scored": sorted(unannotated),
        "Dialogues that have only a game log and no reference annotation, kept but not scored": sorted(
            answered & corpus.log_only_ids
        ),
        **report.places,
    }
    warnings = [*report.column_doubts, *report.warnings]
    warnings += [warning for what, where in places.items() for warning in listed(what, where)]
    if has_gold_mentions and not gold_mentions:
        warnings.append(
            "The run's mentions are the corpus's own, so it is marked as given the gold mentions (‡)."
        )
    source = storable(PurePath(headings.file_name).name)
    info = RunInfo(name, CONVENTION, source, task=LINKS, gold_mentions=gold_mentions or has_gold_mentions)
    return MadeRun(Run(info, answers), warnings, bool(report.column_doubts))


def _read_boxes(
    snapshot: Snapshot,
    name: str,
    headings: BoxHeadings,
    content: bytes,
    *,
    boxes: str | None = None,
    threshold: float = 0.0,
    uses_world_state: bool = False,
    min_pixels: int = MIN_PIXELS,
    max_pixels: int = MAX_PIXELS,
) -> MadeRun:
    file_name = headings.file_name
    check_threshold(threshold)
    budget = PixelBudget(min_pixels, max_pixels)
    convention = convention_named(boxes) if boxes else None
    reading = read_claims(
        file_name,
        content,
        answerable_mentions(snapshot),
        snapshot.corpus.dialogue,
        as_labels=convention == LABELS,
        headings=headings,
        log_only=snapshot.corpus.log_only_ids,
    )
    convention = convention or detect_convention(file_name, reading.claims)
    answers = [answer_to(claim, convention, budget) for claim in reading.claims]
    info = RunInfo(
        name,
        convention,
        storable(PurePath(file_name).name),
        threshold=threshold,
        has_scores=any(answer.scores for answer in answers),
        uses_world_state=uses_world_state,
        settings={"min_pixels": min_pixels, "max_pixels": max_pixels} if convention == "qwen2.5-vl" else {},
    )
    run = Run(info, answers)
    places = [claim.place for claim in reading.claims]
    of_columns = reading.ignored_columns + gold_warnings(
        reading.claims, answers, snapshot.corpus.targets, is_suspect=bool(reading.ignored_columns)
    )
    cut = [
        place for place, a in zip(places, answers, strict=True) if a.is_cut_short and a.status != "unparsable"
    ]
    warnings = [
        *of_columns,
        *_row_warnings(reading),
        *listed("Replies that were cut short after their answer, which is scored", cut),
        *answer_warnings(run, places),
    ]
    doubts_columns = bool(of_columns) or any(SCORE_MAY_BE_METRIC in answer.doubts for answer in answers)
    return MadeRun(run, warnings, doubts_columns)


def _row_warnings(reading: BoxesReading) -> list[str]:
    return [
        *listed(
            "Rows with unknown ids, kept but not scored until the corpus has such a target", reading.unknown
        ),
        *listed(
            "Rows of dialogues that have only a game log and no reference annotation, kept but not scored",
            reading.log_only,
        ),
        *listed("Rows that match no target, left out", reading.left_out),
        *listed("Rows that repeat an earlier answer, counted once", reading.repeated),
        *listed("Rows that repeat a box of their target, counted again", reading.repeated_boxes),
    ]
