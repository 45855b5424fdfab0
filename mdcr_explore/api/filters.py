"""Filters that are saved under a name."""

from collections.abc import Sequence

import pandas as pd

from mdcr_explore.api.base import OnWorkspace, listed
from mdcr_explore.arguments import checked
from mdcr_explore.reports.saved_filters import listed_filters, stored_form


class FilterMethods(OnWorkspace):
    @checked
    def saved_filters(self) -> pd.DataFrame:
        """Lists each saved name, with the filters that it stands for.

        >>> list(explorer.saved_filters())
        ['name', 'filters']
        """
        return pd.DataFrame(list(listed_filters(self._workspace).items()), columns=["name", "filters"])

    @checked
    def save_filter(self, name: str, filters: str | Sequence[str], *, replace: bool = False) -> None:
        """Saves filters as `saved:NAME`. Those that depend on a run need the filter `run:NAME` among them.

        >>> explorer.save_filter("easy", ["diagnosis:correct", "run:last-placed"])
        >>> len(explorer.cases("all-blocks", filters="saved:easy")) < len(explorer.cases("all-blocks"))
        True
        """
        stored = stored_form(self._workspace, self._snapshot(), listed(filters))
        self._workspace.saved_filters.save(name, stored, replace)

    @checked
    def delete_filter(self, name: str) -> None:
        """Deletes a saved filter.

        >>> explorer.save_filter("pronouns", "form:pronoun")
        >>> explorer.delete_filter("pronouns")
        """
        self._workspace.saved_filters.delete(name)
