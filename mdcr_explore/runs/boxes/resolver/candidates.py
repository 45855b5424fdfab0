"""The sets of blocks that a speaker might mean, each with the ways in which it is a natural group."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from mdcr_explore.corpus.blocks import Cell
from mdcr_explore.runs.boxes.resolver.stage import Mask, Stage, Values

Group = frozenset[int]
"""Indices into `Stage.blocks`, so a higher one was placed later."""

LONGEST_RECENT_RUN = 12
ORIGINS = {
    "single": "one block",
    "everything": "everything in view",
    "batch": "the blocks placed in one go",
    "task": "the blocks placed for one instruction",
    "colour": "every block of one colour",
    "part": "a connected part of one colour",
    "object": "a connected structure",
    "line": "a straight line of blocks",
    "uprights": "a set of columns",
    "set": "a set of like shapes",
    "recent": "the blocks placed last",
    "layer": "a level of blocks",
    "slice": "an upright plane of blocks",
    "tops": "the tops of a group",
    "ends": "the ends of a group",
    "middle": "the middle of a group",
    "stretch": "a stretch of a line",
    "suggested": "a group of blocks",
}
"""The ways in which a group can arise. A reason describes a group by the first of these that applies."""

_NEIGHBOURS = [(x, y, z) for x, y, z in product((-1, 0, 1), repeat=3) if 0 < abs(x) + abs(y) + abs(z) < 3]
_FACE_NEIGHBOURS = [step for step in _NEIGHBOURS if sum(map(abs, step)) == 1]
_DIRECTIONS = [step for step in _NEIGHBOURS if step > (0, 0, 0)]


class Candidates:
    """The groups of blocks to choose from. Each array has a row per group, so a cue measures them all at once."""

    def __init__(self, stage: Stage, count: int | None, suggested: Iterable[Mask]) -> None:
        """`count` is the number of blocks that the phrase names. `suggested` adds groups that its words point to."""
        self.stage = stage
        self._cells = tuple(block.cell for block in stage.blocks)
        self.natural = _natural_groups(
            self._cells,
            tuple(stage.colours.tolist()),
            tuple(stage.batches.tolist()),
            tuple(stage.tasks.tolist()),
        )
        self._by_origin = {
            **self.natural,
            "stretch": _stretches(self._cells, self.natural["line"], count) if count else [],
            "suggested": [frozenset(np.flatnonzero(mask).tolist()) for mask in suggested],
        }
        seen = frozenset(np.flatnonzero(stage.seen).tolist())
        proposed = dict.fromkeys(group for groups in self._by_origin.values() for group in groups)
        self.groups = [group for group in proposed if not seen.isdisjoint(group)]
        self.members = self.masks(self.groups)
        self._matrix = self.members.astype(float)
        self.sizes: Values = self._matrix.sum(axis=1)

    def masks(self, groups: Sequence[Group]) -> Mask:
        masks = np.zeros((len(groups), len(self._cells)), bool)
        rows = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        masks[rows, [index for group in groups for index in group]] = True
        return masks

    def are(self, *origins: str) -> Mask:
        groups = {group for origin in origins for group in self._by_origin[origin]}
        return np.array([group in groups for group in self.groups])

    def name(self, row: int) -> str:
        return next(name for origin, name in ORIGINS.items() if self.groups[row] in self._by_origin[origin])

    def total(self, per_block: Values | Mask) -> Values:
        return np.asarray(self._matrix @ per_block)

    def mean(self, per_block: Values | Mask) -> Values:
        return self.total(per_block) / self.sizes

    def greatest(self, per_block: Values) -> Values:
        return np.asarray(np.where(self.members, per_block, -np.inf).max(axis=1))

    def within(self, blocks: Mask) -> Mask:
        return np.asarray(self.total(blocks) == self.sizes)

    def overlap(self, shares: Values | Mask) -> Values:
        """Returns each candidate's intersection over union with a set of blocks, whose memberships may be fractions."""
        shared = self.total(shares)
        return np.asarray(shared / (self.sizes + shares.sum() - shared))

    @cached_property
    def extents(self) -> Values:
        """Each candidate's size along x, y and z."""
        return np.stack(
            [self.greatest(axis) + self.greatest(-axis) + 1 for axis in self.stage.cells.T], axis=1
        )

    @cached_property
    def pieces(self) -> NDArray[np.int64]:
        """The number of unconnected pieces in each candidate."""
        return np.array([_pieces(frozenset(self._cells[index] for index in group)) for group in self.groups])


@lru_cache(64)
def _natural_groups(
    cells: tuple[Cell, ...], colours: tuple[str, ...], batches: tuple[int, ...], tasks: tuple[int, ...]
) -> Mapping[str, list[Group]]:
    everything = frozenset(range(len(cells)))

    def with_colours(groups: list[Group]) -> list[Group]:
        return groups + [part for group in groups for part in _split(group, colours.__getitem__)]

    def planes(pools: Iterable[Group], *axes: int) -> list[Group]:
        on_axis = [[cell[axis] for cell in cells] for axis in axes]
        return [plane for pool in pools for at in on_axis for plane in _split(pool, at.__getitem__)]

    pools = list(dict.fromkeys(with_colours([everything])))
    by_colour = _split(everything, colours.__getitem__)
    by_task = with_colours(_split(everything, tasks.__getitem__))
    parts = [connected(cells, c, s) for c in by_colour for s in (_NEIGHBOURS, _FACE_NEIGHBOURS)]
    every_part = list(dict.fromkeys(part for some in parts for part in some))
    lines = [_lines(cells, pool, direction) for pool in pools for direction in _DIRECTIONS]
    every_line = list(dict.fromkeys(line for some in lines for line in some))
    wholes = dict.fromkeys((*pools, *every_part, *every_line, *by_task))
    rings = [found for whole in wholes if len(whole) > 2 and len(found := _rings(cells, whole)) > 1]
    return {
        "single": [frozenset([index]) for index in sorted(everything)],
        "everything": [everything],
        "batch": with_colours(_split(everything, batches.__getitem__)),
        "task": by_task,
        "colour": by_colour,
        "part": every_part,
        "object": connected(cells, everything, _NEIGHBOURS),
        "line": every_line,
        "uprights": [union for pool in pools for union in _unions(_lines(cells, pool, (0, 1, 0)))],
        "set": [union for some in (*parts, *lines) for union in _unions(some)],
        "recent": [
            frozenset(sorted(p)[-count:]) for p in pools for count in range(1, LONGEST_RECENT_RUN + 1)
        ],
        "layer": planes((*pools, *every_part), 1),
        "slice": planes(pools, 0, 2),
        "tops": [_tops(cells, pool) for pool in (*by_colour, *by_task)],
        "ends": [found[-1] for found in rings],
        "middle": [group for found in rings for group in (found[0], frozenset().union(*found[:-1]))],
    }


def _split(indices: Iterable[int], key: Callable[[int], Hashable]) -> list[Group]:
    groups: dict[Hashable, list[int]] = {}
    for index in sorted(indices):
        groups.setdefault(key(index), []).append(index)
    return [frozenset(group) for group in groups.values()]


def connected(cells: Sequence[Cell], pool: Iterable[int], steps: list[Cell] = _NEIGHBOURS) -> list[Group]:
    unvisited = {cells[index]: index for index in sorted(pool)}
    groups = []
    while unvisited:
        members = [unvisited.popitem()[1]]
        for member in members:
            x, y, z = cells[member]
            around = [(x + dx, y + dy, z + dz) for dx, dy, dz in steps]
            members += [unvisited.pop(cell) for cell in around if cell in unvisited]
        groups.append(frozenset(members))
    return groups


@lru_cache(8192)
def _pieces(cells: frozenset[Cell]) -> int:
    return len(connected(list(cells), range(len(cells)), _NEIGHBOURS))


def _lines(cells: Sequence[Cell], pool: Group, direction: Cell) -> list[Group]:
    """Finds unbroken runs of blocks: at least two along an axis, or at least three along a diagonal."""
    x, y, z = direction
    shortest = 1 + abs(x) + abs(y) + abs(z)
    return [run for run in connected(cells, pool, [(x, y, z), (-x, -y, -z)]) if len(run) >= shortest]


def _stretches(cells: Sequence[Cell], lines: list[Group], length: int) -> list[Group]:
    runs = [sorted(line, key=cells.__getitem__) for line in lines]
    return [frozenset(run[start : start + length]) for run in runs for start in range(len(run) - length + 1)]


def _unions(groups: list[Group]) -> Iterator[Group]:
    """Yields the union of all the groups, and the union of the groups of each size."""
    for alike in (range(len(groups)), *_split(range(len(groups)), lambda index: len(groups[index]))):
        if len(alike) > 1:
            yield frozenset().union(*(groups[index] for index in alike))


def _tops(cells: Sequence[Cell], group: Group) -> Group:
    columns = _split(group, lambda index: cells[index][::2])
    return frozenset(max(column, key=cells.__getitem__) for column in columns)


def _rings(cells: Sequence[Cell], group: Group) -> list[Group]:
    """Splits a group's blocks by their distance from the centre of its bounds, nearest first."""
    x, y, z = (min(axis) + max(axis) for axis in zip(*(cells[index] for index in group), strict=True))
    distance = {
        i: (2 * cells[i][0] - x) ** 2 + (2 * cells[i][1] - y) ** 2 + (2 * cells[i][2] - z) ** 2 for i in group
    }
    return sorted(_split(group, distance.__getitem__), key=lambda ring: distance[min(ring)])
