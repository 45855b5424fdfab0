"""The facets of Errors that both tasks share, and each case's value of a facet."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from mdcr_explore.analysis.discourse_roles import ROLES
from mdcr_explore.analysis.facets import DISTANCE_BINS, Bins
from mdcr_explore.analysis.wording import has_left_or_right, has_ordinal, has_relation
from mdcr_explore.corpus.dialogue_ids import participant_of
from mdcr_explore.corpus.folds import FOLDS, fold_of, structure_of

NOT_KNOWN = "n/a"
OUTCOMES = ("win", "tie", "loss")


class Facet(NamedTuple):
    title: str
    column: str
    bins: Bins | None = None
    values: tuple[str, ...] = ()
    """The possible values of a facet without bins. It is empty if they depend on the corpus, as dialogue ids do."""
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
    """Returns a column of ordered categories for each facet, with a row for each case."""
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
    """A sort key that puts C2 before C10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), value), value
