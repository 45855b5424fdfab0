"""All that the resolver may know: what was said and built up to the mention, and the view."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from mdcr_explore.corpus.blocks import Cell, Pose
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.runs.boxes.resolver.description import Description
from mdcr_explore.runs.boxes.resolver.parsing import describe
from mdcr_explore.runs.boxes.resolver.vocabulary import Words
from mdcr_explore.scene.frame_view import FrameView

_TOKEN = re.compile(r"\w+(?=n't)|n't|'\w+|\w+(?:[-/]\w+)*|\S")


class KnownBlock(NamedTuple):
    label: str
    """Used only to name the answer. Gold can swap labels, so the resolver must infer nothing from them."""
    cell: Cell
    colour: str
    placed: int
    removed: int | None
    """The frame in which the block was removed, or None if it still stands."""
    box: Box | None
    """The block's visible box, or None if the Builder cannot see it now."""


class Said(NamedTuple):
    """A spoken line, with the frame and the Builder's pose when it was said."""

    speaker: str | None
    words: Words
    frame: int
    pose: Pose


class Phrase(NamedTuple):
    """A slice of the words of one of `Situation.lines`."""

    line: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Situation:
    """The resolver's input. It holds plain copies, so that it cannot reach the annotation or later events."""

    lines: tuple[Said, ...]
    """The spoken lines so far. The last one holds the phrase, and has the phrase's frame."""
    phrase: Phrase
    mentions: tuple[Phrase, ...]
    """Every mention before the phrase, whatever its annotators said of it."""
    blocks: tuple[KnownBlock, ...]
    """Every block placed so far, in order of placement."""

    @property
    def visible(self) -> dict[str, Box]:
        return {block.label: block.box for block in self.blocks if block.box}

    def words_of(self, phrase: Phrase) -> Words:
        return self.lines[phrase.line].words[phrase.start : phrase.end]

    def description_of(self, phrase: Phrase) -> Description:
        return describe(self.lines[phrase.line].words, phrase.start, phrase.end)


def situation_of(dialogue: Dialogue, mention: Mention, view: FrameView) -> Situation:
    line = dialogue.line_of(mention)
    # A run of actions gives no words, since it is not speech and may go on past the frame.
    words = () if line.is_action else _words(dialogue, line)
    first, last = mention.span
    span = min(first - line.start, len(words)), min(last + 1 - line.start, len(words))
    return _situation(dialogue, line, Said(line.speaker, words, mention.frame, view.pose), span, view)


def situation_of_phrase(
    dialogue: Dialogue, line: Line, frame: int, phrase: str, view: FrameView
) -> Situation:
    """Makes the situation in which `phrase` replaces the line.

    If the line is actions, the Architect says the phrase.
    """
    words = tuple(_TOKEN.findall(phrase.lower().replace("’", "'")))
    speaker = "architect" if line.is_action else line.speaker
    return _situation(dialogue, line, Said(speaker, words, frame, view.pose), (0, len(words)), view)


def _situation(
    dialogue: Dialogue, line: Line, own: Said, span: tuple[int, int], view: FrameView
) -> Situation:
    heard = [said for said in dialogue.spoken_lines if said.end <= line.start and said.frame <= own.frame]
    # A mention's own frame can come from its gold, so earlier ones take that of their line.
    lines = [
        Said(said.speaker, _words(dialogue, said), said.frame, dialogue.pose_in(said.frame) or view.pose)
        for said in heard
    ]
    phrase = Phrase(len(heard), *span)
    index_of = {said.start: index for index, said in enumerate([*heard, line])}
    mentions = {
        Phrase(index_of[said.start], first - said.start, last + 1 - said.start)
        for first, last in (mention.span for mention in dialogue.mentions)
        if (said := dialogue.line_at(first)).start in index_of
        and last < (line.start + phrase.start if said is line else said.end)
    }
    return Situation((*lines, own), phrase, tuple(sorted(mentions)), _blocks(dialogue, own.frame, view))


def _blocks(dialogue: Dialogue, frame: int, view: FrameView) -> tuple[KnownBlock, ...]:
    return tuple(
        KnownBlock(
            block.label,
            block.cell,
            block.colour,
            block.placed,
            None if block.stands_in(frame) else block.removed,
            view.visible.get(block.label),
        )
        for block in dialogue.blocks
        if block.placed <= frame
    )


def _words(dialogue: Dialogue, line: Line) -> Words:
    return tuple(word.lower() for word in dialogue.words[line.start : line.end])
