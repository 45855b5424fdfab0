"""Compares slices of any task's cases by the mean of one column."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from mdcr_explore.analysis.bootstrap import Estimate, estimate, estimate_gap
from mdcr_explore.analysis.slicing import NOT_KNOWN

SMALLEST_SLICE_DIALOGUES = 5


class Gap(NamedTuple):
    """One slice's mean minus that of the baseline slice, with a verdict in words."""

    value: str
    difference: Estimate
    verdict: str


class Measure(NamedTuple):
    """The column of the cases whose mean is compared between slices, such as IoU."""

    title: str
    column: str
    mean: str
    """The name of the results' column for the mean."""
    unit: str
    """The name of the results' column for the number of cases."""
    higher_is_better: bool
    searched_facets: Iterable[str]
    smallest_slice: int

    def by(self, cases: pd.DataFrame, values: "pd.Series[str]") -> pd.DataFrame:
        """Groups the cases by value. Each row has the counts of cases and dialogues, and the mean with its interval."""
        rows = [
            (
                value,
                len(group),
                group["dialogue_id"].nunique(),
                *estimate(group[self.column], group["dialogue_id"]),
            )
            for value, group in cases[[self.column, "dialogue_id"]].groupby(values, observed=True)
        ]
        return pd.DataFrame(rows, columns=["value", self.unit, "dialogues", self.mean, "low", "high"])

    def by_label(self, cases: pd.DataFrame, labelled: Mapping[str, Sequence[str]]) -> pd.DataFrame:
        """Groups the cases by tag or code, as `by` does by value. A case counts under every label that it has."""
        labels = pd.Series(labelled, dtype=object).explode()
        labels = labels[labels.isin(cases.index)]
        return self.by(cases.loc[labels].reset_index(drop=True), pd.Series(labels.index))

    def against(
        self, cases: pd.DataFrame, values: "pd.Series[str]", compared: Iterable[str], baseline: str
    ) -> list[Gap]:
        """Compares each slice in `compared` with the baseline slice. Empty slices are skipped."""
        gaps = []
        for value in compared:
            sides = [cases.loc[values == each, [self.column, "dialogue_id"]] for each in (value, baseline)]
            if value != baseline and all(map(len, sides)):
                both = pd.concat(sides)
                is_first = np.arange(len(both)) < len(sides[0])
                difference = estimate_gap(both[self.column], both["dialogue_id"], is_first)
                gaps.append(Gap(value, difference, self._verdict(difference, sides)))
        return gaps

    def _verdict(self, difference: Estimate, sides: Iterable[pd.DataFrame]) -> str:
        if any(
            len(side) < self.smallest_slice or side["dialogue_id"].nunique() < SMALLEST_SLICE_DIALOGUES
            for side in sides
        ):
            return "too few to tell"
        if difference.low <= 0 <= difference.high:
            return "no clear difference"
        return "better" if (difference.low > 0) == self.higher_is_better else "worse"

    def worst_first(self, slices: pd.DataFrame) -> pd.DataFrame:
        return slices.sort_values(
            self.mean, ascending=self.higher_is_better, kind="stable", ignore_index=True
        )

    def worst_slices(self, cases: pd.DataFrame, facets: pd.DataFrame) -> pd.DataFrame:
        """Lists the slices that score worse than the overall mean, leaving out those too small to trust."""
        slices = pd.concat([self.by(cases, facets[name]).assign(facet=name) for name in self.searched_facets])
        size, gap = slices[self.unit], slices[self.mean] - cases[self.column].mean()
        large = (size >= self.smallest_slice) & (slices["dialogues"] >= SMALLEST_SLICE_DIALOGUES)
        worse = (gap < 0 if self.higher_is_better else gap > 0) & (size < len(cases))
        return self.worst_first(slices[large & worse & (slices["value"] != NOT_KNOWN)])
