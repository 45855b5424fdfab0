"""What the parts of `Explorer` share."""

import warnings
from collections.abc import Sequence
from pathlib import Path

from mdcr_explore.errors import DamagedCorpusError, FileError
from mdcr_explore.files import expanded
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


class OnWorkspace:
    _workspace: Workspace

    def _snapshot(self, gold: str | None = None) -> Snapshot:
        return open_snapshot(self._workspace, gold=gold)

    def _snapshot_if_usable(self) -> Snapshot | None:
        """Warns and returns None if the corpus cannot be opened, so that users can still get at their own data."""
        try:
            return self._snapshot()
        except (DamagedCorpusError, FileError) as error:
            warnings.warn(str(error), stacklevel=4)
            return None


def listed(filters: str | Sequence[str]) -> tuple[str, ...]:
    return (filters,) if filters and isinstance(filters, str) else tuple(filters)


def name_or_path(value: str | Path) -> str:
    """Expands a leading `~`. Other text is left alone, because it may be a URL or a model's name."""
    return str(expanded(value) if str(value).startswith("~") else value)


def warn(messages: Sequence[str]) -> None:
    for message in messages:
        warnings.warn(message, stacklevel=4)
