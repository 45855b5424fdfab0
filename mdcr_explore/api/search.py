"""Searching, and counting and coding the hits."""

from collections.abc import Sequence

import pandas as pd

from mdcr_explore.analysis.filters import group_filters
from mdcr_explore.api.base import OnWorkspace, listed, warn
from mdcr_explore.arguments import checked
from mdcr_explore.reports.search import codes_for_hits, hit_counts, search
from mdcr_explore.reports.search_query import SearchQuery, likely_scope


class SearchMethods(OnWorkspace):
    @checked
    def search(
        self,
        text: str = "",
        *,
        regex: bool = False,
        scope: str | None = None,
        filters: str | Sequence[str] = (),
        annotated_only: bool = False,
    ) -> pd.DataFrame:
        """Finds mentions or utterances, and returns the hits with their context. A filter is written "facet:value".

        `scope` is "mentions" or "utterances". It defaults to mentions, unless the search has no text and asks
        only what a turn does (`discourse`) or what follows it (`follows`).

        >>> hits = explorer.search("little boat", filters=["colour:orange"])
        >>> hits["hit"][0]
        'the little boat'
        >>> set(explorer.search(filters="discourse:clarification_question")["speaker"])
        {'builder'}
        """
        return search(self._snapshot(), _query(text, regex, scope, filters, annotated_only)).table

    @checked
    def count_hits(
        self,
        text: str = "",
        *,
        by: str,
        regex: bool = False,
        scope: str | None = None,
        filters: str | Sequence[str] = (),
        annotated_only: bool = False,
    ) -> pd.DataFrame:
        """Counts how many hits of `search` have each value of the facet `by`.

        >>> explorer.count_hits("little boat", by="speaker")
             speaker  hits
        0  architect     1
        """
        return hit_counts(self._snapshot(), _query(text, regex, scope, filters, annotated_only), by)

    @checked
    def code_hits(
        self,
        text: str = "",
        *,
        code: str,
        coder: str,
        remove: bool = False,
        regex: bool = False,
        scope: str | None = None,
        filters: str | Sequence[str] = (),
        annotated_only: bool = False,
    ) -> int:
        """Gives a code to every mention or utterance that `search` finds, or removes it. Returns how many changed.

        >>> explorer.code_hits("little boat", code="metaphor", coder="me")
        1
        >>> explorer.search(filters="code:metaphor")["hit"].tolist()
        ['the little boat']
        """
        query = _query(text, regex, scope, filters, annotated_only)
        codes, warnings = codes_for_hits(self._snapshot(), query, coder, code)
        warn(warnings)
        return len(self._workspace.codes.remove(codes) if remove else self._workspace.codes.add(codes))


def _query(
    text: str, regex: bool, scope: str | None, filters: str | Sequence[str], annotated_only: bool
) -> SearchQuery:
    if scope is None:
        scope = likely_scope(text, group_filters(listed(filters)))
    return SearchQuery(text, regex, scope, listed(filters), annotated_only)
