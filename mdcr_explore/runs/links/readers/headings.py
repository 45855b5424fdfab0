"""The headings of a file of clusters."""

import re
from collections.abc import Collection, Iterable, Mapping

from mdcr_explore.runs.links.answer import PAIR_KINDS
from mdcr_explore.runs.rows.headings import Headings, Vocabulary, spelling_of

CLUSTER_FIELDS = ("predicted_clusters", "span_clusters", "clusters")
"""The first of these that a file has is scored. The ends of `span_clusters` are exclusive, as in wl-coref."""

_OTHER_NAMES = {
    "dialogue_id": "",
    "clusters": "",
    "predicted_clusters": "predclusters predictclusters clusterspred clusterspredicted sysclusters systemclusters",
    "span_clusters": "",
    "bridging": "",
    "split": "splitantecedents",
    "discourse_deixis": "",
    "predicted_bridging": "predbridging",
    "predicted_split": "predsplit predictedsplitantecedents",
    "predicted_discourse_deixis": "preddiscoursedeixis",
    "sentences": "",
    "tokens": "",
    "text": "",
    "subtoken_map": "",
    "clusters_strings": "",
}
_LAST_RESORTS = {
    **dict.fromkeys(("dockey", "documentid", "docid", "dialogid", "dialogue", "dialog", "id"), "dialogue_id"),
    "clusterstokenoffsets": "predicted_clusters",
    **dict.fromkeys(("corefclusters", "mentionclusters", "corefchains", "chains"), "clusters"),
    **dict.fromkeys(("casedwords", "words", "document"), "tokens"),
}
_ANSWER_FIELDS = (*CLUSTER_FIELDS, *PAIR_KINDS, *(f"predicted_{kind}" for kind in PAIR_KINDS))
_LIKE_AN_ANSWER = re.compile(
    r"(?:pred|sys|model|hyp)\w*(?:clusters|chains)|pred(?:icted|iction)?s?|output|response"
)


class LinkHeadings(Headings):
    vocabulary = Vocabulary(
        _OTHER_NAMES,
        expected="dialogue_id (or doc_key) and clusters (or predicted_clusters)",
        too_many_rows="has more than {limit:,} rows; give each dialogue one",
        ids=("dialogue_id",),
        free_text=CLUSTER_FIELDS,
        last_resorts=_LAST_RESORTS,
    )

    def __init__(self, file_name: str, chosen: Mapping[str, str] | None = None) -> None:
        super().__init__(file_name, chosen)
        taken = {name for name, heading in self.chosen.items() if heading}
        self.has_chosen_answer = not taken.isdisjoint(CLUSTER_FIELDS)
        self.left_out |= {f"predicted_{kind}" for kind in PAIR_KINDS if kind in self.chosen}
        if self.has_chosen_answer:
            self.left_out |= set(CLUSTER_FIELDS)

    def has_ids(self, fields: Collection[str | None]) -> bool:
        return "dialogue_id" in fields

    def are_a_header(self, headings: Collection[str]) -> bool:
        """Requires an answer column too, since a title above the header may well contain the word "dialogue"."""
        paths = [self.chosen.get(name, "") for name in _ANSWER_FIELDS]
        chosen = {spelling_of(part) for path in paths if path for part in (path, path.partition(".")[0])}
        has_answer = suggest_links(headings) or not chosen.isdisjoint(map(spelling_of, headings))
        return has_answer and super().are_a_header(headings)

    def may_be_answer(self, spelling: str) -> bool:
        """Rules out gold columns, and the column in which Maverick repeats its prediction in characters."""
        return spelling != "clusterscharoffsets" and not spelling.startswith("gold")

    def names_an_answer(self, heading: str) -> bool:
        return bool(_LIKE_AN_ANSWER.fullmatch(spelling_of(heading)))


def field_headed(heading: str) -> str | None:
    spelling = spelling_of(heading)
    return LinkHeadings.vocabulary.field_of.get(spelling) or _LAST_RESORTS.get(spelling)


def suggest_links(headings: Iterable[str]) -> bool:
    """Whether one of these headings is a sign of a links run. A `split` is more often "train" or "test"."""
    return any(name in _ANSWER_FIELDS and name != "split" for name in map(field_headed, headings))
