"""What the CorefUD and CoNLL-UA writers share: the result, the tally of losses, spans and escaping."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from typing import NamedTuple
from urllib.parse import quote

from mdcr_explore.corpus.coreference import Coreference
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention

BLANK = "_"

_UNANNOTATED = "dialogue{s} {were} never annotated; any mentions there are automatic placeholders"
_LOG_ONLY = "dialogue{s} with only a game log {were} written with no mentions"
_GOLD_BOXES = "gold block{s} {were} written by label and frame alone, without a box"
_SPACED_WORD = "word{s} with spaces, or with no text, {were} written with _"
_SECOND_READING = "second-reading link{s} {were} left out, as the format has one reading"


@dataclass(frozen=True, slots=True)
class Converted:
    text: str
    warnings: list[str]
    """One counted sentence for each thing that was left out or changed."""


class Losses:
    """Counts what a format leaves out or changes. In a wording, `{s}` and `{were}` are made to agree with the count."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def add(self, wording: str, count: int = 1) -> None:
        self._counts[wording] += count

    def add_common(self, dialogue: Dialogue) -> None:
        """Counts the losses that both formats have."""
        mentions, coreference = dialogue.mentions, dialogue.coreference
        self.add(_LOG_ONLY if dialogue.is_log_only else _UNANNOTATED, not dialogue.annotated)
        self.add(_SECOND_READING, len(coreference.all_links) - len(coreference.links()))
        self.add(_GOLD_BOXES, sum(len(mention.gold_boxes) for mention in mentions))

    def warnings(self) -> list[str]:
        return [
            f"{count} " + wording.format(s="" if count == 1 else "s", were="was" if count == 1 else "were")
            for wording, count in self._counts.most_common()
            if count
        ]


class Stretch(NamedTuple):
    """An unbroken stretch of a mention, by the positions of its first and last word."""

    first: int
    last: int


def stretches_of(positions: Sequence[int]) -> list[Stretch]:
    stretches = (list(group) for _, group in groupby(enumerate(positions), lambda pair: pair[1] - pair[0]))
    return [Stretch(stretch[0][1], stretch[-1][1]) for stretch in stretches]


def overlap_in_extent(one: Mention, other: Mention) -> bool:
    return one.positions[0] <= other.positions[-1] and other.positions[0] <= one.positions[-1]


def cross(one: Mention, other: Mention) -> bool:
    """Whether the two mentions overlap so that their brackets cannot nest."""
    return overlap_in_extent(one, other) and any(
        a.first < b.first <= a.last < b.last or b.first < a.first <= b.last < a.last
        for a, b in product(stretches_of(one.positions), stretches_of(other.positions))
    )


def most_linked_first(coreference: Coreference) -> list[Mention]:
    """Orders the mentions by their number of links, so that a clash drops the less linked one."""
    links = Counter(end.id for link in coreference.links() for end in (link.anaphor, link.antecedent))
    return sorted(coreference.mentions, key=lambda mention: -links[mention.id])


def forms_of(dialogue: Dialogue, losses: Losses) -> list[str]:
    forms = ["_".join(word.split()) or BLANK for word in dialogue.words]
    losses.add(_SPACED_WORD, sum(form != word for form, word in zip(forms, dialogue.words, strict=True)))
    return forms


def escape(value: str) -> str:
    """Percent-encodes white space, brackets and separators, which neither format can quote."""
    return quote(value, safe="")


def document_comments(dialogue: Dialogue, coder: str | None) -> Iterator[str]:
    yield f"# newdoc id = {escape(dialogue.id)}"
    if not dialogue.annotated:
        yield "# annotated = no"
    if dialogue.is_log_only:
        yield "# log_only = yes"
    if coder:
        yield f"# corrected_by = {escape(coder)}"


def line_features(line: Line) -> dict[str, str]:
    """Returns the features for the MISC column of a line's first word."""
    features = {
        "Action": "Yes" if line.is_action else None,
        "DialogueAct": line.dialogue_act,
        "Frame": str(line.frame),
        "Speaker": line.speaker,
        "Utterance": line.utterance_id,
    }
    return {name: escape(value) for name, value in features.items() if value}


def feature_list(features: dict[str, str]) -> str:
    return "|".join(f"{name}={value}" for name, value in features.items()) or BLANK
