"""How much of the dialogue and the scene a model is given."""

from dataclasses import dataclass

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention


@dataclass(frozen=True, slots=True)
class Context:
    history: int | None = None
    """How many spoken lines to give, counting the mention's own. None gives all of them."""
    has_actions: bool = True
    has_image: bool = True

    def lines(self, dialogue: Dialogue, mention: Mention) -> list[str]:
        """Formats the dialogue up to the end of the mention's line.

        In a run of actions it stops at the mention itself, since the run may go on past the mention's frame.
        """
        last = dialogue.line_at(mention.positions[-1])
        end = mention.positions[-1] + 1 if last.is_action else last.end
        start = self._start(dialogue, mention, end)
        lines = []
        for line in dialogue.lines:
            if start <= line.start < end and (self.has_actions or not line.is_action):
                words = dialogue.words[line.start : min(line.end, end)]
                speaker = f"{line.speaker.capitalize()}: " if line.speaker else ""
                lines.append(f"[Builder {', '.join(words)}]" if line.is_action else speaker + " ".join(words))
        return lines

    def phrase(self, dialogue: Dialogue, mention: Mention) -> str:
        """Returns the mention's words, without its actions if those are left out. The result may then be empty."""
        spoken = [at for at in mention.positions if not dialogue.line_at(at).is_action]
        if self.has_actions or len(spoken) == len(mention.positions):
            return mention.text
        return " ".join(dialogue.words[at] for at in spoken)

    def _start(self, dialogue: Dialogue, mention: Mention, end: int) -> int:
        """Returns the position at which the history starts. A mention that spans more lines than that is kept whole."""
        starts = [line.start for line in dialogue.lines if line.start < end and not line.is_action]
        if self.history is None or self.history > len(starts):
            return 0
        return min(starts[-self.history], dialogue.line_at(mention.positions[0]).start)


EVERYTHING = Context()
