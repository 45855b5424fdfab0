"""A links run's cases: the mentions that are in a chain, in gold or in the run, each correct or with one cause."""

import numpy as np
import pandas as pd

from mdcr_explore.analysis.links import slices
from mdcr_explore.analysis.links.causes import CORRECT
from mdcr_explore.reports.cases import Cases, cases_of, facets_of
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

_LEFT_ALONE: dict[str, str | int | None] = {
    "cause": CORRECT,
    "pairs": 0,
    "explanation": "in no chain, as in gold",
    "is_error": False,
    "reason": "",
    "predicted_antecedent": None,
    "predicted_antecedent_text": None,
    "antecedent_distance": None,
    "cluster": None,
}
_COMPARED = ("cause", "predicted_antecedent", "predicted_antecedent_text", "explanation", "reason")


def all_cases(snapshot: Snapshot, run: str) -> Cases:
    """Returns the run's cases, errors first.

    Errors are ordered by how many pairs of mentions they wrongly split or join.
    """

    def load() -> Cases:
        table = snapshot.tables.dataframe(QUERIES["link_cases"], {"run": snapshot.link_runs.named(run).name})
        return cases_of(snapshot, table, slices.FACETS)

    return snapshot.remember(("link cases", run), load)


def paired_cases(snapshot: Snapshot, run: str, versus: str) -> Cases:
    """Returns the cases of either run. A win is a mention that only the first run gets right."""

    def pair() -> Cases:
        first, second = (all_cases(snapshot, name).table for name in (run, versus))
        table = _with_mentions_of(first, second).assign(run=run)
        other = _with_mentions_of(second, first).reindex(table.index)
        table = table.assign(**{f"versus_{column}": other[column] for column in _COMPARED})
        errors, others = table["is_error"].to_numpy(bool), other["is_error"].to_numpy(bool)
        # Among correct mentions, those that cost the second run most come first.
        order = np.lexsort((-other["pairs"].where(~errors, 0), -table["pairs"], ~errors))
        outcomes = np.select([others & ~errors, errors & ~others], ["win", "loss"], "tie")
        return Cases(
            table.iloc[order], facets_of(snapshot, table, slices.FACETS).assign(versus=outcomes).iloc[order]
        )

    return snapshot.remember(("paired link cases", run, versus), pair)


def failed_by_every_run(snapshot: Snapshot) -> list[str]:
    def load() -> list[str]:
        return [case for (case,) in snapshot.tables.rows(QUERIES["failed_by_every_links_run"])]

    return snapshot.remember("failed_by_every_links_run", load)


def _with_mentions_of(table: pd.DataFrame, other: pd.DataFrame) -> pd.DataFrame:
    """Adds the mentions that only the other run has, as correct.

    Every run has a case for each mention of a gold chain, so a mention that this run lacks is rightly in no
    chain.
    """
    lacking = other[~other.index.isin(table.index)].assign(**_LEFT_ALONE)
    unknown = dict.fromkeys(("antecedent_distance", "cluster"), "Int32")
    return pd.concat([table.astype(unknown), lacking.astype(table.dtypes.to_dict() | unknown)])
