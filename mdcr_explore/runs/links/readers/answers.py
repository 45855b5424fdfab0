"""Checks what a file states, and makes one answer for each dialogue."""

from collections.abc import Iterable

from mdcr_explore import limits
from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.links.readers.cells import check_count
from mdcr_explore.runs.links.readers.document import Document, Report, StatedMention
from mdcr_explore.runs.quoting import excerpt


def answers_to(report: Report, documents: Iterable[Document]) -> list[LinksAnswer]:
    found: dict[str, tuple[str, LinksAnswer]] = {}
    for document in documents:
        answer = _answer(report, document)
        place, earlier = found.setdefault(document.dialogue_id.lower(), (document.place, answer))
        if earlier is answer:
            continue
        if earlier != answer:
            cause = (
                f"{excerpt(document.dialogue_id)} has another answer at {document.place}; keep one of the two"
            )
            raise report.error(place, cause)
        report.places["Dialogues that repeat an earlier answer, counted once"].append(document.place)
    return [answer for _, answer in found.values()]


def fault_in_span(document: Document, mention: StatedMention) -> str | None:
    first, last = mention.span
    count = len(document.dialogue.words) if document.dialogue else limits.WORDS_PER_DIALOGUE
    if last < first:
        return f"the span {mention.written} ends before it starts"
    if first < 0 or last >= count:
        whole = f"its dialogue, {document.dialogue_id}, whose" if document.dialogue else "any dialogue, as"
        return f"the span {excerpt(mention.written)} is outside {whole} positions run from 0 to {count - 1}"
    return None


def _answer(report: Report, document: Document) -> LinksAnswer:
    for count in (sum(map(len, document.clusters)), *map(len, document.pairs.values())):
        check_count(report, document.place, count)
    for mention in document.mentions():
        if fault := fault_in_span(document, mention):
            raise report.error(mention.place, fault)
    answer = LinksAnswer(document.dialogue_id, _clusters(report, document))
    for kind, pairs in document.pairs.items():
        answer.pairs(kind).extend(sorted({(anaphor.span, antecedent.span) for anaphor, antecedent in pairs}))
    return answer


def _clusters(report: Report, document: Document) -> list[list[Span]]:
    """Returns the clusters with each span in only one of them.

    If different mentions have the same extent, the one in the longer cluster stays, or else the one with the lower
    id. Gold is scored by the same rule.
    """
    stated = [(mention, index) for index, cluster in enumerate(document.clusters) for mention in cluster]
    stated.sort(key=lambda pair: (-len(document.clusters[pair[1]]), len(pair[0].name), pair[0].name))
    claims: dict[Span, list[tuple[StatedMention, int]]] = {}
    clusters: dict[int, list[Span]] = {}
    for mention, index in stated:
        rivals = claims.setdefault(mention.span, [])
        if not rivals:
            clusters.setdefault(index, []).append(mention.span)
        elif any(index != other_index and _are_one(mention, other) for other, other_index in rivals):
            raise report.error(mention.place, f"the mention {_shown(document, mention)} is in two clusters")
        elif index == rivals[0][1]:
            report.places["Mentions that repeat a span of their cluster, counted once"].append(
                f"{mention.place} ({mention.written})"
            )
        else:
            what = "Mentions left out, as another with the same extent is in a cluster at least as long"
            report.places[what].append(f"{mention.place} ({mention.written})")
        rivals.append((mention, index))
    return sorted(map(sorted, clusters.values()))


def _are_one(mention: StatedMention, other: StatedMention) -> bool:
    """Whether two entries with the same span name the same mention."""
    return mention.variant == other.variant or mention.is_id != other.is_id


def _shown(document: Document, mention: StatedMention) -> str:
    first, last = mention.span
    words = f" ('{excerpt(document.dialogue.text(first, last + 1))}')" if document.dialogue else ""
    return f"{mention.written}{words} of {excerpt(document.dialogue_id)}"
