"""Imports a prediction file: checks the options against its task, and saves the run."""

from collections.abc import Mapping
from pathlib import Path

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.files import read_bytes
from mdcr_explore.operations.made_run import MadeRun
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.prediction_files import (
    Columns,
    read_predictions,
)
from mdcr_explore.progress import Progress, silent
from mdcr_explore.runs.boxes.conventions import MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.store.workspace import Workspace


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
    gold_mentions: bool = False,
    group: str | None = None,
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
        columns=Columns(columns or {}),
        gold_mentions=gold_mentions,
        threshold=threshold or 0.0,
        uses_world_state=uses_world_state,
        min_pixels=min_pixels,
        max_pixels=max_pixels,
    )
    options = {
        BOXES: {
            "--boxes": boxes is not None,
            "--threshold": threshold is not None,
            "--world-state": uses_world_state,
            "--min-pixels": min_pixels != MIN_PIXELS,
            "--max-pixels": max_pixels != MAX_PIXELS,
        },
        LINKS: {"--gold-mentions": gold_mentions},
    }
    info = imported.run.info
    for task, given in options.items():
        if task != info.task and (option := next(filter(given.get, given), None)):
            raise FileError(file_name, f"it holds {info.task}, and {option} is only for {task}")
    info.group = group
    save_run(workspace, imported.run, replace, keep_threshold=threshold is None)
    return imported
