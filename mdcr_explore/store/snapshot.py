"""A workspace at one moment: a corpus, the runs beside it, and the tables of both."""

import copy
import hashlib
import threading
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from mdcr_explore.corpus.credit import credit_for
from mdcr_explore.files import stamp_of
from mdcr_explore.progress import Progress
from mdcr_explore.runs.run import BOXES, LINKS, Run
from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.corpus_files import CorpusFiles, Pointer, damaged
from mdcr_explore.store.run_files import RunFiles
from mdcr_explore.store.score_files import ScoreFiles
from mdcr_explore.store.scored_runs import load_run, scored_runs
from mdcr_explore.store.screenshots import Screenshots
from mdcr_explore.store.tables import Replacement, Tables

Result = TypeVar("Result")

_RESULTS_KEPT = 256


def version_of(corpus_files: CorpusFiles, pointer: Pointer, run_files: RunFiles) -> str:
    """Changes whenever the corpus or a run does. Inodes tell apart two writes within one tick of the clock."""
    path = corpus_files.database_file(pointer.version)
    if not (stamp := stamp_of(path)):
        raise damaged(path, "the file is missing")
    identity: list[object] = [pointer.version, stamp]
    for run_file in run_files.paths():
        with suppress(OSError):
            identity += [run_file.name, run_file.stat().st_ino, stamp_of(run_file)]
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:16]


class Correction(NamedTuple):
    """Says whose decisions have been applied to the published gold, and how many."""

    coder: str
    applied: int
    set_aside: int
    """The number of decisions that were not applied, because a rebuild has changed their mention."""

    @property
    def note(self) -> str:
        """The notice that every page, table and file carries when it uses this gold."""
        count = f"{self.applied:,} decision{'s' * (self.applied != 1)}"
        flagged = f"; {self.set_aside:,} more set aside, as the corpus has changed" if self.set_aside else ""
        return f"Gold as corrected by {self.coder} ({count}{flagged})."


class Snapshot:
    """Read-only, and safe to share between threads."""

    def __init__(
        self,
        corpus_files: CorpusFiles,
        pointer: Pointer,
        run_files: RunFiles,
        score_files: ScoreFiles,
        progress: Progress,
    ) -> None:
        self.version = version_of(corpus_files, pointer, run_files)
        self.corpus_version = pointer.version
        self.correction: Correction | None = None
        self._published: Snapshot | None = None
        self.origin = pointer.origin
        self.is_demo = pointer.origin.is_demo
        self.tables = Tables(corpus_files.database_file(pointer.version))
        self.corpus = Corpus(self.tables)
        self.screenshots = Screenshots(self.tables, pointer.origin.corpus)
        scored = scored_runs(self.tables, self.corpus, run_files, score_files, progress)
        self.tables.add_runs(scored.tables)
        self.runs = scored.catalogue
        self.box_runs = scored.catalogue.of_task(BOXES)
        self.link_runs = scored.catalogue.of_task(LINKS)
        self.damaged_runs = scored.faults
        self.score_keys = scored.keys
        self.score_stamps = {path: stamp_of(path) for path in scored.tables.all_files}
        self._run_files = run_files
        self._results: dict[Hashable, Any] = {}
        self._results_lock = threading.Lock()

    @property
    def published(self) -> "Snapshot":
        """This snapshot without any coder's decisions."""
        return self._published or self

    @property
    def coder(self) -> str | None:
        return self.correction.coder if self.correction else None

    @property
    def corpus_credit(self) -> str:
        """The credit to the authors of the layers that are loaded."""
        return credit_for(self.is_demo, self.corpus.has_discourse)

    @property
    def credit(self) -> str:
        """The credit line for a picture or a file, which also names any coder whose corrections it shows."""
        return f"{self.correction.note} {self.corpus_credit}" if self.correction else self.corpus_credit

    def corrected(
        self, correction: Correction, version: str, corpus: Corpus, replacements: Mapping[str, Replacement]
    ) -> "Snapshot":
        other = copy.copy(self)
        other.correction, other.version, other.corpus, other._published = correction, version, corpus, self
        other.tables = self.tables.with_replacements(replacements)
        other._results = {}
        return other

    def load_run(self, name: str) -> Run[Any]:
        return load_run(self.corpus, self._run_files, self.runs.named(name))

    def remember(self, key: Hashable, compute: Callable[[], Result]) -> Result:
        """Computes a result once, and caches it with this snapshot. Callers must not change it."""
        with suppress(KeyError):
            return self._results[key]  # type: ignore[no-any-return]
        result = compute()
        with self._results_lock:
            self._results[key] = result
            if len(self._results) > _RESULTS_KEPT:
                del self._results[next(iter(self._results))]
        return result
