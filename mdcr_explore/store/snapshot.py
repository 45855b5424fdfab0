"""A consistent, read-only view of a workspace: one corpus version and the runs beside it."""

import hashlib
import re
import threading
import zlib
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import duckdb
import msgspec

from mdcr_explore.analysis.boxes.scoring import Score
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.model import Dialogue
from mdcr_explore.errors import FileError, NotFoundError
from mdcr_explore.runs.boxes.baselines import baseline_infos
from mdcr_explore.scene.grounding import Target
from mdcr_explore.scene.visibility import FrameView
from mdcr_explore.store import database
from mdcr_explore.store.corpus_files import CORPUS_FORMAT, CorpusFiles, Pointer, damaged
from mdcr_explore.store.documents import unpack
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.run_files import RunFiles
from mdcr_explore.store.score_cache import ScoreCache

if TYPE_CHECKING:
    import pandas as pd

Result = TypeVar("Result")
Parameters = Mapping[str, object]

_DIALOGUES_KEPT = 128
_RESULTS_KEPT = 64
_DAMAGE = (duckdb.IOException, duckdb.SerializationException, duckdb.InternalException, duckdb.FatalException)


def version_of(corpus: CorpusFiles, pointer: Pointer, stamps: dict[Path, str]) -> str:
    path = corpus.database_file(pointer.version)
    try:
        status = path.stat()
    except OSError as error:
        raise damaged(path, error) from error
    identity = [pointer.format, pointer.version, status.st_size, status.st_mtime_ns, *stamps.values()]
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:16]


class Snapshot:
    """Safe to share between threads."""

    def __init__(
        self, corpus: CorpusFiles, pointer: Pointer, run_files: RunFiles, stamps: dict[Path, str]
    ) -> None:
        self.version = version_of(corpus, pointer, stamps)
        self.origin = pointer.origin
        self.is_demo = pointer.origin.is_demo
        self.database_file = corpus.database_file(pointer.version)
        if pointer.format != CORPUS_FORMAT:
            raise damaged(self.database_file, f"it has format {pointer.format}, not {CORPUS_FORMAT}")
        self._connection = database.connect()
        try:
            self.table_names = database.attach_corpus(self._connection, self.database_file)
            summary = self._connection.execute(QUERIES["dialogue_summary"]).fetchall()
        except duckdb.Error as error:
            raise damaged(self.database_file, error) from error
        self.dialogue_ids: list[str] = [row[0] for row in summary]
        self.has_logs = any(row[1] for row in summary)
        self.default_dialogue_id: str = max(summary, key=lambda row: row[2])[0]
        self._ids = {dialogue_id.lower(): dialogue_id for dialogue_id in self.dialogue_ids}

        self.runs = {info.name: info for info in baseline_infos(self.has_logs)}
        self.damaged_runs: list[str] = []
        for path in stamps:
            try:
                info = run_files.read_info(path)
                self.runs[info.name] = info
            except FileError as error:
                self.damaged_runs.append(str(error))
        self._scores = ScoreCache(
            self._connection, corpus.cache_folder(pointer.version), run_files, stamps, self.targets
        )
        self._scores.list_runs(self.runs.values())
        self._document = lru_cache(_DIALOGUES_KEPT)(self._read_document)
        self._results: dict[Hashable, Any] = {}
        self._results_lock = threading.Lock()

    @contextmanager
    def cursor(self) -> Iterator[database.Connection]:
        try:
            with self._connection.cursor() as cursor:
                yield cursor
        except _DAMAGE as error:
            raise damaged(self.database_file, error) from error

    def rows(self, sql: str, parameters: Parameters | None = None) -> list[tuple[Any, ...]]:
        with self.cursor() as cursor:
            return cursor.execute(bind(sql, parameters)).fetchall()

    def dataframe(self, sql: str, parameters: Parameters | None = None) -> "pd.DataFrame":
        with self.cursor() as cursor:
            return cursor.execute(bind(sql, parameters)).df()

    def remember(self, key: Hashable, compute: Callable[[], Result]) -> Result:
        """A result that holds for as long as this snapshot does. Callers must not change it."""
        with suppress(KeyError):
            return self._results[key]  # type: ignore[no-any-return]
        result = compute()
        with self._results_lock:
            self._results[key] = result
            if len(self._results) > _RESULTS_KEPT:
                del self._results[next(iter(self._results))]
        return result

    def has_dialogue(self, text: str) -> bool:
        return text.strip().lower() in self._ids

    def dialogue_id(self, text: str) -> str:
        try:
            return self._ids[text.strip().lower()]
        except KeyError:
            raise NotFoundError(f"There is no dialogue '{text[:80]}' in this corpus.") from None

    def dialogue(self, dialogue_id: str) -> Dialogue:
        return self._document(self.dialogue_id(dialogue_id))[0]

    def views(self, dialogue_id: str) -> dict[int, FrameView]:
        return self._document(self.dialogue_id(dialogue_id))[1]

    def targets(self) -> Iterator[Target]:
        for (blob,) in self.rows(QUERIES["targets"]):
            yield from self._unpack(blob, list[Target])

    def dialogue_list(self) -> list[dict[str, Any]]:
        return [row[0] for row in self.rows(QUERIES["dialogue_list"])]

    def screenshot_frames(self, dialogue_id: str) -> dict[int, list[bool]]:
        return {frame: list(paths) for frame, paths in self._screenshots(dialogue_id).items()}

    def screenshot(self, dialogue_id: str, frame: int, labelled: bool = True) -> Path | None:
        """The file, if it is still there and still inside the corpus's folder."""
        name = self._screenshots(dialogue_id).get(frame, {}).get(labelled)
        path = Path(name).resolve() if name else None
        return path if path and path.is_relative_to(self.origin.corpus) and path.is_file() else None

    def table_name(self, name: str) -> str:
        if name not in self.table_names:
            raise NotFoundError(f"There is no table '{name}'. Tables: {', '.join(self.table_names)}.")
        return name

    def run_name(self, name: str) -> str:
        if name not in self.runs:
            raise NotFoundError(f"There is no run named '{name[:100]}'. Runs: {', '.join(self.runs)}.")
        return name

    def load_runs(self, names: Iterable[str] | None = None) -> None:
        """Fills `scores` and `predictions` for these runs (by default all), scoring those not yet cached."""
        self._scores.load(
            [self.runs[self.run_name(name)] for name in (self.runs if names is None else names)]
        )

    def scores_at(self, run: str, threshold: float) -> list[Score]:
        """A run's scores under another confidence threshold. Nothing is stored."""
        return self._scores.compute(self.runs[self.run_name(run)], threshold)[0]

    def scores_in(self, dialogue_id: str, run: str) -> list[Score]:
        self.load_runs([run])
        rows = self.rows(QUERIES["scores_in"], {"run": run, "dialogue": self.dialogue_id(dialogue_id)})
        return [(score := Score(*row))._replace(boxes=[Box(*box) for box in score.boxes]) for row in rows]

    @cached_property
    def _has_screenshots(self) -> bool:
        return bool(self.rows("SELECT 1 FROM corpus.internal.screenshots LIMIT 1"))

    def _screenshots(self, dialogue_id: str) -> dict[int, dict[bool, str]]:
        found: dict[int, dict[bool, str]] = {}
        if self._has_screenshots:
            for frame, labelled, path in self.rows(
                QUERIES["screenshots"], {"dialogue": self.dialogue_id(dialogue_id)}
            ):
                found.setdefault(frame, {}).setdefault(labelled, path)
        return found

    def _read_document(self, dialogue_id: str) -> tuple[Dialogue, dict[int, FrameView]]:
        ((dialogue, views),) = self.rows(QUERIES["document"], {"row": self.dialogue_ids.index(dialogue_id)})
        return self._unpack(dialogue, Dialogue), self._unpack(views, dict[int, FrameView])

    def _unpack(self, blob: bytes, shape: type[Result]) -> Result:
        try:
            return unpack(blob, shape)
        except (zlib.error, msgspec.DecodeError) as error:
            raise damaged(self.database_file, error) from error


def bind(sql: str, parameters: Parameters | None) -> str:
    """Fills in each `$name`."""
    return (
        re.sub(r"\$([a-z_]+)", lambda name: database.literal(parameters[name[1]]), sql) if parameters else sql
    )
