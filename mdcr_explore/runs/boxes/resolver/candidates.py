"""The sets of blocks that a speaker might mean, each with the ways in which it is a natural group."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import product

from mdcr_explore.corpus.blocks import Cell
from mdcr_explore.runs.boxes.resolver.situation import SeenBlock, Situation

Group = frozenset[int]
"""Indices into `Situation.blocks`, so a higher one was placed later."""
Blocks = tuple[SeenBlock, ...]

LONGEST_RECENT_RUN = 12
ORIGINS = {
    "single": "one block",
    "everything": "everything in view",
    "batch": "the blocks placed in one go",
    "colour": "every block of one colour",
    "part": "a connected part of one colour",
    "object": "a connected structure",
    "line": "a straight line of blocks",
    "recent": "the blocks placed last",
    "layer": "a level of blocks",
    "ends": "the ends of a group",
    "middle": "the middle of a group",
}
"""How a reason names a group: by the first of these that it is."""

_NEIGHBOURS = [(x, y, z) for x, y, z in product((-1, 0, 1), repeat=3) if 0 < abs(x) + abs(y) + abs(z) < 3]
_FACE_NEIGHBOURS = [step for step in _NEIGHBOURS if sum(map(abs, step)) == 1]
_DIRECTIONS = [step for step in _NEIGHBOURS if step > (0, 0, 0)]


def propose(situation: Situation) -> dict[Group, set[str]]:
    """Each candidate and its `ORIGINS`."""
    candidates: dict[Group, set[str]] = {}
    for origin, groups in _groups(situation):
        for group in filter(None, groups):
            candidates.setdefault(group, set()).add(origin)
    return candidates


def batches(situation: Situation) -> list[Group]:
    """The blocks placed between one spoken line and the next, oldest first."""
    frames = {said.frame for said in situation.earlier}
    blocks = situation.blocks
    return _split(range(len(blocks)), lambda index: sum(frame < blocks[index].placed for frame in frames))


def _groups(situation: Situation) -> Iterator[tuple[str, list[Group]]]:
    blocks = situation.blocks
    everything = frozenset(range(len(blocks)))

    def by_colour(group: Group) -> list[Group]:
        return _split(group, lambda index: blocks[index].colour)

    colours = by_colour(everything)
    goes = batches(situation)
    goes += [group for batch in goes for group in by_colour(batch)]
    parts = [
        part
        for colour in colours
        for steps in (_NEIGHBOURS, _FACE_NEIGHBOURS)
        for part in _connected(blocks, colour, steps)
    ]
    lines = [line for pool in (everything, *colours) for line in _lines(blocks, pool)]
    wholes = [group for group in dict.fromkeys((everything, *colours, *parts, *lines)) if len(group) > 2]
    yield "single", [frozenset([index]) for index in sorted(everything)]
    yield "everything", [everything]
    yield "batch", goes
    yield "colour", colours
    yield "part", parts
    yield "object", _connected(blocks, everything, _NEIGHBOURS)
    yield "line", lines
    for pool in (everything, *colours):
        yield "recent", [frozenset(sorted(pool)[-count:]) for count in range(1, LONGEST_RECENT_RUN + 1)]
        yield "layer", _split(pool, lambda index: blocks[index].cell[1])
    for whole in wholes:
        rings = _rings(blocks, whole)
        if len(rings) > 1:
            yield "middle", [rings[0], whole - rings[-1]]
            yield "ends", [rings[-1], *_split(rings[-1], lambda index: index)]


def _split(indices: Iterable[int], key: Callable[[int], Hashable]) -> list[Group]:
    groups: dict[Hashable, list[int]] = {}
    for index in sorted(indices):
        groups.setdefault(key(index), []).append(index)
    return [frozenset(group) for group in groups.values()]


def _connected(blocks: Blocks, pool: Group, steps: list[Cell]) -> list[Group]:
    unvisited = {blocks[index].cell: index for index in sorted(pool)}
    groups = []
    while unvisited:
        members = [unvisited.popitem()[1]]
        for member in members:
            x, y, z = blocks[member].cell
            around = [(x + dx, y + dy, z + dz) for dx, dy, dz in steps]
            members += [unvisited.pop(cell) for cell in around if cell in unvisited]
        groups.append(frozenset(members))
    return groups


def _lines(blocks: Blocks, pool: Group) -> Iterator[Group]:
    """Unbroken runs: of two or more along an axis, of three or more along a diagonal."""
    for x, y, z in _DIRECTIONS:
        shortest = 1 + abs(x) + abs(y) + abs(z)
        yield from (
            run for run in _connected(blocks, pool, [(x, y, z), (-x, -y, -z)]) if len(run) >= shortest
        )


def _rings(blocks: Blocks, group: Group) -> list[Group]:
    """A group's blocks by their distance from the centre of its bounds, nearest first."""
    doubled_centre = [min(axis) + max(axis) for axis in zip(*(blocks[i].cell for i in group), strict=True)]
    distance = {
        index: sum(
            (2 * at - centre) ** 2 for at, centre in zip(blocks[index].cell, doubled_centre, strict=True)
        )
        for index in group
    }
    return sorted(_split(group, distance.__getitem__), key=lambda ring: distance[min(ring)])
