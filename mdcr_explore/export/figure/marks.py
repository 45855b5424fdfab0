"""Which blocks a picture edges, as the viewer does where it has no boxes to draw."""

from collections.abc import Iterable

from mdcr_explore.corpus.mention import Mention
from mdcr_explore.export.figure.subject import Subject


def shows_gold_boxes(subject: Subject) -> bool:
    is_target = subject.mention is not None and subject.mention.is_target
    return is_target and subject.shows_boxes and subject.display.shows_gold


def grounding(subject: Subject) -> Mention | None:
    """The mention itself if it names blocks, or else the nearest mention in its chain that does."""
    mention = subject.mention
    if mention is None or mention.gold_labels or shows_gold_boxes(subject):
        return mention
    chain = subject.dialogue.coreference.entity_of(mention).mentions
    grounded = [other for other in chain if other.gold_labels]
    return min(grounded, key=lambda other: abs(other.positions[0] - mention.positions[0]), default=None)


def marked_labels(subject: Subject) -> set[str]:
    """The blocks that are edged in gold."""
    if subject.display.block:
        return _markable(subject, [subject.display.block])
    source = grounding(subject)
    if source is None or not subject.display.shows_gold or shows_gold_boxes(subject):
        return set()
    return _markable(subject, source.gold_labels)


def second_reading_labels(subject: Subject) -> set[str]:
    mention, display = subject.mention, subject.display
    if mention is None or display.block or not display.shows_gold:
        return set()
    if mention.is_target and not display.second_reading:
        return set()
    return _markable(subject, mention.second_reading_labels)


def _markable(subject: Subject, labels: Iterable[str]) -> set[str]:
    """Without a game log, nothing says where a screenshot's blocks are."""
    if subject.screenshot and subject.dialogue.pose_in(subject.frame) is None:
        return set()
    return {block.label for block in subject.dialogue.blocks_in(subject.frame)}.intersection(labels)
