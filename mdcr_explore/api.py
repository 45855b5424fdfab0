"""The public Python API, for notebooks. `docs/api.md` documents it."""

import io
import warnings
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pandas as pd
from PIL import Image

from mdcr_explore.corpus.fetch import Images
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.export.pictures import figure_of
from mdcr_explore.operations import manage_runs
from mdcr_explore.operations.build import build_corpus, open_snapshot
from mdcr_explore.operations.fetch import fetch_corpus
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.reports import cases, chains, search, statistics
from mdcr_explore.reports.leaderboard import leaderboard
from mdcr_explore.scene.drawing import draw_frame
from mdcr_explore.store.console import query_dataframe
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def open_workspace(path: str | Path | None = None) -> "Explorer":
    """Opens `path`, else `MDCR_WORKSPACE`, else the user's data directory."""
    return Explorer(path)


class Explorer:
    """A workspace. Every call sees its data as it is now, and failures are `MdcrError`."""

    def __init__(self, path: str | Path | None = None) -> None:
        self._workspace = Workspace(Path(path) if path else None)

    @property
    def is_demo(self) -> bool:
        """Whether the corpus is the model-written demo."""
        return self._now().is_demo

    def table_names(self) -> list[str]:
        return list(self._now().table_names)

    def table(self, name: str) -> pd.DataFrame:
        return self.sql(f"FROM {self._now().table_name(name)}")

    def sql(self, query: str) -> pd.DataFrame:
        """A single SELECT."""
        return query_dataframe(self._now(), query)

    def statistics(self, *, annotated_only: bool = False) -> pd.DataFrame:
        """The paper's Table 1, computed and published."""
        return statistics.table_1(self._now(), annotated_only)

    def search(
        self,
        text: str = "",
        *,
        regex: bool = False,
        scope: str = "mentions",
        filters: Sequence[str] = (),
        annotated_only: bool = False,
    ) -> pd.DataFrame:
        return search.search(
            self._now(), search.SearchQuery(text, regex, scope, tuple(filters), annotated_only)
        ).table

    def same_blocks(self) -> pd.DataFrame:
        """The different expressions that were used for one set of blocks."""
        return chains.same_blocks(self._now())

    def score(self, *runs: str, subset: str = "all", threshold: float | None = None) -> pd.DataFrame:
        """The leaderboard, for these runs or all."""
        snapshot = self._now()
        _warn(snapshot.damaged_runs)
        return leaderboard(
            snapshot, runs, subset, None if threshold is None else dict.fromkeys(snapshot.runs, threshold)
        )

    def cases(
        self, run: str, *, versus: str | None = None, subset: str = "all", filters: Sequence[str] = ()
    ) -> pd.DataFrame:
        """Every target with its score, cause, measures and notes, worst first."""
        _warn(self._workspace.notes.faults(run))
        query = cases.CaseQuery(run, versus, subset, filters=tuple(filters))
        return cases.with_notes(
            self._workspace, run, cases.select_cases(self._workspace, self._now(), query).table
        )

    def notes(self) -> pd.DataFrame:
        return cases.noted_cases(self._workspace, self._now())

    def scene(self, dialogue_id: str, frame: int, *, labels: bool = False) -> Image.Image:
        """The Builder's view in the boxes' pixels: the screenshot if there is one, else our drawing."""
        snapshot = self._now()
        dialogue = snapshot.dialogue(dialogue_id)
        last = max(len(dialogue.poses) - 1, *(line.frame for line in dialogue.lines))
        if not 0 <= frame <= last:
            raise MdcrError(f"Dialogue {dialogue.id} has frames 0 to {last}, not {frame}.")
        if path := snapshot.screenshot(dialogue.id, frame, labels):
            try:
                with Image.open(path) as screenshot:
                    return screenshot.convert("RGB")
            except OSError as error:
                raise FileError(path, "not an image that can be read") from error
        return draw_frame(dialogue, int(frame), labels=labels)

    def figure(self, dialogue_id: str, mention_id: str, *runs: str, utterances: int = 0) -> Image.Image:
        """A mention's scene with its gold box and up to two runs' boxes."""
        png = figure_of(self._now(), dialogue_id, mention_id=mention_id, runs=runs, utterances=utterances)
        return Image.open(io.BytesIO(png))

    def build(self, corpus: str | Path, logs: str | Path | None = None, *, strict: bool = False) -> None:
        _warn(build_corpus(self._workspace, Path(corpus), Path(logs) if logs else None, strict=strict).broken)

    def fetch(
        self, *, images: Images = "targets", source: str | None = None, logs_source: str | None = None
    ) -> None:
        _warn(fetch_corpus(self._workspace, images=images, source=source, logs_source=logs_source).broken)

    def import_run(
        self, file: str | Path, name: str, *, boxes: str | None = None, replace: bool = False, **options: Any
    ) -> None:
        """`options` are `threshold`, `uses_world_state`, `min_pixels` and `max_pixels`."""
        _warn(
            import_file(self._workspace, Path(file), name, boxes=boxes, replace=replace, **options).warnings
        )

    def predict(self, model: str, **options: Any) -> str:
        """Runs a model with the options of `mdcr-explore predict`, and returns the run's name."""
        if unknown := set(options) - set(asdict(PredictOptions())):
            raise MdcrError(f"predict has no option '{unknown.pop()}'.")
        made = predict(self._workspace, model, PredictOptions(**options))
        _warn(made.warnings)
        return made.run.info.name

    def rename_run(self, old: str, new: str) -> None:
        manage_runs.rename_run(self._workspace, old, new)

    def delete_run(self, name: str) -> None:
        manage_runs.delete_run(self._workspace, name)

    def _now(self) -> Snapshot:
        return open_snapshot(self._workspace)


def _warn(messages: Sequence[str]) -> None:
    for message in messages:
        warnings.warn(message, stacklevel=3)
