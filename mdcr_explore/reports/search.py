"""Keyword in context over utterances and mentions: the hits, their counts and their codes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import duckdb
import pandas as pd

from mdcr_explore import limits
from mdcr_explore.analysis.facets import ORDERED_FACETS, SEARCH_FACETS, WHOLE_DIALOGUE_FACETS
from mdcr_explore.analysis.filters import respelled
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.search_query import SearchQuery, refuse_unknown, statement_of
from mdcr_explore.store.codes import Code, Unit
from mdcr_explore.store.console import time_limit
from mdcr_explore.store.database import Connection
from mdcr_explore.store.decisions import checked_coder
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

_EVERY_HIT = 2**31
_WHERE = ["dialogue_id", "mention_id", "step", "annotated", "speaker", "dialogue_act"]


class Place(NamedTuple):
    """Where a hit lies in the talk. Lines are indexes into its dialogue's."""

    dialogue_id: str
    first_line: int
    last_line: int
    units: dict[str, int]
    """For each relation that its words are a target of, the unit."""
    sequel: dict[str, int]
    """For each thing that follows it, the line."""


class Hits(NamedTuple):
    total: int
    table: pd.DataFrame
    places: list[Place]


def search(
    snapshot: Snapshot,
    query: SearchQuery,
    offset: int = 0,
    limit: int = _EVERY_HIT,
    *,
    as_typed: bool = False,
) -> Hits:
    """A mention is one hit; an utterance gives one for each match in it. `as_typed` changes only their spacing."""
    sql, parameters = statement_of(snapshot, query)
    with _searching(snapshot) as cursor:
        table = cursor.execute(sql, parameters | {"offset": offset, "limit": limit}).df()
    found: list[Any] = list(table.itertuples())
    parts = [_in_context(hit, as_typed) for hit in found]
    words = pd.DataFrame(parts, columns=["before", "hit", "after"], dtype=str)
    places = [Place(hit.dialogue_id, hit.first_line, hit.last_line, hit.units, hit.sequel) for hit in found]
    return Hits(found[0].total if found else 0, table[_WHERE].join(words), places)


def hit_counts(snapshot: Snapshot, query: SearchQuery, facet: str) -> pd.DataFrame:
    """How many hits have each value of a facet, which is what the search finds once that value is chosen."""
    refuse_unknown("search facet", [facet], SEARCH_FACETS)
    hits, parameters = statement_of(snapshot, query, in_units=facet == "discourse")
    kind = (
        "code" if facet == "code" else "dialogue_facet" if facet in WHOLE_DIALOGUE_FACETS else "passage_facet"
    )
    sql = QUERIES[f"hits_by_{kind}"].format(
        search=hits, dialogue_facets=QUERIES["dialogue_facets"], coded=QUERIES[f"{query.scope}_coded"]
    )
    parameters |= {"offset": 0, "limit": _EVERY_HIT} | ({} if facet == "code" else {"facet": facet})
    with _searching(snapshot) as cursor:
        rows = cursor.execute(sql, parameters).fetchall()
    bins = ORDERED_FACETS.get(facet)
    rows.sort(key=lambda row: bins.names.index(row[0]) if bins else (-row[1], row[0]))
    return pd.DataFrame(rows, columns=[facet, "hits"]).astype({facet: str, "hits": int})


def codes_for_hits(
    snapshot: Snapshot, query: SearchQuery, coder: str, code: str
) -> tuple[list[Code], list[str]]:
    """A code for each mention or utterance that has a hit, and a warning of any hits that can take none."""
    coder, code = checked_coder(coder), checked_name(code, "code")
    hits = search(snapshot, query).table
    unit: Unit = "mention" if query.scope == "mentions" else "utterance"
    unit_ids = list(hits["mention_id"])
    if unit == "utterance":
        lines = {
            (name, step): found for name, step, found in snapshot.tables.rows(QUERIES["line_utterances"])
        }
        unit_ids = [lines[line] for line in zip(hits["dialogue_id"], hits["step"], strict=True)]
    units = dict.fromkeys(zip(hits["dialogue_id"], unit_ids, strict=True))
    codes = [Code(coder, dialogue_id, unit, unit_id, code) for dialogue_id, unit_id in units if unit_id]
    outside = unit_ids.count(None)
    return codes, [f"Hits in words that belong to no utterance cannot be coded: {outside:,} here."] * bool(
        outside
    )


@contextmanager
def _searching(snapshot: Snapshot) -> Iterator[Connection]:
    with snapshot.tables.cursor() as cursor, time_limit(cursor, limits.QUERY_SECONDS, "search"):
        try:
            yield cursor
        except (duckdb.InvalidInputException, duckdb.BinderException) as error:
            cause = str(error).partition("Error: ")[2].partition("\n")[0].replace("(?i)", "")
            raise MdcrError(f"The pattern cannot be used: {cause}") from error


def _in_context(hit: Any, as_typed: bool) -> tuple[str, str, str]:
    before, text, after = (
        (hit.typed_before, hit.typed_text, hit.typed_after) if as_typed else (hit.before, hit.text, hit.after)
    )
    if pd.isna(hit.stop):
        return before, text, after
    start, stop = hit.start, hit.stop
    if hit.is_typed != as_typed:
        start, stop = _same_stretch(hit.typed_text if hit.is_typed else hit.text, start, stop, text)
    # A unit may be only part of its line.
    if not as_typed:
        before, after = before and f"{before} ", after and f" {after}"
    return before + text[:start], text[start:stop], text[stop:] + after


def _same_stretch(text: str, start: int, stop: int, respaced: str) -> tuple[int, int]:
    """Where `text[start:stop]` lies in a text that differs only in its spaces."""
    offsets = [offset for offset, character in enumerate(respaced) if character != " "] + [len(respaced)]
    first, last = (end - text.count(" ", 0, end) for end in (start, stop))
    return offsets[first], offsets[last - 1] + 1 if last > first else offsets[first]


def unplaced_targets(snapshot: Snapshot, query: SearchQuery) -> int:
    """How many spoken targets of the query's relations are not among the words, and so cannot be hits."""
    rows = snapshot.tables.rows(QUERIES["unplaced_targets"], {"annotated_only": query.annotated_only})
    known = {relation for relation, _ in rows}
    wanted = {respelled(name, known) for name in query.groups.get("discourse", [])}
    return len({unit for relation, unit in rows if relation in wanted})
