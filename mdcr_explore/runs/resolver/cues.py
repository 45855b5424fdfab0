"""Measures a candidate against the words, the dialogue, the actions and the view."""

import math
from collections.abc import Iterator
from statistics import fmean

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, Box, merge
from mdcr_explore.runs.resolver.candidates import Group, batches
from mdcr_explore.runs.resolver.description import colours_in, describe
from mdcr_explore.runs.resolver.situation import Situation
from mdcr_explore.scene.camera import Camera

Cues = dict[str, float]
_Measures = Iterator[tuple[str, float]]

_LINES_REMEMBERED = 3


class CueMeter:
    """Each cue is a number, mostly from 0 to 1. `weights.py` says what each is worth."""

    def __init__(self, situation: Situation) -> None:
        self.blocks = blocks = situation.blocks
        self.said = said = describe(situation.words)
        self.by_builder = situation.line.speaker == "builder"
        self.pool = [i for i, block in enumerate(blocks) if block.colour in said.colours]
        self.names_colour = bool(self.pool)
        self.pool = self.pool or list(range(len(blocks)))
        self.latest_batch = batches(situation)[-1]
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
            *self._age(group, origins),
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
            steps = [self._steps_from_edge(group, reach) for reach in self.reach]
            wanted = (said.ordinal or 1) - 1
            yield "named_side", fmean(1 / (1 + abs(step - wanted)) for step in steps)
            yield (
                "side_of_latest",
                fmean(
                    max(reach[i] for i in self.latest_batch) - min(reach[i] for i in group) < 0.5
                    for reach in self.reach
                )
                * (group < self.latest_batch),
            )
        elif said.ordinal:
            yield "named_ordinal", "ends" not in origins and max(group) != self.pool[-1]
        yield "named_middle", "middle" in said.places and "middle" in origins
        yield "named_end", "end" in said.places and "ends" in origins

    def _steps_from_edge(self, group: Group, reach: list[float]) -> float:
        return max(reach[index] for index in self.pool) - fmean(reach[index] for index in group)

    def _age(self, group: Group, origins: set[str]) -> _Measures:
        said = self.said
        newer = sum(index > max(group) for index in self.pool)
        is_newest = self.pool[-1] in group
        is_plain = not (said.sides or said.places or said.ordinal or said.is_first or said.is_other)
        yield "recency", 1 / math.sqrt(1 + newer)
        yield "in_latest_batch", group <= self.latest_batch
        if is_plain:
            yield "newest", is_newest and "recent" in origins
            yield "just_placed", is_newest and self.is_fresh
            yield "latest_batch", said.kind != "block" and group == self.latest_batch
        yield "named_recent", said.is_recent and is_plain and is_newest
        yield "named_first", said.is_first and self.pool[0] in group
        yield "builder_shows", self.by_builder and said.kind == "pointer" and self.latest_batch <= group

    def _view(self, group: Group) -> _Measures:
        centres = [self.blocks[index].box.centre for index in group]
        x, y = (fmean(axis) for axis in zip(*centres, strict=True))
        yield "looked_at", 1 - math.hypot(x / IMAGE_WIDTH - 0.5, y / IMAGE_HEIGHT - 0.5) * math.sqrt(2)


def _reach(situation: Situation, side: str) -> list[float]:
    """How far each block lies to one side, in blocks, by the grid axis nearest to the Builder's sense of it."""
    camera = Camera(situation.pose)
    right_x, _, right_z = camera.right
    x, z = (
        (round(math.copysign(1, right_x)), 0)
        if abs(right_x) > abs(right_z)
        else (0, 1 if right_z > 0 else -1)
    )
    direction = {
        "top": (0, 1, 0),
        "bottom": (0, -1, 0),
        "right": (x, 0, z),
        "left": (-x, 0, -z),
        "far": (z, 0, -x),
        "near": (-z, 0, x),
    }[side]
    return [sum(a * b for a, b in zip(block.cell, direction, strict=True)) for block in situation.blocks]
