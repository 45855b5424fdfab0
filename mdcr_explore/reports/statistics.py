"""Small questions about what a corpus holds."""

from typing import TYPE_CHECKING

from mdcr_explore.analysis.facets import ORDERED_FACETS
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

if TYPE_CHECKING:
    import pandas as pd


def facet_counts(
    snapshot: Snapshot, scope: str, annotated_only: bool = False, *, mdcr_only: bool = False
) -> dict[str, dict[str, int]]:
    """Counts the mentions or utterances that a search finds for each value of each facet.

    `mdcr_only` leaves out the dialogues that have only a log, as the filter `layer:mdc-r` does.
    """

    def count() -> dict[str, dict[str, int]]:
        counts: dict[str, dict[str, int]] = {}
        sql = QUERIES["facet_counts"].format(
            passages=QUERIES[f"{scope}_passages"], dialogue_facets=QUERIES["dialogue_facets"]
        )
        parameters = {"annotated_only": annotated_only, "mdcr_only": mdcr_only}
        for text, number in snapshot.tables.rows(sql, parameters | {"of_mentions": scope == "mentions"}):
            facet, _, value = text.partition(":")
            counts.setdefault(facet, {})[value] = number
        for facet, bins in ORDERED_FACETS.items():
            counts[facet] = {
                name: counts[facet][name] for name in bins.names if name in counts.get(facet, {})
            }
        return counts

    return snapshot.remember(("facet_counts", scope, annotated_only, mdcr_only), count)


def unannotated_dialogues(snapshot: Snapshot) -> set[str]:
    return snapshot.remember(
        "unannotated", lambda: {row[0] for row in snapshot.tables.rows(QUERIES["unannotated"])}
    )


def annotation_flag(snapshot: Snapshot, dialogue_id: str) -> str | None:
    """Returns the label for a dialogue that has no reference annotation, or None if it has some."""
    if dialogue_id in snapshot.corpus.log_only_ids:
        return "no reference annotation"
    return "unannotated" if dialogue_id in unannotated_dialogues(snapshot) else None


def problems(snapshot: Snapshot, annotated_only: bool = False, *, as_typed: bool = False) -> "pd.DataFrame":
    parameters = {"annotated_only": annotated_only, "as_typed": as_typed}
    return snapshot.tables.dataframe(QUERIES["problems"], parameters)


def schema(snapshot: Snapshot) -> dict[str, list[str]]:
    columns = dict(snapshot.tables.rows(QUERIES["columns"]))
    return {table: columns[table] for table in snapshot.tables.names}
