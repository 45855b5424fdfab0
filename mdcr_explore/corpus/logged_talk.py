"""Makes the words of a dialogue that has only a game log, tokenised and ordered as in MDC-R."""

import re
from collections import defaultdict

from mdcr_explore.corpus.sources.logs import GameLog
from mdcr_explore.corpus.talk import ChatLine, Talk, Turn
from mdcr_explore.corpus.world import Grid

_WORD = re.compile(
    r"""
    \w+(?=n['’]t\b) | n['’]t\b       # do n't
    | ['’](?:s|re|ll|m|ve|d)\b       # it 's
    | \w+(?:(?:[-/]|(?<=\d)[.,:](?=\d))\w+)*   # left-most, 1/2, 2.5
    | [:;][()] | \.{2,} | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)


def tokenise(text: str) -> list[str]:
    """Splits text in the Penn Treebank's style. No character is lost but white space."""
    return _WORD.findall(text)


def talk_of(log: GameLog) -> Talk:
    """Makes an utterance of each chat line and an action word of each change. Within a frame, chat comes first."""
    talk = Talk([], [])
    said: dict[int, list[tuple[int, ChatLine]]] = defaultdict(list)
    for number, line in enumerate(log.chat):
        said[line.frame].append((number, line))
    before: Grid = {}
    for frame, grid in enumerate(log.grids):
        for number, line in said.get(frame, ()):
            if positions := _append(talk, tokenise(line.text), is_action=False):
                talk.turns.append(Turn(f"line_{number}", positions, line.speaker))
        if grid != before:
            words = [*_action_word("removed", before, grid), *_action_word("added", grid, before)]
            talk.action_frames.append((_append(talk, words, is_action=True), frame))
            before = grid
    return talk


def _append(talk: Talk, words: list[str], is_action: bool) -> list[int]:
    positions = list(range(len(talk.words), len(talk.words) + len(words)))
    talk.words += words
    talk.is_action += [is_action] * len(words)
    return positions


def _action_word(verb: str, grid: Grid, other: Grid) -> list[str]:
    """Returns an action word for the blocks that `grid` has and `other` lacks, or an empty list if there are none."""
    blocks = [f"{colour}@{x},{y},{z}" for (x, y, z), colour in grid.items() if other.get((x, y, z)) != colour]
    return [f"{verb} {'; '.join(blocks)}"] if blocks else []
