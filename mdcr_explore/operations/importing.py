"""Imports a prediction file as a run."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.files import read_bytes
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.progress import Progress, silent
from mdcr_explore.runs.boxes.conventions import LABELS, MAX_PIXELS, MIN_PIXELS, PixelBudget, convention_named
from mdcr_explore.runs.boxes.conversion import answer_to, check_threshold, detect_convention
from mdcr_explore.runs.boxes.gold_check import gold_warnings
from mdcr_explore.runs.boxes.readers.cells import SCORE_MAY_BE_METRIC
from mdcr_explore.runs.boxes.readers.headings import BoxHeadings
from mdcr_explore.runs.boxes.readers.predictions import Reading, read_claims
from mdcr_explore.runs.boxes.warnings import answer_warnings, listed
from mdcr_explore.runs.quoting import storable
from mdcr_explore.runs.run import Run, RunInfo
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


@dataclass(slots=True)
class MadeRun:
    run: Run[Any]
    warnings: list[str]
    doubts_columns: bool = False
    """Whether a warning says that another choice of columns may be the right one."""


def read_predictions(
    snapshot: Snapshot,
    name: str,
    file_name: str,
    content: bytes,
    *,
    boxes: str | None = None,
    headings: BoxHeadings | None = None,
    threshold: float = 0.0,
    uses_world_state: bool = False,
    min_pixels: int = MIN_PIXELS,
    max_pixels: int = MAX_PIXELS,
) -> MadeRun:
    """The run that a file holds, which is not saved.

    `headings` brings the choice of columns, and has the file's own afterwards, even if it is refused.
    """
    check_threshold(threshold)
    budget = PixelBudget(min_pixels, max_pixels)
    convention = convention_named(boxes) if boxes else None
    targets = [
        (row[0], row[1]) for row in snapshot.tables.rows("SELECT dialogue_id, mention_id FROM targets")
    ]
    try:
        reading = read_claims(
            file_name,
            content,
            targets,
            snapshot.corpus.dialogue,
            as_labels=convention == LABELS,
            headings=headings,
        )
    except FileError as error:
        if snapshot.is_demo and error.cause.startswith("no row names a target"):
            advice = "The workspace holds only the demo: run `mdcr-explore fetch` or `build` first."
            raise FileError(file_name, f"{error.cause}. {advice}") from error
        raise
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


def import_file(
    workspace: Workspace,
    file: Path | tuple[str, bytes],
    name: str,
    *,
    replace: bool = False,
    boxes: str | None = None,
    columns: Mapping[str, str] | None = None,
    threshold: float | None = None,
    uses_world_state: bool = False,
    min_pixels: int = MIN_PIXELS,
    max_pixels: int = MAX_PIXELS,
    progress: Progress = silent,
) -> MadeRun:
    """Without a threshold, a run keeps that of the one that it replaces, and a new run has 0.

    `file` is a path, or the name and the content of a file that is not on disk.
    """
    workspace.runs.check_name(name, replace)
    file_name, content = (
        file if isinstance(file, tuple) else (str(file), read_bytes(file, limits.PREDICTION_FILE_BYTES))
    )
    imported = read_predictions(
        open_snapshot(workspace, progress),
        name,
        file_name,
        content,
        boxes=boxes,
        headings=BoxHeadings(file_name, columns),
        threshold=threshold or 0.0,
        uses_world_state=uses_world_state,
        min_pixels=min_pixels,
        max_pixels=max_pixels,
    )
    save_run(workspace, imported.run, replace, keep_threshold=threshold is None)
    return imported


def _row_warnings(reading: Reading) -> list[str]:
    return [
        *listed(
            "Rows with unknown ids, kept but not scored until the corpus has such a target", reading.unknown
        ),
        *listed("Rows that match no target, left out", reading.left_out),
        *listed("Rows that repeat an earlier answer, counted once", reading.repeated),
        *listed("Rows that repeat a box of their target, counted again", reading.repeated_boxes),
    ]
