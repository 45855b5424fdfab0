"""Uses the linker to find each phrase's antecedent."""

from itertools import pairwise

from mdcr_explore.corpus.blocks import Move
from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.boxes.resolver.situation import Phrase, Situation
from mdcr_explore.runs.links import linker
from mdcr_explore.runs.links.conversation import Conversation, Row

LINES_LINKED = 10
"""How far back the linker reads. Names are looked for in the whole dialogue."""


def antecedents(situation: Situation, own: list[Phrase], weights: linker.Weights) -> dict[Phrase, Phrase]:
    """Maps phrases to their antecedents. `own` adds the target phrase and its landmarks, which may not be mentions."""
    phrases = [phrase for phrase in (*situation.mentions, *own) if phrase.start < phrase.end]
    lines = situation.lines
    rows: list[Row] = []
    phrase_at: dict[Span, Phrase] = {}
    first = max(len(lines) - LINES_LINKED, 0)
    for index in range(first, len(lines)):
        start = rows[-1].end if rows else 0
        if moves := _moves(situation, lines[index - 1].frame if index else -1, lines[index].frame):
            rows.append(Row(start, "builder", ("action",) * len(moves), True, moves))
            start = rows[-1].end
        rows.append(Row(start, lines[index].speaker, lines[index].words))
        phrase_at |= {(start + p.start, start + p.end - 1): p for p in phrases if p.line == index}
    answer = linker.link(Conversation("", tuple(rows), tuple(sorted(phrase_at))), weights)
    chains = ([phrase_at[span] for span in sorted(cluster)] for cluster in answer.clusters)
    return {later: earlier for chain in chains for earlier, later in pairwise(chain)}


def _moves(situation: Situation, after: int, until: int) -> tuple[Move, ...]:
    """Lists the moves between two frames from the world state, since a transcript's actions can run past a frame."""
    events = [
        (frame, Move(is_removal, block.colour, block.cell))
        for block in situation.blocks
        for is_removal, frame in ((False, block.placed), (True, block.removed))
        if frame is not None and after < frame <= until
    ]
    return tuple(move for _, move in sorted(events, key=lambda event: event[0]))
