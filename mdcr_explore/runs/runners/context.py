"""How much of the dialogue and the scene a model is given."""

from dataclasses import dataclass

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention


@dataclass(frozen=True, slots=True)
class Context:
    history: int | None = None
    """The number of spoken lines, counting the mention's own. None is all of them."""
    has_actions: bool = True
    has_image: bool = True

    def lines(self, dialogue: Dialogue, mention: Mention) -> list[str]:
        """Up to the end of the mention's line. A run of actions may outlast the frame, so it stops sooner."""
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
        """Empty if the mention is nothing but actions, and those are left out."""
        spoken = [at for at in mention.positions if not dialogue.line_at(at).is_action]
        if self.has_actions or len(spoken) == len(mention.positions):
            return mention.text
        return " ".join(dialogue.words[at] for at in spoken)

    def _start(self, dialogue: Dialogue, mention: Mention, end: int) -> int:
        """A mention that runs over more lines than the history has keeps them all."""
        starts = [line.start for line in dialogue.lines if line.start < end and not line.is_action]
        if self.history is None or self.history > len(starts):
            return 0
        return min(starts[-self.history], dialogue.line_at(mention.positions[0]).start)


EVERYTHING = Context()
