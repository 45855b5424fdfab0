"""Works out from the actions what the Builder did in answer to a line. This is not part of the annotation."""

from collections.abc import Sequence
from typing import NamedTuple

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue import Dialogue, Line

_COURTESIES = ("greeting", "gratitude")


class Response(NamedTuple):
    added: list[Block]
    removed: list[Block]


def last_actions(lines: Sequence[Line]) -> list[int | None]:
    """Gives each line the index of the last line of actions in its response, or None if no action follows.

    A response begins with the Builder's next action, and lasts until the Architect speaks again.
    """
    lasts: list[int | None] = []
    last, architect_spoke = None, True
    for at, line in reversed(list(enumerate(lines))):
        if line.is_action and architect_spoke:
            last, architect_spoke = at, False
        architect_spoke = architect_spoke or line.speaker == "architect"
        lasts.append(None if line.is_action else last)
    return lasts[::-1]


def response_ends(dialogue: Dialogue) -> list[int | None]:
    """Gives each line the frame in which its response ends. Greetings, thanks and unanswered lines get None."""
    return [
        None if last is None or line.dialogue_act in _COURTESIES else dialogue.lines[last].frame
        for line, last in zip(dialogue.lines, last_actions(dialogue.lines), strict=True)
    ]


def response_to(dialogue: Dialogue, line: Line, frame: int) -> Response:
    """Returns the net change from `frame` to the end of the line's response."""
    end = response_ends(dialogue)[dialogue.lines.index(line)]
    return Response([], []) if end is None else net_change(dialogue.blocks, frame, end)


def net_change(blocks: Sequence[Block], start: int, end: int) -> Response:
    """Compares two frames. Blocks that came and went between them, or were removed and put back, do not count."""
    if end <= start:
        return Response([], [])
    came = [block for block in blocks if start < block.placed and block.stands_in(end)]
    went = [
        block
        for block in blocks
        if block.removed is not None and block.placed <= start < block.removed <= end
    ]
    return Response(_not_among(came, went), _not_among(went, came))


def _not_among(blocks: list[Block], others: list[Block]) -> list[Block]:
    taken = {(block.cell, block.colour) for block in others}
    return [block for block in blocks if (block.cell, block.colour) not in taken]
