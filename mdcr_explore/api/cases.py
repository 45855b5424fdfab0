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
        """Lists each target with the run's score, cause of error, measures and notes, worst first.

        For a links run, it lists the mentions with an error, and the filter `cause:correct` lists the others.
        `gold` names a coder whose corrections are applied to the published gold.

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
        """Lists every note and tag with its case, including those of deleted runs.

        >>> list(explorer.notes())[:5]
        ['run', 'dialogue_id', 'mention_id', 'tags', 'note']
        """
        return noted_cases(self._workspace, self._snapshot_if_usable())
