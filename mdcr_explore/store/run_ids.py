"""Makes the ids of runs."""

import hashlib
import re
import uuid


def new_run_id() -> str:
    return uuid.uuid4().hex[:16]


def format_1_run_id(name: str) -> str:
    """Format 1 had no ids, and named a run's file after the run. That file's stem is the run's id for good."""
    slug = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "run"
    return f"{slug}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"
