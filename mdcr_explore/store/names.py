"""What users may call a run, a tag or a tour, and the ids of runs."""

import hashlib
import re
import unicodedata
import uuid

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError


def checked_name(name: str, what: str) -> str:
    name = name.strip()
    has_controls = any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name)
    if not name or len(name) > limits.NAME_CHARACTERS or has_controls:
        raise MdcrError(f"A {what} name must have 1 to {limits.NAME_CHARACTERS} printable characters.")
    return name


def new_run_id() -> str:
    return uuid.uuid4().hex[:16]


def format_1_run_id(name: str) -> str:
    """Format 1 had no ids, and named a run's file after the run. That file's stem is the run's id for good."""
    slug = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "run"
    return f"{slug}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"
