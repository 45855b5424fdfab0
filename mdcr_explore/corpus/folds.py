"""Five folds of dialogues that share no target structure, for cross-validation."""

import hashlib

from mdcr_explore.corpus.dialogue_ids import structure_id

FOLDS = 5


def structure_of(dialogue_id: str) -> str:
    """Returns `C8` for `B1-A3-C8-1522432497234`, and the dialogue's own id if that names no structure."""
    return structure_id(dialogue_id) or dialogue_id


def fold_of(dialogue_id: str) -> int:
    """Returns a fold from 1 to 5. It depends only on the structure, and not on which other dialogues are present."""
    return int.from_bytes(hashlib.sha256(structure_of(dialogue_id).encode()).digest()) % FOLDS + 1
