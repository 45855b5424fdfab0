"""Finds the mentions and lines that have each code, from any coder.

A mention has its own codes and those of its utterance. A line has its utterance's and those of its mentions.
Codes change without a new snapshot, so nothing here is remembered.
"""

from collections.abc import Iterable

from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot


def has_codes(snapshot: Snapshot) -> bool:
    return bool(snapshot.tables.rows("SELECT 1 FROM codes LIMIT 1"))


def coded_mentions(snapshot: Snapshot) -> dict[str, list[str]]:
    """Maps each code to its mentions, as `dialogue/mention`."""
    sql = QUERIES["coded_cases"].replace("{coded}", QUERIES["mentions_coded"])
    return dict(snapshot.tables.rows(sql)) if has_codes(snapshot) else {}


def code_sizes(snapshot: Snapshot, cases: Iterable[str]) -> dict[str, int]:
    """Counts how many of these cases have each code."""
    coded = coded_mentions(snapshot)
    wanted = set(cases) if coded else set()
    return {code: len(wanted.intersection(mentions)) for code, mentions in coded.items()}


def code_counts(snapshot: Snapshot, scope: str, annotated_only: bool = False) -> dict[str, int]:
    """Counts the hits that a search for each code finds."""
    sql = QUERIES["code_counts"].replace("{coded}", QUERIES[f"{scope}_coded"])
    return dict(snapshot.tables.rows(sql, {"annotated_only": annotated_only})) if has_codes(snapshot) else {}
