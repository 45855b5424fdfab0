"""Makes the ids of runs."""

import hashlib
import re
import uuid


def new_run_id() -> str:
    return uuid.uuid4().hex[:16]


def format_1_run_id(name: str) -> str:
    """Returns the id of a run from format 1. That format had no ids, so the stem of the run's file became its id."""
    slug = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "run"
    return f"{slug}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"
