"""A dialogue as rows of the indexes that Search looks through."""

from collections.abc import Iterator

from mdcr_explore.analysis import facets
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.store.database import Record


def search_rows(dialogue: Dialogue) -> Iterator[tuple[str, Record]]:
    """A line has its own facets and those of all its mentions."""
    of_lines = {line.start: facets.line_facets(line.speaker, line.dialogue_act) for line in dialogue.lines}
    for mention in dialogue.mentions:
        line, last = dialogue.line_of(mention), mention.positions[-1]
        own = facets.mention_facets(dialogue, mention)
        of_lines[line.start] |= own
        row: Record = {
            "mention_id": mention.id,
            "annotated": dialogue.annotated,
            "before": dialogue.text(line.start, mention.positions[0]),
            "after": dialogue.text(last + 1, dialogue.line_at(last).end),
            "typed_before": dialogue.typed_text(range(line.start, mention.positions[0])),
            "typed_after": dialogue.typed_text(range(last + 1, dialogue.line_at(last).end)),
            "facets": own | facets.line_facets(line.speaker, line.dialogue_act),
        }
        yield "internal.mention_contexts", row
    for line in dialogue.spoken_lines:
        row = {
            "step": line.step,
            "annotated": dialogue.annotated,
            "text": dialogue.text(line.start, line.end),
            "typed_text": dialogue.typed_text(range(line.start, line.end)),
            "speaker": line.speaker,
            "dialogue_act": line.dialogue_act,
            # A line that is no utterance has no dialogue act, not even "none".
            "facets": of_lines[line.start] - (set() if line.utterance_id else {"act:none"}),
        }
        yield "internal.spoken_lines", row
