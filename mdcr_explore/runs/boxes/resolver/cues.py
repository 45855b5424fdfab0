"""Measures a candidate against the words, the dialogue, the actions and the view."""

import math
from collections.abc import Iterator
from statistics import fmean

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, Box, merge
from mdcr_explore.runs.boxes.resolver.candidates import Group, batches
from mdcr_explore.runs.boxes.resolver.description import colours_in, describe
from mdcr_explore.runs.boxes.resolver.situation import Situation

Cues = dict[str, float]
_Measures = Iterator[tuple[str, float]]

_LINES_REMEMBERED = 3


class CueMeter:
    """Each cue is a number, mostly from 0 to 1. `weights.py` says what each is worth."""

    def __init__(self, situation: Situation) -> None:
        self.blocks = blocks = situation.blocks
        self.said = said = describe(situation.words)
        self.by_builder = situation.line.speaker == "builder"
        coloured = frozenset(i for i, block in enumerate(blocks) if block.colour in said.colours)
        self.names_colour = bool(coloured)
        self.pool = coloured or frozenset(range(len(blocks)))
        goes = batches(situation)
        self.latest_batch = goes[-1]
        self.recent_pool = _recent(self.pool, goes)
        topics = (colours_in(line.words) for line in reversed(situation.earlier[-_LINES_REMEMBERED:]))
        self.topic_colours = next(filter(None, topics), frozenset[str]())
        self.is_fresh = not any(
            line.speaker == "architect" and line.frame >= blocks[-1].placed for line in situation.earlier
        )
        self.reach = [_reach(situation, side) for side in sorted(said.sides)]

    def box_of(self, group: Group) -> Box:
        return merge(self.blocks[index].box for index in group)

    def measure(self, group: Group, origins: set[str]) -> Cues:
        measures = (
            *self._colour(group, origins),
            *self._number(group),
            *self._shape(group, origins),
            *self._position(group, origins),
            *self._age(group),
            *self._view(group),
        )
        return {cue: float(value) for cue, value in measures if value}

    def _colour(self, group: Group, origins: set[str]) -> _Measures:
        colours = {self.blocks[index].colour for index in group}
        if self.names_colour:
            yield "named_colour", colours == self.said.colours
            yield "all_of_named_colour", "colour" in origins and self.said.kind != "block"
        else:
            yield "one_colour", len(colours) == 1
            yield "topic_colour", colours <= self.topic_colours

    def _number(self, group: Group) -> _Measures:
        kind, size = self.said.kind, len(group)
        yield "named_count", size == self.said.count
        if kind == "block":
            yield "singular", size == 1
        elif kind == "blocks":
            yield "plural", size > 1
            yield "pair", size == 2 and not self.said.count
        elif kind == "shape":
            yield "shape_size", min(size - 1, 3) / 3
        else:
            yield "bare_single", size == 1 and not self.by_builder

    def _shape(self, group: Group, origins: set[str]) -> _Measures:
        width, height, depth = (
            len(set(axis)) for axis in zip(*(self.blocks[index].cell for index in group), strict=True)
        )
        fits = {
            "upright": width == depth == 1 < height,
            "line": "line" in origins and width * depth > 1,
            "flat": sorted((width, height, depth))[0] == 1 < sorted((width, height, depth))[1],
            "whole": "everything" in origins,
        }
        yield "named_shape", fits.get(self.said.shape or "", False)
        if self.said.kind != "block":
            yield "whole_part", "part" in origins
            yield "whole_object", "object" in origins
            yield "one_go", "batch" in origins

    def _position(self, group: Group, origins: set[str]) -> _Measures:
        said = self.said
        if self.reach:
            yield "named_side", self._fit_to_sides(group, self.pool)
            yield "side_of_recent", self._fit_to_sides(group, self.recent_pool) * (group <= self.recent_pool)
        elif said.ordinal:
            yield "named_ordinal", "ends" not in origins
        if "middle" in said.places:
            yield "named_middle", "middle" in origins
            yield "central", 1 / (1 + math.dist(self._centre(group), self._centre(self.pool)))
        yield "named_end", "end" in said.places and "ends" in origins

    def _fit_to_sides(self, group: Group, among: Group) -> float:
        """1 for a group as far in from each named side as the words say: “second from the top” is one in."""
        wanted = (self.said.ordinal or 1) - 1
        steps = [max(reach[i] for i in among) - fmean(reach[i] for i in group) for reach in self.reach]
        return 1 / (1 + sum(abs(step - wanted) for step in steps))

    def _centre(self, group: Group) -> list[float]:
        return [fmean(axis) for axis in zip(*(self.blocks[index].cell for index in group), strict=True)]

    def _age(self, group: Group) -> _Measures:
        said, last = self.said, max(group)
        yield "in_latest_batch", group <= self.latest_batch
        if said.is_plain:
            is_newest = max(self.pool) in group
            yield "recency", 1 / math.sqrt(1 + sum(index > last for index in self.pool))
            yield "just_placed", is_newest and self.is_fresh
            yield "latest_batch", said.kind != "block" and group == self.latest_batch
            yield "named_recent", is_newest and said.is_recent
        yield "named_first", said.is_first and min(self.pool) in group
        yield "builder_shows", self.by_builder and said.kind == "pointer" and self.latest_batch <= group

    def _view(self, group: Group) -> _Measures:
        centres = [self.blocks[index].box.centre for index in group]
        x, y = (fmean(axis) for axis in zip(*centres, strict=True))
        yield "looked_at", 1 - math.hypot(x / IMAGE_WIDTH - 0.5, y / IMAGE_HEIGHT - 0.5) * math.sqrt(2)


def _recent(pool: Group, goes: list[Group]) -> Group:
    """The pool's latest batches, as few as leave a choice between blocks."""
    recent: Group = frozenset()
    for batch in reversed(goes):
        if len(recent) < 2:
            recent |= batch & pool
    return recent


def _reach(situation: Situation, side: str) -> list[int]:
    """How many blocks to one side each block lies, on the grid axis that the Builder faces most nearly."""
    facing = round(situation.pose.yaw / 90) * math.pi / 2
    x, z = -round(math.sin(facing)), round(math.cos(facing))
    direction = {
        "top": (0, 1, 0),
        "bottom": (0, -1, 0),
        "far": (x, 0, z),
        "near": (-x, 0, -z),
        "right": (-z, 0, x),
        "left": (z, 0, -x),
    }[side]
    return [sum(a * b for a, b in zip(block.cell, direction, strict=True)) for block in situation.blocks]
