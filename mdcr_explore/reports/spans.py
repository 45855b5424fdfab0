"""Names spans of words, and finds a span by its name.

The name is the id of the corpus's mention at that span, or `first-last` if there is none.
"""

from mdcr_explore.analysis.links.gold import LinkGold
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention, Span
from mdcr_explore.errors import NotFoundError
from mdcr_explore.runs.links.answer import span_id, span_with_id


def mention_named(dialogue: Dialogue, name: str) -> Mention:
    """Returns the corpus's mention with this id. For `first-last` it returns a stand-in, which is in no gold chain."""
    if (span := span_with_id(name)) is None:
        return dialogue.mention(name)
    first, last = span
    if not first <= last < len(dialogue.words):
        raise NotFoundError(f"Dialogue {dialogue.id} has no words {name}: it has {len(dialogue.words)}.")
    return stand_in(dialogue, span)


def mention_at(dialogue: Dialogue, span: Span) -> Mention:
    return mention_named(dialogue, SpanNames(dialogue).of(span))


class SpanNames:
    def __init__(self, dialogue: Dialogue) -> None:
        self._ids = {span: mention.id for span, mention in LinkGold(dialogue).mention_at.items()}
        self.of_no_mention: set[Span] = set()

    def of(self, span: Span) -> str:
        if span not in self._ids:
            self.of_no_mention.add(span)
        return self._ids.get(span) or span_id(span)


def stand_in(dialogue: Dialogue, span: Span) -> Mention:
    first, last = span
    positions = list(range(first, last + 1))
    return Mention(
        span_id(span),
        positions,
        dialogue.text(first, last + 1),
        frame=dialogue.line_at(first).frame,
        typed_text=dialogue.typed_text(positions),
    )
