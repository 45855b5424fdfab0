"""Five folds of dialogues that share no target structure, for cross-validation."""

import hashlib

from mdcr_explore.corpus.dialogue_ids import structure_id

FOLDS = 5


def structure_of(dialogue_id: str) -> str:
    """`C8` for `B1-A3-C8-1522432497234`. A dialogue whose id names no structure is taken to have its own."""
    return structure_id(dialogue_id) or dialogue_id


def fold_of(dialogue_id: str) -> int:
    """From 1 to 5. It depends on the structure alone, so it is the same whichever dialogues are present."""
    return int.from_bytes(hashlib.sha256(structure_of(dialogue_id).encode()).digest()) % FOLDS + 1
