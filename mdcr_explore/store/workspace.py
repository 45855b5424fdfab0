"""The one folder that holds a user's corpus, runs and notes."""

import os
import threading
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from platformdirs import user_data_path

from mdcr_explore.errors import DamagedCorpusError, FileError
from mdcr_explore.files import cause_of, expanded, stamp_of, write_atomically
from mdcr_explore.progress import Progress, silent
from mdcr_explore.store.bookmarks import Bookmarks
from mdcr_explore.store.codes import Codes
from mdcr_explore.store.corpus_files import CORPUS_FORMAT, CorpusFiles, Pointer, damaged
from mdcr_explore.store.decisions import Decisions
from mdcr_explore.store.environment import WORKSPACE_VARIABLE
from mdcr_explore.store.notes import Notes
from mdcr_explore.store.records import Record
from mdcr_explore.store.review_rows import review_rows
from mdcr_explore.store.run_files import RunFiles
from mdcr_explore.store.run_names import RunNames
from mdcr_explore.store.saved_filters import SavedFilters
from mdcr_explore.store.score_files import ScoreFiles
from mdcr_explore.store.snapshot import Snapshot, version_of
from mdcr_explore.store.user_database import UserDatabase

if TYPE_CHECKING:
    from mdcr_explore.store.corrected_snapshot import Corrector

WORKSPACE_FORMAT = 2


@dataclass(slots=True)
class _Marker:
    format: int


class Workspace:
    def __init__(self, root: Path | None = None) -> None:
        chosen = root or os.environ.get(WORKSPACE_VARIABLE) or user_data_path("mdcr-explore", appauthor=False)
        self.root = expanded(chosen).resolve()
        self._check_format()
        self._user_database = user_database = UserDatabase(self.root)
        self.corpus = CorpusFiles(self.root)
        self.run_names = RunNames(user_database)
        self.runs = RunFiles(self.root, self.run_names)
        self.scores = ScoreFiles(self.root)
        self.notes = Notes(user_database)
        self.bookmarks = Bookmarks(user_database, self.runs, self.run_names)
        self.decisions = Decisions(user_database)
        self.codes = Codes(user_database)
        self.saved_filters = SavedFilters(user_database)
        self._snapshot: Snapshot | None = None
        self._review: tuple[object, dict[str, list[Record]]] = (None, {})
        self._correctors: dict[tuple[str, str], Corrector] = {}
        self._correcting = threading.Lock()
        self._opening = threading.Lock()

    def snapshot(self, progress: Progress = silent) -> Snapshot | None:
        """Returns the data as it is on disk now, whichever process changed it, or None if the corpus needs building."""
        with self._opening:
            while (pointer := self.corpus.pointer()) and pointer.format >= CORPUS_FORMAT:
                try:
                    if self._snapshot and self._is_current(self._snapshot, pointer):
                        self._snapshot.tables.set_review(self._review_rows())
                        return self._snapshot
                    # The loop checks it again, as another process may change a run while it is being opened.
                    self._snapshot = opened = self.snapshot_of(pointer, progress)
                    self.scores.sweep(opened.score_keys.values(), opened.score_stamps)
                except DamagedCorpusError:
                    # A build in another process may just have replaced the file that the pointer named.
                    if self.corpus.pointer() == pointer:
                        raise
            return None

    def corrected(self, published: Snapshot, coder: str, progress: Progress = silent) -> Snapshot:
        """Returns the snapshot with this coder's current decisions applied to its gold."""
        # Imported late, because it loads PyArrow, which the published gold does not need.
        from mdcr_explore.store.corrected_snapshot import Corrector

        coder, version = self.decisions.known_coder(coder), published.corpus_version
        with self._correcting:
            self._correctors = {key: known for key, known in self._correctors.items() if key[1] == version}
            corrector = self._correctors.setdefault((coder, version), Corrector(coder))
            snapshot = corrector.snapshot(published, self.decisions.in_force(coder), progress)
            snapshot.tables.set_review(self._review_rows())
        return snapshot

    def transaction(self) -> AbstractContextManager[object]:
        """The changes to decisions, codes and notes that are made inside it are saved together, or not at all."""
        return self._user_database.transaction()

    def snapshot_of(self, pointer: Pointer, progress: Progress = silent) -> Snapshot:
        """Opens the corpus that the pointer names, and writes any scores that its runs still lack."""
        if pointer.format > CORPUS_FORMAT:
            cause = f"it has format {pointer.format}, from a newer mdcr-explore"
            raise damaged(self.corpus.database_file(pointer.version), cause)
        return Snapshot(self.corpus, pointer, self.runs, self.scores, progress)

    def _review_rows(self) -> dict[str, list[Record]]:
        if (stamp := self._user_database.stamp()) != self._review[0]:
            self._review = stamp, review_rows(self.decisions, self.codes)
        return self._review[1]

    def _is_current(self, snapshot: Snapshot, pointer: Pointer) -> bool:
        return snapshot.version == version_of(self.corpus, pointer, self.runs) and all(
            stamp_of(path) == stamp for path, stamp in snapshot.score_stamps.items()
        )

    def _check_format(self) -> None:
        marker = self.root / "workspace.json"
        try:
            found = msgspec.json.decode(marker.read_bytes(), type=_Marker).format
        except FileNotFoundError:
            found = 0
        except OSError as error:
            raise FileError(self.root, f"cannot be used as a workspace: {cause_of(error)}") from error
        except msgspec.DecodeError as error:
            raise FileError(marker, f"the workspace's format cannot be read ({error})") from error
        if found > WORKSPACE_FORMAT:
            raise FileError(
                marker,
                f"this workspace has format {found}, from a newer mdcr-explore, and this one reads "
                f"format {WORKSPACE_FORMAT}. Nothing was changed; upgrade mdcr-explore to open it",
            )
        if found < WORKSPACE_FORMAT:
            # This keeps older releases out. Each kind of file has a format of its own, and is upgraded when used,
            # so an older workspace that cannot be written to can still give up its runs and notes.
            with suppress(FileError) if found else nullcontext():
                write_atomically(marker, msgspec.json.encode(_Marker(WORKSPACE_FORMAT)) + b"\n")
