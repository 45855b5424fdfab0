"""Scores are derived, so they are cached by run and corpus version and always follow the current gold."""

import hashlib
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import duckdb

from mdcr_explore.analysis.boxes.scoring import RULES_VERSION, Score, boxes_of, score
from mdcr_explore.errors import FileError
from mdcr_explore.files import replacing
from mdcr_explore.runs.boxes.baselines import BASELINES, baseline_answer
from mdcr_explore.runs.model import RunInfo
from mdcr_explore.scene.grounding import Target
from mdcr_explore.store import database
from mdcr_explore.store.run_files import RunFiles

_TABLES = ("scores", "predictions")
_PredictionRow = tuple[object, ...]


class ScoreCache:
    def __init__(
        self,
        connection: database.Connection,
        folder: Path,
        run_files: RunFiles,
        stamps: dict[Path, str],
        targets: Callable[[], Iterable[Target]],
    ) -> None:
        self._connection = connection
        self._folder = folder
        self._run_files = run_files
        self._stamps = stamps
        self._targets = targets
        self._loaded: set[str] = set()
        self._lock = threading.Lock()

    def list_runs(self, infos: Iterable[RunInfo]) -> None:
        rows = [
            (i.name, i.source, i.convention, i.threshold, i.uses_world_state, i.images, i.created)
            for i in infos
        ]
        database.insert_rows(self._connection, "runs", rows)

    def load(self, infos: list[RunInfo]) -> None:
        for info in infos:
            if info.name in self._loaded:
                continue
            with self._lock, self._connection.cursor() as cursor:
                if info.name not in self._loaded:
                    if not self._read(cursor, info):
                        self._score_and_write(cursor, info)
                    self._loaded.add(info.name)

    def compute(self, info: RunInfo, threshold: float) -> tuple[list[Score], list[_PredictionRow]]:
        is_baseline = info.name in BASELINES
        answers = (
            {} if is_baseline else {answer.key: answer for answer in self._run_files.load(info.name).answers}
        )
        scores: list[Score] = []
        predictions: list[_PredictionRow] = []
        for target in self._targets():
            key = target.dialogue_id.lower(), target.mention_id.lower()
            answer = baseline_answer(info.name, target) if is_baseline else answers.get(key)
            scores.append(score(info.name, target, answer, threshold))
            for box, confidence in boxes_of(answer, target) if answer else []:
                predictions.append((info.name, target.dialogue_id, target.mention_id, *box, confidence))
        return scores, predictions

    def _file(self, info: RunInfo, table: str) -> Path:
        path = self._run_files.path_of(info.name)
        key = hashlib.sha256(f"{RULES_VERSION}:{self._stamps.get(path)}".encode()).hexdigest()[:12]
        return self._folder / f"{path.stem}.{table}.{key}.parquet"

    def _read(self, cursor: database.Connection, info: RunInfo) -> bool:
        if not all(self._file(info, table).exists() for table in _TABLES):
            return False
        cursor.begin()
        try:
            for table in _TABLES:
                cursor.execute(
                    f"INSERT INTO {table} FROM read_parquet({database.quoted_path(self._file(info, table))})"
                )
        except duckdb.Error:
            cursor.rollback()
            return False
        cursor.commit()
        return True

    def _score_and_write(self, cursor: database.Connection, info: RunInfo) -> None:
        scores, predictions = self.compute(info, info.threshold)
        database.insert_rows(cursor, "scores", scores)
        database.insert_rows(cursor, "predictions", predictions)
        for table in _TABLES:
            path = self._file(info, table)
            # A cache that cannot be written, as on a full disk, only costs time.
            with suppress(FileError, OSError, duckdb.Error):
                for stale in self._folder.glob(f"{path.name.rsplit('.', 2)[0]}.*"):
                    stale.unlink()
                with replacing(path) as scratch:
                    selection = f"FROM {table} WHERE run = {database.literal(info.name)}"
                    cursor.execute(f"COPY ({selection}) TO {database.quoted_path(scratch)} (FORMAT parquet)")
