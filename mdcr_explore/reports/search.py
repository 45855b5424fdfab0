"""Searches utterances and mentions, and counts or codes the hits."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import TYPE_CHECKING, NamedTuple

import duckdb

from mdcr_explore import limits
from mdcr_explore.analysis.facets import ORDERED_FACETS, SEARCH_FACETS, WHOLE_DIALOGUE_FACETS
from mdcr_explore.analysis.filters import respelled
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.search_query import SearchQuery, refuse_unknown, statement_of
from mdcr_explore.store.codes import Code, Unit
from mdcr_explore.store.database import Connection, time_limit
from mdcr_explore.store.decisions import checked_coder
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

if TYPE_CHECKING:
    import pandas as pd

_EVERY_HIT = 2**31
_TYPES = {"step": "int32", "annotated": "bool", "before": "str", "hit": "str", "after": "str"}


class Hit(NamedTuple):
    dialogue_id: str
    mention_id: str | None
    step: int
    annotated: bool
    speaker: str | None
    dialogue_act: str | None
    before: str
    hit: str
    after: str


class Place(NamedTuple):
    """Where a hit lies in its dialogue, whose lines are numbered from 0."""

    dialogue_id: str
    first_line: int
    last_line: int
    units: dict[str, int]
    """The id of a discourse unit for each relation that the hit is a target of."""
    sequel: dict[str, int]
    """The line of each question, removal or correction that follows the hit."""


class Hits(NamedTuple):
    total: int
    rows: list[Hit]
    places: list[Place]

    @property
    def table(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.rows, columns=list(Hit._fields)).astype(_TYPES)


def search(
    snapshot: Snapshot,
    query: SearchQuery,
    offset: int = 0,
    limit: int = _EVERY_HIT,
    *,
    as_typed: bool = False,
) -> Hits:
    """Finds the hits.

    A mention is one hit, and an utterance gives one for each match in it. `as_typed` changes only their spacing.
    """
    sql, parameters = statement_of(snapshot, query)
    with _searching(snapshot) as cursor:
        cursor.execute(sql, parameters | {"offset": offset, "limit": limit})
        names = [column[0] for column in cursor.description]
        found = [SimpleNamespace(**dict(zip(names, row, strict=True))) for row in cursor.fetchall()]
    places = [Place(row.dialogue_id, row.first_line, row.last_line, row.units, row.sequel) for row in found]
    return Hits(found[0].total if found else 0, [_hit(row, as_typed) for row in found], places)


def hit_counts(snapshot: Snapshot, query: SearchQuery, facet: str) -> "pd.DataFrame":
    """Counts the hits that have each value of a facet.

    Each count is what the search finds once that value is chosen.
    """
    import pandas as pd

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
    """Makes a code for each mention or utterance that has a hit, and a warning if some hits cannot be coded."""
    coder, code = checked_coder(coder), checked_name(code, "code")
    hits = search(snapshot, query).rows
    unit: Unit = "mention" if query.scope == "mentions" else "utterance"
    unit_ids = [hit.mention_id for hit in hits]
    if unit == "utterance":
        lines = {
            (name, step): found for name, step, found in snapshot.tables.rows(QUERIES["line_utterances"])
        }
        unit_ids = [lines[hit.dialogue_id, hit.step] for hit in hits]
    units = dict.fromkeys(zip((hit.dialogue_id for hit in hits), unit_ids, strict=True))
    codes = [Code(coder, dialogue_id, unit, unit_id, code) for dialogue_id, unit_id in units if unit_id]
    outside = unit_ids.count(None)
    warning = f"Hits in words that belong to no utterance cannot be coded: {outside:,} here."
    return codes, [warning] if outside else []


@contextmanager
def _searching(snapshot: Snapshot) -> Iterator[Connection]:
    with snapshot.tables.cursor() as cursor, time_limit(cursor, limits.QUERY_SECONDS, "search"):
        try:
            yield cursor
        except (duckdb.InvalidInputException, duckdb.BinderException) as error:
            cause = str(error).partition("Error: ")[2].partition("\n")[0].replace("(?i)", "")
            raise MdcrError(f"The pattern cannot be used: {cause}") from error


def _hit(row: SimpleNamespace, as_typed: bool) -> Hit:
    where = row.dialogue_id, row.mention_id, row.step, row.annotated, row.speaker, row.dialogue_act
    return Hit(*where, *_in_context(row, as_typed))


def _in_context(hit: SimpleNamespace, as_typed: bool) -> tuple[str, str, str]:
    before, text, after = (
        (hit.typed_before, hit.typed_text, hit.typed_after) if as_typed else (hit.before, hit.text, hit.after)
    )
    if hit.stop is None:
        return before, text, after
    start, stop = hit.start, hit.stop
    if hit.is_typed != as_typed:
        start, stop = _same_stretch(hit.typed_text if hit.is_typed else hit.text, start, stop, text)
    # A unit may be only part of its line.
    if not as_typed:
        before, after = before and f"{before} ", after and f" {after}"
    return before + text[:start], text[start:stop], text[stop:] + after


def _same_stretch(text: str, start: int, stop: int, respaced: str) -> tuple[int, int]:
    """Finds where `text[start:stop]` lies in `respaced`, which differs from `text` only in its spaces."""
    offsets = [offset for offset, character in enumerate(respaced) if character != " "] + [len(respaced)]
    first, last = (end - text.count(" ", 0, end) for end in (start, stop))
    return offsets[first], offsets[last - 1] + 1 if last > first else offsets[first]


def unplaced_targets(snapshot: Snapshot, query: SearchQuery) -> int:
    """Counts the spoken units that the query's relations point to, but that match no words and so cannot be hits."""
    rows = snapshot.tables.rows(QUERIES["unplaced_targets"], {"annotated_only": query.annotated_only})
    known = {relation for relation, _ in rows}
    wanted = {respelled(name, known) for name in query.groups.get("discourse", [])}
    return len({unit for relation, unit in rows if relation in wanted})
