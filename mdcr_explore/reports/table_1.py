"""Counts the paper's Table 1 on the loaded corpus, beside the published figures."""

from typing import TYPE_CHECKING, NamedTuple

from mdcr_explore.analysis import published
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = ("Statistic", "Here", "Paper", "Difference", "Counted as", "Remarks")
_RULES = {
    "Documents": "Dialogues that could be read",
    "Tokens": "Words, action words included",
    "Utterances": "Utterance markables",
    "Actions": "Action words",
    "Markables": "Phrase-level markables, segments included",
    "Discourse old": 'reference="old"',
    "Bridging": 'related_object="yes"',
    "Discourse deixis": 'ref_type="segment"',
    "Plural": 'phrase_antecedent="multiple_phrases"',
    "Ambiguous": 'ambiguity="ambiguous"',
    "Referring expressions": "Mentions with a gold block: the targets",
    "Bounding boxes": "Gold blocks of the targets",
}


class Count(NamedTuple):
    """A row under `COLUMNS`."""

    statistic: str
    here: int
    paper: int
    difference: int
    counted_as: str
    remarks: str


def table_1_with_remarks(snapshot: Snapshot, annotated_only: bool = False) -> list[Count]:
    """Counts the rows of the paper's Table 1 and section 7.1. The remarks are about the dialogues counted here."""
    (row,) = snapshot.remember(
        ("table_1", annotated_only),
        lambda: snapshot.tables.rows(QUERIES["table_1"], {"annotated_only": annotated_only}),
    )
    *counts, second_bridges, second_deixis, subset_targets, subset_boxes = row
    remarks = {
        "Bridging": f"Second readings add {second_bridges:,}.",
        "Discourse deixis": f"Second readings add {second_deixis:,}. The paper's rule is unknown.",
        "Referring expressions": f"The paper subset (in an utterance that names an image) has {subset_targets:,}.",
        "Bounding boxes": f"The paper subset has {subset_boxes:,}.",
    }
    return [
        Count(name, count, paper, count - paper, _RULES[name], remarks.get(name, ""))
        for (name, paper), count in zip(published.TABLE_1.items(), counts, strict=True)
    ]


def table_1(snapshot: Snapshot, annotated_only: bool = False) -> "pd.DataFrame":
    """Returns the table as the API gives it.

    Its last column is about the whole corpus, and says "Not known" if only a part was counted.
    """
    import pandas as pd

    table = pd.DataFrame(table_1_with_remarks(snapshot, annotated_only), columns=list(COLUMNS))
    counted, whole = table["Here"].iloc[0], published.TABLE_1["Documents"]

    def on_the_whole(count: int, difference: int, remark: str) -> str:
        if counted != whole:
            return remark and f"Not known. On the {counted:,} counted here: {remark}"
        return f"The full files give {count:,}. {remark}".strip() if difference or remark else ""

    remarks = table.pop("Remarks")
    table[f"On all {whole} dialogues"] = list(map(on_the_whole, table["Here"], table["Difference"], remarks))
    return table
