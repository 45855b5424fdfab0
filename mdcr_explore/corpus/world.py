"""Works out when each block is placed and removed, from logged grids or from action words, and labels it."""

import re
from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from mdcr_explore.corpus.blocks import COLOURS, Block, Cell
from mdcr_explore.corpus.dialogue import Action

_NUMBER = r"\s*(-?\d{1,6})\s*"
_ACTION_BLOCK = re.compile(rf"({'|'.join(COLOURS)})@{_NUMBER},{_NUMBER},{_NUMBER}")

Grid = dict[Cell, str]


def parse_action(position: int, frame: int, word: str) -> Action:
    """Reads `added red@-1,1,2; blue@0,0,0`."""
    word = word.lower()
    blocks = [(colour, (int(x), int(y), int(z))) for colour, x, y, z in _ACTION_BLOCK.findall(word)]
    return Action(position, frame, word.partition(" ")[0], blocks)


def label_of(index: int) -> str:
    """Labels blocks as the corpus's images do: a0…a9, b0…z9, then 0a…9z. After those come plain numbers."""
    letters = len(ascii_lowercase)
    if index < letters * 10:
        return f"{ascii_lowercase[index // 10]}{index % 10}"
    if index < letters * 20:
        digit, letter = divmod(index - letters * 10, letters)
        return f"{digit}{ascii_lowercase[letter]}"
    return str(index)


def replay(actions: Iterable[Action]) -> Iterator[tuple[int, Grid]]:
    """Yields the frame and the grid after each action, for a dialogue that has no log."""
    grid: Grid = {}
    for action in actions:
        for colour, cell in action.blocks:
            if action.verb == "removed":
                grid.pop(cell, None)
            else:
                grid[cell] = colour
        yield action.frame, dict(grid)


def track_blocks(grids: Iterable[tuple[int, Grid]]) -> list[Block]:
    """Lists the blocks in order of placement. One that is placed again is a new block with a new label."""
    blocks: list[Block] = []
    standing: dict[Cell, Block] = {}
    previous: Grid = {}
    for frame, grid in grids:
        if grid == previous:
            continue
        for cell in [cell for cell, block in standing.items() if grid.get(cell) != block.colour]:
            standing.pop(cell).removed = frame
        for cell, colour in grid.items():
            if cell not in standing:
                standing[cell] = Block(label_of(len(blocks)), cell, colour, frame)
                blocks.append(standing[cell])
        previous = grid
    return blocks


def adopt_labels(blocks: list[Block], stated: Iterable[tuple[int, Cell, str]]) -> None:
    """Gives blocks the labels that the corpus states for (frame, cell). Labels are swapped, so they stay unique."""
    by_label = {block.label: block for block in blocks}
    by_cell: dict[Cell, list[Block]] = {}
    for block in blocks:
        by_cell.setdefault(block.cell, []).append(block)
    for frame, cell, label in stated:
        for block in by_cell.get(cell, []):
            if block.stands_in(frame) and block.label != label:
                del by_label[block.label]
                if holder := by_label.get(label):
                    holder.label = block.label
                    by_label[holder.label] = holder
                block.label = label
                by_label[label] = block
