"""The image ids that tie COCO results to targets."""

import hashlib


def image_id(dialogue_id: str, mention_id: str) -> int:
    """Hashes a target's ids, so every export gives it the same number. 48 bits stay exact in JavaScript and Excel."""
    digest = hashlib.sha256(f"{dialogue_id}/{mention_id}".lower().encode()).digest()
    return int.from_bytes(digest[:6])
