"""The corpus's own images, which stay in the folder that it was built from."""

from functools import cached_property
from pathlib import Path

from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.tables import Tables


class Screenshots:
    def __init__(self, tables: Tables, corpus_folder: str) -> None:
        self._tables, self._corpus_folder = tables, corpus_folder

    def frames(self, dialogue_id: str) -> dict[int, list[bool]]:
        """Maps each frame that has screenshots to its kinds: True for labelled, False for blank."""
        return {frame: list(paths) for frame, paths in self._paths(dialogue_id).items()}

    def file(self, dialogue_id: str, frame: int, labelled: bool = True) -> Path | None:
        """Returns the screenshot's path, if it still exists and is still inside the corpus's folder."""
        name = self._paths(dialogue_id).get(frame, {}).get(labelled)
        path = Path(name).resolve() if name else None
        return path if path and path.is_relative_to(self._corpus_folder) and path.is_file() else None

    @cached_property
    def _are_any(self) -> bool:
        return bool(self._tables.rows("SELECT 1 FROM corpus.internal.screenshots LIMIT 1"))

    def _paths(self, dialogue_id: str) -> dict[int, dict[bool, str]]:
        found: dict[int, dict[bool, str]] = {}
        if self._are_any:
            for frame, labelled, path in self._tables.rows(QUERIES["screenshots"], {"dialogue": dialogue_id}):
                found.setdefault(frame, {}).setdefault(labelled, path)
        return found
