"""Keyword in context over utterances and mentions.

A pattern is tried on the tokenised words ("gon na") and on the typed ones ("gonna"). Where matches in the
two overlap, the tokenised one is the hit.

Patterns run in DuckDB's RE2, whose time grows only with the length of the text, so none can run away
by backtracking. It has no look-around and no back-references.
"""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

import duckdb
import pandas as pd

from mdcr_explore import limits
from mdcr_explore.analysis.facets import DIALOGUE_FACETS, SEARCH_FACETS
from mdcr_explore.analysis.slicing import group_filters
from mdcr_explore.analysis.spelling import respelled
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.codes import code_counts
from mdcr_explore.reports.statistics import facet_counts
from mdcr_explore.runs.quoting import storable
from mdcr_explore.store.codes import Code, Unit
from mdcr_explore.store.console import time_limit
from mdcr_explore.store.decisions import checked_coder
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

SCOPES = {"mentions": "Mentions", "utterances": "Utterances"}
_EVERY_HIT = 2**31
_WHERE = ["dialogue_id", "mention_id", "step", "annotated", "speaker", "dialogue_act"]


@dataclass(frozen=True, slots=True)
class SearchQuery:
    text: str = ""
    regex: bool = False
    scope: str = "mentions"
    filters: tuple[str, ...] = ()
    annotated_only: bool = False


class Hits(NamedTuple):
    total: int
    table: pd.DataFrame


def search(
    snapshot: Snapshot,
    query: SearchQuery,
    offset: int = 0,
    limit: int = _EVERY_HIT,
    *,
    as_typed: bool = False,
) -> Hits:
    """A mention is one hit; an utterance gives one for each match in it. `as_typed` changes only their spacing."""
    groups = group_filters(query.filters)
    for what, names, allowed in (("scope", [query.scope], SCOPES), ("facet", groups, SEARCH_FACETS)):
        if unknown := [name for name in names if name not in allowed]:
            raise MdcrError(
                f"There is no search {what} '{unknown[0][:40]}'. Use one of: {', '.join(allowed)}."
            )
    codes = groups.pop("code", [])
    known = facet_counts(snapshot, query.scope) if groups else {}
    facets = {
        name: [storable(f"{name}:{respelled(value, known.get(name, {}))}") for value in values]
        for name, values in groups.items()
    }
    conditions = " AND ".join(map(_condition, facets)) or "true"
    parameters: dict[str, object] = {
        "annotated_only": query.annotated_only,
        "offset": offset,
        "limit": limit,
        **{f"facet_{name}": values for name, values in facets.items()},
    }
    if codes:
        known_codes = code_counts(snapshot, query.scope)
        parameters["codes"] = [storable(respelled(code, known_codes)) for code in codes]
        conditions += " AND " + QUERIES["has_code"].replace("{coded}", QUERIES[f"{query.scope}_coded"])
    if pattern := _pattern(query):
        parameters |= {"pattern": storable(pattern), "whole_words": not query.regex}
    sql = QUERIES["search" if pattern else "search_all"].replace("{facets}", conditions)
    sql = sql.replace("{passages}", QUERIES[f"{query.scope}_passages"])
    with snapshot.tables.cursor() as cursor, time_limit(cursor, limits.QUERY_SECONDS, "search"):
        try:
            table = cursor.execute(sql, parameters).df()
        except (duckdb.InvalidInputException, duckdb.BinderException) as error:
            cause = str(error).partition("Error: ")[2].partition("\n")[0].replace("(?i)", "")
            raise MdcrError(f"The pattern cannot be used: {cause}") from error
    parts = [_in_context(hit, as_typed) for hit in table.itertuples()]
    words = pd.DataFrame(parts, columns=["before", "hit", "after"], dtype=str)
    return Hits(int(table["total"].iloc[0]) if len(table) else 0, table[_WHERE].join(words))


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


def _condition(facet: str) -> str:
    has_value = f"list_has_any(facets, $facet_{facet})"
    if facet in DIALOGUE_FACETS:
        return f"dialogue_id IN (SELECT dialogue_id FROM ({QUERIES['dialogue_facets']}) WHERE {has_value})"
    return has_value


def _in_context(hit: Any, as_typed: bool) -> tuple[str, str, str]:
    before, text, after = (
        (hit.typed_before, hit.typed_text, hit.typed_after) if as_typed else (hit.before, hit.text, hit.after)
    )
    if pd.isna(hit.stop):
        return before, text, after
    start, stop = hit.start, hit.stop
    if hit.is_typed != as_typed:
        start, stop = _same_stretch(hit.typed_text if hit.is_typed else hit.text, start, stop, text)
    return text[:start], text[start:stop], text[stop:]


def _same_stretch(text: str, start: int, stop: int, respaced: str) -> tuple[int, int]:
    """Where `text[start:stop]` lies in a text that differs only in its spaces."""
    offsets = [offset for offset, character in enumerate(respaced) if character != " "] + [len(respaced)]
    first, last = (end - text.count(" ", 0, end) for end in (start, stop))
    return offsets[first], offsets[last - 1] + 1 if last > first else offsets[first]


def _pattern(query: SearchQuery) -> str:
    if len(query.text) > limits.PATTERN_CHARACTERS:
        raise MdcrError(f"A search can have at most {limits.PATTERN_CHARACTERS} characters.")
    if not query.text.strip():
        return ""
    if query.regex:
        return f"(?i){query.text}"
    # The corpus is tokenised ("it 's", "do n't", "here ?"), which a user should not have to imitate.
    text = query.text.strip().lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    words = [re.findall(r"n't|\w+?(?=n't)|\w+|\W", word) for word in text.split()]
    body = " ".join(" ?".join(map(re.escape, pieces)) for pieces in words)
    return f"(?i){_edge(text[:1])}{body}{_edge(text[-1:])}".replace("'", "['\N{RIGHT SINGLE QUOTATION MARK}]")


def _edge(character: str) -> str:
    """Keeps a match from starting or ending inside a word. RE2's words are ASCII."""
    return r"\b" if character.isascii() and character.isalnum() else ""
