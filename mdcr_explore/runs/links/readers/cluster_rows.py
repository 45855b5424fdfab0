"""Rows of clusters, one for each dialogue, as coreference systems write them."""

from collections.abc import Sequence

from mdcr_explore.runs.links.answer import PAIR_KINDS
from mdcr_explore.runs.links.readers.cells import (
    MentionReader,
    NeedsDialogueError,
    holds_clusters,
    is_shortened,
    value_of,
    whole_numbers,
    words_in,
)
from mdcr_explore.runs.links.readers.dialogues import Dialogues, check_words, document_named, document_with
from mdcr_explore.runs.links.readers.document import Document, Report
from mdcr_explore.runs.links.readers.gold_pairs import PairCell, keep_predicted_pairs
from mdcr_explore.runs.links.readers.headings import CLUSTER_FIELDS, LinkHeadings, field_headed
from mdcr_explore.runs.links.readers.offsets import (
    Offsets,
    check_subwords,
    is_on_word_bounds,
    words_of_characters,
)
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.rows.row import Row, id_text, is_blank

_SHARE_ON_WORD_BOUNDS = 0.8


def documents_in(
    report: Report, headings: LinkHeadings, rows: Sequence[Row], corpus: Dialogues
) -> list[Document]:
    if not rows:
        return []
    headings.check_choice()
    for row in rows:
        row.cells = {
            name: cell if name == "text" and _is_prose(cell) else value_of(cell)
            for name, cell in row.cells.items()
        }
        if name := next((name for name, cell in row.cells.items() if is_shortened(cell)), None):
            cause = f"{name} is an array that was printed with '...' for a part of it; save it with .tolist()"
            raise report.error(row.place, cause)
    return _Table(report, headings, rows, corpus).documents()


class _Table:
    def __init__(
        self, report: Report, headings: LinkHeadings, rows: Sequence[Row], corpus: Dialogues
    ) -> None:
        self.report, self.headings, self.rows, self.corpus = report, headings, rows, corpus
        present = {name for row in rows for name in row.cells}
        if present.isdisjoint({"dialogue_id", "sentences", "tokens", "text"}) or not (
            present & {*CLUSTER_FIELDS, *PAIR_KINDS, *(f"predicted_{kind}" for kind in PAIR_KINDS)}
        ):
            raise headings.refusal(f"the rows need {headings.vocabulary.expected}")
        _join_cluster_columns(rows)
        # One column is scored throughout, so that gold never stands in where a system gave no prediction.
        self.scored = next((name for name in CLUSTER_FIELDS if name in present), "clusters")
        self.pair_fields = {k: f"predicted_{k}" if f"predicted_{k}" in present else k for k in PAIR_KINDS}
        self.counts_characters = self._counts_characters()

    def documents(self) -> list[Document]:
        located = [(row, document) for row in self.rows if (document := self._document(row))]
        self._leave_out_gold_pairs(located)
        self._note_ignored_columns()
        documents = []
        for row, document in located:
            try:
                reader = MentionReader(
                    self.report, row.place, document.dialogue, self._offsets(row, document)
                )
                document.clusters = reader.clusters(row.cells.get(self.scored))
                document.pairs = {
                    k: reader.pairs(_pairs_in(row, name)) for k, name in self.pair_fields.items()
                }
                documents.append(document)
            except NeedsDialogueError:
                self._leave_out(row, document)
            if row.cells.get(self.scored) is None and any(name in row.cells for name in CLUSTER_FIELDS):
                self.report.places[f"Rows with no {self.scored}, which count as empty"].append(row.place)
        return documents

    def _leave_out(self, row: Row, document: Document) -> None:
        what = "Rows of unknown dialogues, left out since only the corpus can give their mentions positions"
        which = excerpt(document.dialogue_id)
        if document.dialogue:
            what = "Rows with mention ids that their dialogue cannot have, left out"
            which += ", which has only a game log and no reference annotation"
        self.report.places[what].append(f"{row.place} ({which})")

    def _document(self, row: Row) -> Document | None:
        text = row.cells.get("text")
        words = _words(row) or ([text] if isinstance(text, str) else None)
        if key := id_text(row.cells.get("dialogue_id")):
            document = document_named(self.report, row.place, key, self.corpus, has_words=bool(words))
            if document.dialogue or any(isinstance(cell, list | dict) for cell in row.cells.values()):
                return document
        elif words:
            return document_with(self.report, row.place, words, self.corpus)
        elif isinstance(row.cells.get(self.scored), list):
            raise self.report.error(row.place, "the row has no dialogue_id or doc_key")
        self.report.places["Rows that name no dialogue, left out"].append(row.place)
        return None

    def _offsets(self, row: Row, document: Document) -> Offsets:
        """Works out what the row's numbers count, and checks its words against the dialogue's if it has any."""
        report, dialogue, words, text = self.report, document.dialogue, _words(row), row.cells.get("text")
        if self.counts_characters and isinstance(text, str):
            if dialogue is None:
                raise NeedsDialogueError
            return Offsets("characters", words_of_characters(report, row.place, text, dialogue), True)
        # fastcoref's ends are exclusive also when it is given words.
        is_exclusive = self.scored == "span_clusters" or (
            self.scored == "clusters" and "clusters_strings" in row.cells
        )
        if (stated := row.cells.get("subtoken_map")) is None:
            if dialogue and words:
                check_words(report, row.place, words, dialogue)
            return Offsets(has_exclusive_ends=is_exclusive)
        word_of = whole_numbers(stated)
        if not word_of or min(word_of) < 0:
            raise report.error(row.place, "subtoken_map must give each subword the position of its word")
        if dialogue:
            subwords = words_in(row.cells.get("sentences")) or words or []
            if words and len(words) != len(word_of):
                check_words(report, row.place, words, dialogue)
            check_subwords(
                report, row.place, subwords if len(subwords) == len(word_of) else [], word_of, dialogue
            )
        return Offsets("subwords", word_of, is_exclusive)

    def _counts_characters(self) -> bool:
        """Whether the spans count characters of `text`, as fastcoref's do. Other files have `text` only for display."""
        fits = [
            is_on_word_bounds(text, *ends)
            for row in self.rows
            if isinstance(text := row.cells.get("text"), str)
            and isinstance(clusters := row.cells.get(self.scored), list)
            for cluster in clusters
            if isinstance(cluster, list)
            for ends in map(whole_numbers, cluster)
            if ends and len(ends) == 2
        ]
        if not fits or sum(fits) < _SHARE_ON_WORD_BOUNDS * len(fits):
            return False
        self.report.warnings.append(
            "The spans are read as characters of 'text', with exclusive ends, and widened to whole words. "
            "If they count words, leave the text out with --column text=."
        )
        return True

    def _leave_out_gold_pairs(self, located: list[tuple[Row, Document]]) -> None:
        """Ignores gold pairs, which stay in our dataset's rows when a system only adds its clusters to them."""
        has_gold_beside = any(
            field_headed(heading) == "clusters" and heading != row.headings.get(self.scored)
            for row in self.rows[:1]
            for heading in self.headings.seen
        )
        for kind in PAIR_KINDS:
            if has_gold_beside and self.pair_fields[kind] == kind and kind not in self.headings.chosen:
                cells = [PairCell(row, document.dialogue, _pairs_in(row, kind)) for row, document in located]
                if not keep_predicted_pairs(self.report, cells, kind):
                    del self.pair_fields[kind]

    def _note_ignored_columns(self) -> None:
        scored = next(
            (row.headings[self.scored] for row in self.rows if self.scored in row.headings), self.scored
        )
        ignored = {
            heading: None
            for row in self.rows
            for heading, cell in row.spare.items()
            if not is_blank(cell) and (self.headings.names_an_answer(heading) or holds_clusters(cell))
        }
        self.report.column_doubts += [
            f"The column '{excerpt(heading)}' is ignored, and '{excerpt(scored)}' is scored. If what is scored is "
            "gold or is not the prediction, choose the column with --column."
            for heading in ignored
        ]


def _join_cluster_columns(rows: Sequence[Row]) -> None:
    """Merges `clusters` into `predicted_clusters` if no row fills both, since neither column can then be gold."""
    filled = {
        (row.cells.get("predicted_clusters") is not None, row.cells.get("clusters") is not None)
        for row in rows
    }
    if (True, False) in filled and (True, True) not in filled:
        for row in rows:
            if row.cells.get("predicted_clusters") is None:
                row.cells["predicted_clusters"] = row.cells.get("clusters")


def _is_prose(cell: object) -> bool:
    return isinstance(cell, str) and not isinstance(value_of(cell), list | None)


def _words(row: Row) -> list[str] | None:
    return next(
        filter(None, (words_in(row.cells.get(name)) for name in ("tokens", "sentences", "text"))), None
    )


def _pairs_in(row: Row, name: str) -> object:
    cell = row.cells.get(name)
    is_part_of_a_dataset = name == "split" and isinstance(cell, str | int) and "[" not in str(cell)
    return None if is_part_of_a_dataset else cell
