"""Finds the different expressions that were used for one set of blocks."""

from typing import TYPE_CHECKING, Any

from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

if TYPE_CHECKING:
    import pandas as pd


def same_blocks(snapshot: Snapshot) -> "pd.DataFrame":
    """Lists each set of blocks that was called by more than one expression."""
    return snapshot.tables.dataframe(QUERIES["same_blocks"], {"dialogue": None, "as_typed": False})


def same_block_sets(snapshot: Snapshot, dialogue_id: str | None) -> list[dict[str, Any]]:
    """Returns the rows of `same_blocks` for one dialogue or for all, with the words as they were typed."""
    return snapshot.tables.records(QUERIES["same_blocks"], {"dialogue": dialogue_id, "as_typed": True})
