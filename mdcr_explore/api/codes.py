"""Coding the hits of a search."""

from collections.abc import Sequence

from mdcr_explore.api.base import OnWorkspace, listed, warn
from mdcr_explore.arguments import checked
from mdcr_explore.reports.search import SearchQuery, codes_for_hits


class CodeMethods(OnWorkspace):
    @checked
    def code_hits(
        self,
        text: str = "",
        *,
        code: str,
        coder: str,
        remove: bool = False,
        regex: bool = False,
        scope: str = "mentions",
        filters: str | Sequence[str] = (),
        annotated_only: bool = False,
    ) -> int:
        """Gives a code to every mention or utterance that `search` finds, or removes it. Returns how many changed.

        >>> explorer.code_hits("little boat", code="metaphor", coder="me")
        1
        >>> explorer.search(filters="code:metaphor")["hit"].tolist()
        ['the little boat']
        """
        query = SearchQuery(text, regex, scope, listed(filters), annotated_only)
        codes, warnings = codes_for_hits(self._now(), query, coder, code)
        warn(warnings)
        return len(self._workspace.codes.remove(codes) if remove else self._workspace.codes.add(codes))
