"""A run's cases, and the notes on them."""

from collections.abc import Sequence

import pandas as pd

from mdcr_explore.api.base import OnWorkspace, listed, warn
from mdcr_explore.arguments import checked
from mdcr_explore.reports.case_notes import noted_cases, with_notes
from mdcr_explore.reports.case_selection import CaseQuery, select_cases


class CaseMethods(OnWorkspace):
    @checked
    def cases(
        self,
        run: str,
        *,
        versus: str | None = None,
        subset: str = "all",
        filters: str | Sequence[str] = (),
        gold: str | None = None,
    ) -> pd.DataFrame:
        """Every target with its score, cause, measures and notes, worst first.

        For a links run, every mention with an error. The filter `cause:correct` gives the others.
        `gold` names a coder whose decisions lie over the published gold.

        >>> cases = explorer.cases("last-placed", filters=["form:pronoun"])
        >>> set(cases["form"])
        {'pronoun'}
        """
        snapshot = self._snapshot(gold)
        run_id = snapshot.runs.named(run).id
        warn(self._workspace.notes.faults(run_id))
        query = CaseQuery(run, versus, subset, filters=listed(filters))
        return with_notes(
            self._workspace, snapshot, run_id, select_cases(self._workspace, snapshot, query).table
        )

    @checked
    def notes(self) -> pd.DataFrame:
        """Every note and tag with its case, those of deleted runs included.

        >>> list(explorer.notes())[:5]
        ['run', 'dialogue_id', 'mention_id', 'tags', 'note']
        """
        return noted_cases(self._workspace, self._snapshot_if_usable())
