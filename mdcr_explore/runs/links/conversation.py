"""All that a links model may know of a dialogue: who said what, what was built, and which spans to link."""

from dataclasses import dataclass

from mdcr_explore.corpus.blocks import Move
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Span


@dataclass(frozen=True, slots=True)
class Row:
    """A line of the transcript: something said, or a run of actions, whose words are as in `tokens`."""

    start: int
    speaker: str | None
    words: tuple[str, ...]
    is_action: bool = False
    moves: tuple[Move, ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.words)


@dataclass(frozen=True, slots=True)
class Conversation:
    """A links model's input. It holds plain copies, so that the model cannot reach the annotation."""

    dialogue_id: str
    rows: tuple[Row, ...]
    spans: tuple[Span, ...]
    """The mentions to link, sorted by first and then last word."""

    @property
    def words(self) -> list[str]:
        return [word for row in self.rows for word in row.words]


def conversation_of(dialogue: Dialogue) -> Conversation:
    """Copies a dialogue's words and actions, and the spans of the gold mentions that are scored."""
    moves_at = {action.position: action.moves for action in dialogue.actions}
    rows = (
        Row(
            line.start,
            line.speaker,
            tuple(dialogue.words[line.start : line.end]),
            line.is_action,
            tuple(move for position in range(line.start, line.end) for move in moves_at.get(position, ())),
        )
        for line in dialogue.lines
    )
    spans = {mention.span for mention in dialogue.mentions if mention.refers}
    return Conversation(dialogue.id, tuple(rows), tuple(sorted(spans)))
