"""What notes and lists call a case of a links run: a mention's id, or `first-last` for any other span."""

import re

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.runs.links.answer import span_id

_SPAN = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")


def mention_or_span(dialogue: Dialogue, name: str) -> Mention:
    """A span need not be in a run any longer: the run may have been replaced since it was named."""
    if span := _SPAN.fullmatch(name):
        first, last = map(int, span.groups())
        if first <= last < len(dialogue.words):
            positions = list(range(first, last + 1))
            text, typed = dialogue.text(first, last + 1), dialogue.typed_text(positions)
            return Mention(span_id((first, last)), positions, text, typed_text=typed)
    return dialogue.mention(name)
