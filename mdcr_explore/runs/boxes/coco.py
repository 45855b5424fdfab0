"""The image ids that tie COCO results to targets."""

import hashlib


def image_id(dialogue_id: str, mention_id: str) -> int:
    """The same in every export of every corpus. 48 bits survive JavaScript and spreadsheets."""
    digest = hashlib.sha256(f"{dialogue_id}/{mention_id}".lower().encode()).digest()
    return int.from_bytes(digest[:6])
