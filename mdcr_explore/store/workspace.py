"""The one folder that holds a user's corpus, runs and notes."""

import os
import threading
from dataclasses import dataclass
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from mdcr_explore.errors import DamagedCorpusError, FileError
from mdcr_explore.files import cause_of, write_atomically
from mdcr_explore.store.bookmarks import Bookmarks
from mdcr_explore.store.corpus_files import CorpusFiles
from mdcr_explore.store.notebook import Notebook
from mdcr_explore.store.notes import Notes
from mdcr_explore.store.run_files import RunFiles
from mdcr_explore.store.snapshot import Snapshot, version_of

WORKSPACE_FORMAT = 1
WORKSPACE_VARIABLE = "MDCR_WORKSPACE"
READ_ONLY_VARIABLE = "MDCR_READ_ONLY"


@dataclass(slots=True)
class _Marker:
    format: int


class Workspace:
    def __init__(self, root: Path | None = None) -> None:
        chosen = root or os.environ.get(WORKSPACE_VARIABLE) or user_data_path("mdcr-explore", appauthor=False)
        self.root = Path(chosen).expanduser().resolve()
        self._check_format()
        notebook = Notebook(self.root)
        self.corpus = CorpusFiles(self.root)
        self.runs = RunFiles(self.root)
        self.notes = Notes(notebook)
        self.bookmarks = Bookmarks(notebook)
        self._snapshot: Snapshot | None = None
        self._opening = threading.Lock()

    def snapshot(self) -> Snapshot | None:
        """The data as it is on disk now, whichever process changed it; none before the first build."""
        with self._opening:
            while pointer := self.corpus.pointer():
                stamps = self.runs.stamps()
                try:
                    if not self._snapshot or self._snapshot.version != version_of(
                        self.corpus, pointer, stamps
                    ):
                        self._snapshot = Snapshot(self.corpus, pointer, self.runs, stamps)
                    return self._snapshot
                except DamagedCorpusError:
                    # A build in another process may just have replaced the file that the pointer named.
                    if self.corpus.pointer() == pointer:
                        raise
            return None

    def _check_format(self) -> None:
        marker = self.root / "workspace.json"
        try:
            found = msgspec.json.decode(marker.read_bytes(), type=_Marker).format
        except FileNotFoundError:
            write_atomically(marker, msgspec.json.encode(_Marker(WORKSPACE_FORMAT)) + b"\n")
            return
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
