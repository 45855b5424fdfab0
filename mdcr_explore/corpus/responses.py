"""What the Builder did in answer to a line. It is worked out from the actions, and is no annotation."""

from typing import NamedTuple

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue import Dialogue, Line

_COURTESIES = ("greeting", "gratitude")


class Response(NamedTuple):
    added: list[Block]
    removed: list[Block]


def response_ends(dialogue: Dialogue) -> list[int | None]:
    """For each line, the frame in which the response to it is complete, or None if it has none.

    A response begins with the Builder's next action, and lasts until the Architect speaks again.
    """
    ends: list[int | None] = []
    end, architect_spoke = None, True
    for line in reversed(dialogue.lines):
        if line.is_action and architect_spoke:
            end, architect_spoke = line.frame, False
        architect_spoke = architect_spoke or line.speaker == "architect"
        ends.append(None if line.is_action or line.dialogue_act in _COURTESIES else end)
    return ends[::-1]


def response_to(dialogue: Dialogue, line: Line, frame: int) -> Response:
    """The net change from `frame` on, which leaves out scaffolding and blocks that were put back."""
    end = response_ends(dialogue)[dialogue.lines.index(line)]
    if end is None or end <= frame:
        return Response([], [])
    return net_change(dialogue, frame, end)


def net_change(dialogue: Dialogue, start: int, end: int) -> Response:
    before, after = dialogue.blocks_in(start), dialogue.blocks_in(end)
    return Response(_not_among(after, before), _not_among(before, after))


def _not_among(blocks: list[Block], others: list[Block]) -> list[Block]:
    taken = {(block.cell, block.colour) for block in others}
    return [block for block in blocks if (block.cell, block.colour) not in taken]
