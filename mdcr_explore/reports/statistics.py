"""What is in the corpus, counted."""

import pandas as pd

from mdcr_explore.analysis import published
from mdcr_explore.analysis.facets import ORDERED_FACETS
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

_RULES = {
    "Documents": ("Dialogues that could be read", ""),
    "Tokens": ("Words, action words included", ""),
    "Utterances": ("Utterance markables", ""),
    "Actions": ("Action words", ""),
    "Markables": (
        "Phrase-level markables, segments included",
        "The full files hold one more than the paper says.",
    ),
    "Discourse old": ('reference="old"', ""),
    "Bridging": ('related_object="yes"', "The full files give 1,026, and 21 more in second readings."),
    "Discourse deixis": (
        'ref_type="segment"',
        "The full files give 189, and 24 more in second readings; the paper's rule is unknown.",
    ),
    "Plural": ('phrase_antecedent="multiple_phrases"', "The full files give 23."),
    "Ambiguous": ('ambiguity="ambiguous"', "The full files give 154."),
    "Referring expressions": (
        "Mentions with a gold block: the targets",
        "The full files give 428, of which 422 are in an utterance that names an image.",
    ),
    "Bounding boxes": ("Gold blocks of the targets", "The full files give 1,165, or 1,149 for those 422."),
}


def table_1(snapshot: Snapshot, annotated_only: bool = False) -> pd.DataFrame:
    """The paper's Table 1 and the counts of its section 7.1, from the loaded corpus."""
    (counts,) = snapshot.remember(
        ("table_1", annotated_only),
        lambda: snapshot.rows(QUERIES["table_1"], {"annotated_only": annotated_only}),
    )
    rows = [
        (name, count, paper, count - paper, *_RULES[name])
        for (name, paper), count in zip(published.TABLE_1.items(), counts, strict=True)
    ]
    return pd.DataFrame(
        rows, columns=["Statistic", "Here", "Paper", "Difference", "Counted as", "On all 101 dialogues"]
    )


def facet_counts(snapshot: Snapshot, scope: str, annotated_only: bool = False) -> dict[str, dict[str, int]]:
    """For each facet, how many mentions or utterances a search for each of its values finds."""

    def count() -> dict[str, dict[str, int]]:
        counts: dict[str, dict[str, int]] = {}
        for is_mention, text, number in snapshot.rows(
            QUERIES["facet_counts"], {"annotated_only": annotated_only}
        ):
            if is_mention == (scope == "mentions"):
                facet, _, value = text.partition(":")
                counts.setdefault(facet, {})[value] = number
        for facet, bins in ORDERED_FACETS.items():
            counts[facet] = {
                name: counts[facet][name] for name in bins.names if name in counts.get(facet, {})
            }
        return counts

    return snapshot.remember(("facet_counts", scope, annotated_only), count)


def unannotated_dialogues(snapshot: Snapshot) -> set[str]:
    return snapshot.remember("unannotated", lambda: {row[0] for row in snapshot.rows(QUERIES["unannotated"])})


def problems(snapshot: Snapshot, annotated_only: bool = False) -> pd.DataFrame:
    return snapshot.dataframe(QUERIES["problems"], {"annotated_only": annotated_only})


def schema(snapshot: Snapshot) -> dict[str, list[str]]:
    columns = dict(snapshot.rows(QUERIES["columns"]))
    return {table: columns[table] for table in snapshot.table_names}
