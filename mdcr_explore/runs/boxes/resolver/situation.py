"""All that the resolver may know: what was said and built up to the mention, and the view."""

import re
from dataclasses import dataclass

from mdcr_explore.corpus.blocks import Cell, Pose
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.scene.visibility import FrameView

Words = tuple[str, ...]

_TOKEN = re.compile(r"\w+(?=n't)|n't|'\w+|\w+(?:[-/]\w+)*|\S")


@dataclass(frozen=True, slots=True)
class SeenBlock:
    label: str
    """Only to name the answer. Gold can swap labels, so nothing may be read from them."""
    cell: Cell
    colour: str
    placed: int
    box: Box


@dataclass(frozen=True, slots=True)
class Said:
    speaker: str | None
    words: Words
    frame: int


@dataclass(frozen=True, slots=True)
class Situation:
    """Plain copies of values, so that nothing leads back to the annotation or to later events."""

    words: Words
    line: Said
    earlier: tuple[Said, ...]
    blocks: tuple[SeenBlock, ...]
    """The visible blocks, in order of placement."""
    pose: Pose


def situation_of(dialogue: Dialogue, mention: Mention, view: FrameView) -> Situation:
    line = dialogue.line_of(mention)
    # A run of actions is no speech, and may go on past the frame.
    spoken = range(0) if line.is_action else range(line.start, line.end)
    words = tuple(dialogue.words[position].lower() for position in mention.positions if position in spoken)
    return _situation(
        dialogue, line, words, Said(line.speaker, _lower(dialogue, spoken), mention.frame), view
    )


def situation_of_phrase(
    dialogue: Dialogue, line: Line, frame: int, phrase: str, view: FrameView
) -> Situation:
    """As if the line's speaker had said the phrase in its place. Among actions, the Architect says it."""
    words = tuple(_TOKEN.findall(phrase.lower().replace("’", "'")))
    speaker = "architect" if line.is_action else line.speaker
    return _situation(dialogue, line, words, Said(speaker, words, frame), view)


def _situation(dialogue: Dialogue, line: Line, words: Words, spoken: Said, view: FrameView) -> Situation:
    return Situation(
        words=words,
        line=spoken,
        earlier=tuple(
            Said(said.speaker, _lower(dialogue, range(said.start, said.end)), said.frame)
            for said in dialogue.spoken_lines
            if said.end <= line.start and said.frame <= spoken.frame
        ),
        blocks=tuple(
            SeenBlock(seen.block.label, seen.block.cell, seen.block.colour, seen.block.placed, seen.box)
            for seen in view.blocks
            if seen.box
        ),
        pose=view.pose,
    )


def _lower(dialogue: Dialogue, positions: range) -> Words:
    return tuple(dialogue.words[position].lower() for position in positions)
