"""The fixed halves of the corpus: weights are fitted on one and judged on the other."""

import hashlib


def is_held_out(dialogue_id: str) -> bool:
    return hashlib.sha256(dialogue_id.encode()).digest()[0] % 2 == 1
