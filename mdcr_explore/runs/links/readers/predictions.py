"""Reads a file's bytes into one answer for each dialogue that the file names."""

from contextlib import suppress
from typing import NamedTuple

from mdcr_explore.errors import FileError
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.links.readers.answers import answers_to
from mdcr_explore.runs.links.readers.cluster_rows import documents_in
from mdcr_explore.runs.links.readers.conll import aligned_documents, looks_like_conll
from mdcr_explore.runs.links.readers.conllua import is_conllua, read_conllua
from mdcr_explore.runs.links.readers.corefud import read_corefud
from mdcr_explore.runs.links.readers.dialogues import Dialogues
from mdcr_explore.runs.links.readers.document import Document, Report
from mdcr_explore.runs.links.readers.gold_check import gold_warnings, has_gold_mentions, order_warnings
from mdcr_explore.runs.links.readers.headings import LinkHeadings, suggest_links
from mdcr_explore.runs.links.readers.keyed_clusters import keyed_rows
from mdcr_explore.runs.links.readers.numbering import check_numbering
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.rows.opening import open_file

NO_DIALOGUE = "no row names a dialogue of this workspace's corpus"
_CONLL_2012 = "#begin document"


class LinksReading(NamedTuple):
    answers: list[LinksAnswer]
    report: Report
    has_gold_mentions: bool
    """Whether the run was evidently given the gold mentions."""


def holds_links(file_name: str, content: bytes) -> bool:
    opened, headings = open_file(file_name, content), LinkHeadings(file_name)
    if looks_like_conll(opened.text) or opened.text.startswith(_CONLL_2012) or keyed_rows(opened.values):
        return True
    with suppress(FileError):
        opened.rows(headings)
    return suggest_links(headings.seen)


def read_links(headings: LinkHeadings, content: bytes, corpus: Dialogues) -> LinksReading:
    report = Report(headings.file_name)
    documents = _documents(report, headings, content, corpus)
    unknown = [f"{d.place} ({excerpt(d.dialogue_id)})" for d in documents if d.dialogue is None]
    if len(unknown) == len(documents):
        first = next(iter(unknown or [place for places in report.places.values() for place in places]), None)
        raise FileError(
            report.file_name, f"{NO_DIALOGUE}; the first is {first}" if first else "it holds no predictions"
        )
    report.places["Unknown dialogues, kept but not scored until the corpus has them"] += unknown
    check_numbering(report, documents)
    answers = answers_to(report, documents)
    annotated = {d.dialogue_id: d.dialogue for d in documents if d.dialogue and d.dialogue.annotated}
    answered = [
        (annotated[answer.dialogue_id], answer) for answer in answers if answer.dialogue_id in annotated
    ]
    place_of = {d.dialogue_id: d.place for d in reversed(documents)}
    for warning in gold_warnings(report, answered, place_of):
        advice = " If the file has gold beside its predictions, choose their column with --column."
        report.column_doubts.append(warning + advice * bool(headings.seen))
    report.warnings += order_warnings(answered)
    are_ids = {mention.is_id for d in documents for cluster in d.clusters for mention in cluster}
    return LinksReading(answers, report, are_ids == {True} or has_gold_mentions(answered))


def _documents(report: Report, headings: LinkHeadings, content: bytes, corpus: Dialogues) -> list[Document]:
    opened = open_file(report.file_name, content)
    if opened.text.startswith(_CONLL_2012):
        raise FileError(
            report.file_name, "it is in the CoNLL-2012 format; give rows of clusters, CorefUD or CoNLL-UA"
        )
    if not looks_like_conll(opened.text):
        return documents_in(report, headings, keyed_rows(opened.values) or opened.rows(headings), corpus)
    if headings.chosen:
        raise FileError(report.file_name, "--column is for tables, and this is CorefUD or CoNLL-UA")
    documents = [
        (read_conllua if is_conllua(aligned) else read_corefud)(report, aligned)
        for aligned in aligned_documents(report, opened.text, corpus)
    ]
    if not any(document.clusters for document in documents):
        raise FileError(
            report.file_name, "it marks no mention, with Entity= in MISC or in an IDENTITY column"
        )
    return documents
