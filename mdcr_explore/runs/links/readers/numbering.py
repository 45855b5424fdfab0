"""Notices positions that are counted in another way than ours, which would give a low but plausible score.

Gold serves only to refuse a file or to warn of it. It never chooses how the file is read.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.readers.answers import fault_in_span
from mdcr_explore.runs.links.readers.document import Document, Report, StatedMention

_ENOUGH_TO_REFUSE = 8
"""A file is refused if counting in another way turns at least this many more spans into gold mentions."""
_ENOUGH_TO_DOUBT = 20
_OURS = "Spans are [first, last] in tokens.position: words from 0, with both ends included"


class _Counting(NamedTuple):
    cause: str
    span: Callable[[Dialogue], Callable[[StatedMention], tuple[int | None, int | None]]]
    """Gives the span that a mention of a dialogue would have if it were counted in this way."""


def _shifted(first: int, last: int) -> Callable[[Dialogue], Callable[[StatedMention], Span]]:
    return lambda _: lambda mention: (mention.span[0] + first, mention.span[1] + last)


def _counted_in(
    units: Callable[[Dialogue], Iterator[int]], is_exclusive: bool = False
) -> Callable[[Dialogue], Callable[[StatedMention], tuple[int | None, int | None]]]:
    """Makes a conversion from other units to words. `units` yields the word position of each unit in turn."""

    def for_dialogue(dialogue: Dialogue) -> Callable[[StatedMention], tuple[int | None, int | None]]:
        word_of = dict(enumerate(units(dialogue)))
        return lambda mention: (word_of.get(mention.span[0]), word_of.get(mention.span[1] - is_exclusive))

    return for_dialogue


def _spoken(dialogue: Dialogue) -> Iterator[int]:
    return (position for line in dialogue.spoken_lines for position in range(line.start, line.end))


def _split_at_spaces(dialogue: Dialogue) -> Iterator[int]:
    return (position for position, word in enumerate(dialogue.words) for _ in word.split())


def _characters(dialogue: Dialogue) -> Iterator[int]:
    return (position for position, word in enumerate(dialogue.words) for _ in f"{word} ")


_COUNTINGS = (
    _Counting("the ends seem to be exclusive, which --column span_clusters=HEADING reads", _shifted(0, -1)),
    _Counting("the positions seem to count from 1", _shifted(-1, -1)),
    _Counting("the positions seem to count from 1, with exclusive ends", _shifted(-1, -2)),
    _Counting("the positions seem to leave out the Builder's actions", _counted_in(_spoken)),
    _Counting(
        "the positions seem to count each of the Builder's actions as several words",
        _counted_in(_split_at_spaces),
    ),
    _Counting(
        "the numbers seem to count characters, which needs the row's text", _counted_in(_characters, True)
    ),
    _Counting(
        "the numbers seem to be a start and a length",
        lambda _: lambda mention: (mention.span[0], sum(mention.span) - 1),
    ),
    _Counting(
        "the numbers seem to be our positions already, which --column clusters=HEADING --column subtoken_map= "
        "--column sentences= reads as they are",
        lambda _: lambda mention: mention.numbers or mention.span,
    ),
)


def check_numbering(report: Report, documents: Sequence[Document]) -> None:
    numbered = [
        (document.dialogue, {mention.span for mention in document.dialogue.mentions}, mentions)
        for document in documents
        if document.dialogue
        and document.dialogue.annotated
        and (mentions := [m for cluster in document.clusters for m in cluster if m.numbers])
    ]
    total = sum(len(mentions) for _, _, mentions in numbered)
    found = sum(mention.span in gold for _, gold, mentions in numbered for mention in mentions)
    if 3 * found >= 2 * total:
        return
    fits = {
        counting.cause: sum(
            span in gold
            for dialogue, gold, mentions in numbered
            for span in map(counting.span(dialogue), mentions)
        )
        for counting in _COUNTINGS
    }
    cause, most = max(fits.items(), key=lambda fit: fit[1])
    is_likely = most > 1.5 * found and 5 * most >= 2 * total
    if is_likely:
        doubt = (
            f"{cause}. Counted so, {most:,} of {total:,} spans are mentions of the corpus, against {found:,}"
        )
    elif total >= _ENOUGH_TO_DOUBT and 2 * found < total:
        doubt = (
            f"only {found:,} of {total:,} spans are mentions of the corpus, so the numbers may count subwords, "
            "characters, other tokens than ours, or from the start of each sentence"
        )
    else:
        return
    for document in documents:
        for mention in document.mentions():
            if fault := fault_in_span(document, mention):
                raise report.error(mention.place, f"{fault}; {doubt}. {_OURS}")
    if is_likely and most - found >= _ENOUGH_TO_REFUSE:
        raise report.error(f"from {numbered[0][2][0].place} on", f"{doubt}. {_OURS}")
    report.warnings.append(f"The spans are scored as they stand, but {doubt}. {_OURS}.")
