"""What a search asks for, and the SQL that finds it.

A pattern is tried on the tokenised words ("gon na") and on the typed ones ("gonna"). Where matches in the
two overlap, the tokenised one is the hit.

Patterns run in DuckDB's RE2, whose time grows only with the length of the text, so none can run away
by backtracking. It has no look-around and no back-references.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mdcr_explore import limits
from mdcr_explore.analysis.facets import LINE_FACETS, SEARCH_FACETS, TURN_FACETS, WHOLE_DIALOGUE_FACETS
from mdcr_explore.analysis.filters import group_filters, respelled
from mdcr_explore.analysis.sequels import FOLLOWS
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.codes import code_counts
from mdcr_explore.reports.statistics import facet_counts
from mdcr_explore.runs.quoting import storable
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

SCOPES = {"mentions": "Mentions", "utterances": "Utterances"}


@dataclass(frozen=True, slots=True)
class SearchQuery:
    text: str = ""
    regex: bool = False
    scope: str = "mentions"
    filters: tuple[str, ...] = ()
    annotated_only: bool = False

    @property
    def groups(self) -> dict[str, list[str]]:
        return group_filters(self.filters)


class Statement(NamedTuple):
    """The SQL of a search. The caller must add the parameters `offset` and `limit`."""

    sql: str
    parameters: dict[str, object]


def likely_scope(text: str, facets: Iterable[str]) -> str:
    """Chooses utterances if a search has no words and filters only on what a turn does or what follows it.

    Otherwise it chooses mentions.
    """
    names = set(facets)
    is_of_turns = not text.strip() and names.intersection(TURN_FACETS) and names.issubset(LINE_FACETS)
    return "utterances" if is_of_turns else "mentions"


def checked_sequel(value: str) -> str:
    value = respelled(value, FOLLOWS)
    refuse_unknown("value of follows", [value], FOLLOWS)
    return value


def refuse_unknown(what: str, names: Sequence[str], allowed: Collection[str]) -> None:
    if unknown := [name for name in names if name not in allowed]:
        raise MdcrError(f"There is no {what} '{unknown[0][:40]}'. Use one of: {', '.join(allowed)}.")


def statement_of(snapshot: Snapshot, query: SearchQuery, *, in_units: bool = False) -> Statement:
    """Builds the SQL. Utterances are split into discourse units if a relation is asked for, or with `in_units`."""
    groups = query.groups
    refuse_unknown("search scope", [query.scope], SCOPES)
    refuse_unknown("search facet", list(groups), SEARCH_FACETS)
    for value in groups.get("follows", []):
        checked_sequel(value)
    codes = groups.pop("code", [])
    known = facet_counts(snapshot, query.scope) if groups else {}
    conditions = [_condition(name) for name in groups]
    parameters: dict[str, object] = {"annotated_only": query.annotated_only}
    for name, values in groups.items():
        respelt = (respelled(value, known.get(name, {})) for value in values)
        parameters[f"facet_{name}"] = [storable(f"{name}:{value}") for value in respelt]
    if codes:
        known_codes = code_counts(snapshot, query.scope)
        parameters["codes"] = [storable(respelled(code, known_codes)) for code in codes]
        conditions.append(QUERIES["has_code"].format(coded=QUERIES[f"{query.scope}_coded"]))
    if pattern := _pattern(query):
        parameters |= {"pattern": storable(pattern), "whole_words": not query.regex}
    passages = "units" if query.scope == "utterances" and (in_units or "discourse" in groups) else query.scope
    sql = QUERIES["search" if pattern else "search_all"].format(
        facets=" AND ".join(conditions) or "true", passages=QUERIES[f"{passages}_passages"]
    )
    return Statement(sql, parameters)


def _condition(facet: str) -> str:
    has_value = f"list_has_any(facets, $facet_{facet})"
    if facet in WHOLE_DIALOGUE_FACETS:
        return f"dialogue_id IN (SELECT dialogue_id FROM ({QUERIES['dialogue_facets']}) WHERE {has_value})"
    return has_value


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
