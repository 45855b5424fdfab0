"""The derived corpus on disk: versioned database files, and a pointer to the one in use.

A build writes a new file aside and then moves the pointer, so that readers in other processes and
a killed build both see a whole corpus. It also suits Windows, where an open file cannot be replaced.
"""

import shutil
import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import duckdb
import msgspec

from mdcr_explore.errors import DamagedCorpusError, FileError
from mdcr_explore.files import cause_of, replacing, write_atomically
from mdcr_explore.store import database
from mdcr_explore.store.rows import Row

CORPUS_FORMAT = 1
_ROWS_PER_BATCH = 30_000
# Exact, since the workspace may be a folder that had a corpus/ or a cache/ of its own.
_ANY_VERSION = "[0-9a-f]" * 12
_ANY_SCRATCH = f".{'[0-9a-f]' * 32}.tmp*"


@dataclass(slots=True)
class Origin:
    """What a corpus was built from, which is all that a rebuild needs."""

    corpus: str
    logs: str | None
    is_demo: bool
    commits: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Pointer:
    format: int
    version: str
    origin: Origin


class TableWriter:
    """Takes rows as they come and writes them in batches, so that memory does not grow with the corpus."""

    def __init__(self, connection: database.Connection) -> None:
        self._connection = connection
        self._pending: dict[str, list[tuple[object, ...]]] = defaultdict(list)

    def add(self, rows: Iterable[Row]) -> None:
        for table, values in rows:
            self._pending[table].append(values)
        if sum(map(len, self._pending.values())) > _ROWS_PER_BATCH:
            self.flush()

    def flush(self) -> None:
        for table, rows in self._pending.items():
            database.insert_rows(self._connection, table, rows)
        self._pending.clear()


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
        """The copy that lets a corpus be rebuilt when its pointer is lost."""
        try:
            return msgspec.json.decode(self._origin_file.read_bytes(), type=Origin)
        except (OSError, ValueError, msgspec.DecodeError):
            return None

    def database_file(self, version: str) -> Path:
        return self.folder / f"corpus-{version}.duckdb"

    def cache_folder(self, version: str) -> Path:
        return self._cache / f"scores-{version}"

    @contextmanager
    def building(self, origin: Origin) -> Iterator[TableWriter]:
        """The caller holds the build lock. The new corpus is switched in when the block ends well."""
        version = uuid.uuid4().hex[:12]
        path = self.database_file(version)
        self._remove(self.folder.glob(_ANY_SCRATCH))
        try:
            with replacing(path) as scratch, database.connect(scratch, memory_limit="200MB") as connection:
                connection.execute(database.read_sql("schema.sql"))
                writer = TableWriter(connection)
                yield writer
                writer.flush()
                connection.execute("CHECKPOINT")
            write_atomically(self._pointer_file, msgspec.json.encode(Pointer(CORPUS_FORMAT, version, origin)))
        except (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException) as error:
            raise FileError(path, f"cannot be written: {error}") from error
        finally:
            self._remove(self.folder.glob(_ANY_SCRATCH))
        # The new corpus is in use by now, so a full disk must not make the build look failed.
        with suppress(FileError):
            write_atomically(self._origin_file, msgspec.json.encode(origin))
        self._remove(old for old in self.folder.glob(f"corpus-{_ANY_VERSION}.duckdb") if old != path)
        self._remove(
            old for old in self._cache.glob(f"scores-{_ANY_VERSION}") if old != self.cache_folder(version)
        )

    @staticmethod
    def _remove(paths: Iterable[Path]) -> None:
        """What another process still has open on Windows stays until the next build."""
        for path in list(paths):
            with suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def damaged(path: Path, error: Exception | str) -> DamagedCorpusError:
    cause = cause_of(error) if isinstance(error, OSError) else str(error).partition("\n")[0][:200]
    return DamagedCorpusError(
        f"{path}: the corpus database cannot be used ({cause}). "
        "Rebuild it with `mdcr-explore build`; runs and notes are not affected."
    )
