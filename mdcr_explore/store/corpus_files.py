"""The derived corpus on disk: versioned database files, and a pointer to the one in use.

A build writes a new file aside and then moves the pointer, so that readers in other processes and
a killed build both see a whole corpus. It also suits Windows, where an open file cannot be replaced.
"""

import shutil
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import duckdb
import msgspec

from mdcr_explore.errors import DamagedCorpusError, FileError
from mdcr_explore.files import cause_of, replacing, write_atomically
from mdcr_explore.store import database
from mdcr_explore.store.table_writer import TableWriter

CORPUS_FORMAT = 4
# These patterns match only our own files, since the workspace's folder may have had a corpus/ or cache/ already.
_ANY_VERSION = "[0-9a-f]" * 12
_ANY_SCRATCH = f".{'[0-9a-f]' * 32}.tmp*"


@dataclass(slots=True)
class Origin:
    """What a corpus was built from, which is all that a rebuild needs."""

    corpus: str
    logs: str | None
    is_demo: bool
    commits: dict[str, str] = field(default_factory=dict)
    discourse: str | None = None
    all_dialogues: bool = False


@dataclass(slots=True)
class Pointer:
    format: int
    version: str
    origin: Origin


class CorpusFiles:
    def __init__(self, root: Path) -> None:
        self.folder = root / "corpus"
        self._pointer_file = self.folder / "current.json"
        self._origin_file = self.folder / "origin.json"
        self._cache = root / "cache"

    def pointer(self) -> Pointer | None:
        try:
            return msgspec.json.decode(self._pointer_file.read_bytes(), type=Pointer)
        except FileNotFoundError:
            return None
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise damaged(self._pointer_file, error) from error

    def spare_origin(self) -> Origin | None:
        """Reads the spare copy of the origin, which lets a corpus be rebuilt when its pointer is lost."""
        try:
            return msgspec.json.decode(self._origin_file.read_bytes(), type=Origin)
        except (OSError, ValueError, msgspec.DecodeError):
            return None

    def database_file(self, version: str) -> Path:
        return self.folder / f"corpus-{version}.duckdb"

    @contextmanager
    def building(self, origin: Origin, prepare: Callable[[Pointer], object]) -> Iterator[TableWriter]:
        """Yields a writer for a new corpus. The caller must hold the build lock.

        If the block raises nothing, `prepare` is called and the corpus is then put in use.
        """
        pointer = Pointer(CORPUS_FORMAT, uuid.uuid4().hex[:12], origin)
        path = self.database_file(pointer.version)
        self._remove(self.folder.glob(_ANY_SCRATCH))
        try:
            with replacing(path) as scratch, database.connect(scratch, memory_limit="200MB") as connection:
                connection.begin()
                connection.execute(database.read_sql("schema.sql"))
                writer = TableWriter(connection)
                yield writer
                writer.flush()
                connection.commit()
                connection.execute("CHECKPOINT")
        except (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException) as error:
            raise FileError(path, f"cannot be written: {error}") from error
        finally:
            self._remove(self.folder.glob(_ANY_SCRATCH))
        prepare(pointer)
        write_atomically(self._pointer_file, msgspec.json.encode(pointer))
        # The new corpus is in use by now, so a full disk must not make the build look failed.
        with suppress(FileError):
            write_atomically(self._origin_file, msgspec.json.encode(origin))
        self._remove(old for old in self.folder.glob(f"corpus-{_ANY_VERSION}.duckdb") if old != path)
        # Format 1 kept a folder of scores for each version of the corpus.
        self._remove(self._cache.glob(f"scores-{_ANY_VERSION}"))

    @staticmethod
    def _remove(paths: Iterable[Path]) -> None:
        """Ignores failures: on Windows, a file that another process has open stays until the next build."""
        for path in list(paths):
            with suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def damaged(path: Path, error: Exception | str) -> DamagedCorpusError:
    cause = cause_of(error) if isinstance(error, OSError) else str(error).partition("\n")[0][:200]
    return DamagedCorpusError(
        f"{path}: the corpus database cannot be used ({cause}). "
        "Rebuild it with `mdcr-explore build`; runs and notes are not affected."
    )
