"""Stored scores: a Parquet file for each table of each run, and a receipt that says that they are whole.

A file is never changed once written, and stays for a while after it is superseded, because a query in
another thread or process may still be reading it.
"""

import time
import uuid
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import duckdb
import msgspec

from mdcr_explore.errors import FileError
from mdcr_explore.files import replacing, stamp_of, write_atomically
from mdcr_explore.store import database
from mdcr_explore.store.tasks import RecordsByTable

KEPT_AFTER_USE_SECONDS = 600
# This pattern matches only our own files, since the workspace's folder may have had a cache/ already.
_ANY_STEM = "[0-9a-f]" * 32

_Receipt = dict[str, tuple[str, str]]
"""Maps each table to its file's name and stamp."""


class ScoreFiles:
    """Files scores by key. A key is 32 hex digits, a digest of all that one run's scores depend on."""

    def __init__(self, root: Path) -> None:
        self.folder = root / "cache" / "scores"

    def find(self, key: str) -> dict[str, Path] | None:
        """Returns each table's file, or None if any is missing or has changed since it was written."""
        try:
            receipt = msgspec.json.decode(self._receipt_file(key).read_bytes(), type=_Receipt)
        except (OSError, ValueError, msgspec.DecodeError):
            return None
        if any(stamp_of(self.folder / name) != stamp for name, stamp in receipt.values()):
            return None
        return {table: self.folder / name for table, (name, _) in receipt.items()}

    def write(
        self, key: str, schema: str, scores: RecordsByTable, cursor: database.Connection
    ) -> dict[str, Path] | None:
        """Returns each table's file, or None if they cannot be written, as on a full disk.

        Needs a cursor of its own.
        """
        files = {table: self.folder / f"{uuid.uuid4().hex}.parquet" for table in scores}
        try:
            cursor.execute(schema.replace("CREATE TABLE", "CREATE TEMPORARY TABLE"))
            for table, path in files.items():
                database.insert(cursor, table, scores[table])
                with replacing(path) as scratch:
                    cursor.execute(f"COPY {table} TO ? (FORMAT parquet)", [str(scratch)])
            receipt: _Receipt = {table: (path.name, stamp_of(path)) for table, path in files.items()}
            write_atomically(self._receipt_file(key), msgspec.json.encode(receipt))
        except (FileError, duckdb.IOException):
            return None
        return files

    def sweep(self, keys: Collection[str], files: Collection[Path]) -> None:
        """Marks the files that are not in use, and deletes those that were marked long enough ago."""
        in_use = {*map(self._receipt_file, keys), *files}
        for pattern in (f"{_ANY_STEM}.json", f"{_ANY_STEM}.parquet", f".{_ANY_STEM}.tmp"):
            for path in self.folder.glob(pattern):
                mark = path.with_suffix(".unused")
                with suppress(OSError):
                    if path in in_use:
                        mark.unlink(missing_ok=True)
                    elif not mark.exists():
                        mark.touch()
                    elif time.time() - mark.stat().st_mtime >= KEPT_AFTER_USE_SECONDS:
                        path.unlink()
                        mark.unlink()

    def _receipt_file(self, key: str) -> Path:
        return self.folder / f"{key}.json"
