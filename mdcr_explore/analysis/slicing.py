"""Cutting the cases of any task by a facet, and comparing the slices."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from mdcr_explore.analysis.bootstrap import Estimate, estimate, estimate_gap
from mdcr_explore.analysis.discourse_roles import ROLES
from mdcr_explore.analysis.facets import DISTANCE_BINS, Bins
from mdcr_explore.analysis.wording import has_left_or_right, has_ordinal, has_relation
from mdcr_explore.corpus.dialogue_ids import participant_of
from mdcr_explore.corpus.folds import FOLDS, fold_of, structure_of

SMALLEST_SLICE_DIALOGUES = 5
NOT_KNOWN = "n/a"
OUTCOMES = ("win", "tie", "loss")


class Facet(NamedTuple):
    title: str
    column: str
    bins: Bins | None = None
    values: tuple[str, ...] = ()
    """With no bins, the values that any corpus may have. Empty where the corpus makes up its own."""
    is_ordered: bool = False
    """Whether slices are listed in the order of `values`, and not by name."""


FORM = Facet("Form", "form", values=("pronoun", "demonstrative", "here", "full phrase"))
DISTANCE = Facet("Utterances to the antecedent", "antecedent_distance", DISTANCE_BINS)
SPEAKER = Facet("Speaker", "speaker", values=("architect", "builder"))
DISCOURSE = Facet("Discourse", "discourse", values=ROLES, is_ordered=True)
_YES_OR_NO = ("yes", "no")
WORDING_FACETS = {
    "ordinal": Facet("Has an ordinal", "ordinal", values=_YES_OR_NO),
    "left_right": Facet("Says left or right", "left_right", values=_YES_OR_NO),
    "relational": Facet("Relates to another block", "relational", values=_YES_OR_NO),
}
DIALOGUE_FACETS = {
    "fold": Facet("Fold", "fold", values=tuple(map(str, range(1, FOLDS + 1)))),
    "structure": Facet("Structure", "structure_id"),
    "architect": Facet("Architect", "architect"),
    "builder": Facet("Builder", "builder"),
    "dialogue": Facet("Dialogue", "dialogue_id"),
}


class Gap(NamedTuple):
    """How one slice stands against another."""

    value: str
    difference: Estimate
    verdict: str


class Measure(NamedTuple):
    """What slices are compared by: the mean of one column of the cases."""

    title: str
    column: str
    mean: str
    """The name of that mean in the results. `unit` is that of the count of cases."""
    unit: str
    higher_is_better: bool
    searched_facets: Iterable[str]
    smallest_slice: int

    def by(self, cases: pd.DataFrame, values: "pd.Series[str]") -> pd.DataFrame:
        """Cases, dialogues and the mean with its interval, for each value."""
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
        """As `by`, for tags or codes, each given with its cases. A case counts under every label that it has."""
        labels = pd.Series(labelled, dtype=object).explode()
        labels = labels[labels.isin(cases.index)]
        return self.by(cases.loc[labels].reset_index(drop=True), pd.Series(labels.index))

    def against(
        self, cases: pd.DataFrame, values: "pd.Series[str]", compared: Iterable[str], baseline: str
    ) -> list[Gap]:
        """Each slice that has cases against the baseline's slice, if that has any."""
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
        """Slices worse than the mean of all the cases, without those too small to mean anything."""
        slices = pd.concat([self.by(cases, facets[name]).assign(facet=name) for name in self.searched_facets])
        size, gap = slices[self.unit], slices[self.mean] - cases[self.column].mean()
        large = (size >= self.smallest_slice) & (slices["dialogues"] >= SMALLEST_SLICE_DIALOGUES)
        worse = (gap < 0 if self.higher_is_better else gap > 0) & (size < len(cases))
        return self.worst_first(slices[large & worse & (slices["value"] != NOT_KNOWN)])


def with_wording(cases: pd.DataFrame) -> pd.DataFrame:
    """Adds the columns of `WORDING_FACETS`."""
    texts = set(cases["text"])
    tests = {"ordinal": has_ordinal, "left_right": has_left_or_right, "relational": has_relation}
    answers = {name: {text: "yes" if test(text) else "no" for text in texts} for name, test in tests.items()}
    return cases.assign(**{name: cases["text"].map(answer) for name, answer in answers.items()})


def with_dialogue_facts(cases: pd.DataFrame) -> pd.DataFrame:
    """Adds the columns of `DIALOGUE_FACETS`, all of which follow from the dialogue's id."""
    facts = {
        name: (fold_of(name), structure_of(name), *(participant_of(name, role) for role in SPEAKER.values))
        for name in set(cases["dialogue_id"])
    }
    columns = ["fold", "structure_id", *SPEAKER.values]
    return cases.join(pd.DataFrame([facts[name] for name in cases["dialogue_id"]], cases.index, columns))


def facet_values(cases: pd.DataFrame, facets: Mapping[str, Facet]) -> pd.DataFrame:
    """For each case, its value of each facet, as ordered categories."""
    columns = {}
    for name, facet in facets.items():
        values = cases[facet.column]
        if facet.bins:
            binned = pd.cut(
                values.astype(float),
                [-np.inf, *facet.bins.edges, np.inf],
                right=False,
                labels=facet.bins.names,
            )
            columns[name] = (
                binned.cat.add_categories(NOT_KNOWN).fillna(NOT_KNOWN).cat.remove_unused_categories()
            )
        else:
            texts = values.astype(object).fillna(NOT_KNOWN).astype(str)
            order = (*facet.values, NOT_KNOWN).index if facet.is_ordered else _numbers_in_order
            columns[name] = texts.astype(pd.CategoricalDtype(sorted(texts.unique(), key=order)))
    return pd.DataFrame(columns, index=cases.index)


def _numbers_in_order(value: str) -> tuple[str, str]:
    """C2 goes before C10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), value), value


def group_filters(filters: Sequence[str]) -> dict[str, list[str]]:
    """`facet:value` texts by facet. Values of one facet are alternatives; facets narrow each other."""
    groups: dict[str, list[str]] = {}
    for text in filters:
        name, _, value = text.partition(":")
        groups.setdefault(name, []).append(value)
    return groups
