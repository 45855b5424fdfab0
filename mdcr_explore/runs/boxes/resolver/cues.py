"""Measures the candidates against a phrase's colour, number, shape and age, its setting, and the view."""

from collections.abc import Iterator

import numpy as np

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.runs.boxes.resolver.candidates import Candidates
from mdcr_explore.runs.boxes.resolver.description import Description
from mdcr_explore.runs.boxes.resolver.setting import Setting
from mdcr_explore.runs.boxes.resolver.stage import SIDES, Mask, Stage, Values
from mdcr_explore.runs.boxes.resolver.vocabulary import colours_in

Measures = Iterator[tuple[str, Values | Mask]]
"""Cues, with a value for each candidate that is mostly from 0 to 1. `weights.py` says what each is worth."""

_LINES_REMEMBERED = 3


def pool_of(stage: Stage, said: Description) -> Mask:
    """Selects the blocks of the colours that the phrase names, or all blocks if none of those is visible."""
    coloured = np.isin(stage.colours, list(said.colours))
    return coloured if (coloured & stage.seen).any() else np.ones_like(coloured)


def recent_of(stage: Stage, pool: Mask, fewest: int = 2) -> Mask:
    """Selects the pool's latest batches, taking as few as hold at least `fewest` blocks."""
    batches = np.sort(stage.batches[pool])
    return np.asarray(pool & (stage.batches >= batches[-min(fewest, len(batches))]))


class CueMeter:
    def __init__(self, candidates: Candidates, said: Description, setting: Setting) -> None:
        self.candidates, self.said, self.setting = candidates, said, setting
        self.stage = stage = candidates.stage
        self.pool = pool_of(stage, said)
        self.by_builder = stage.said.speaker == "builder"
        self.is_single = candidates.sizes == 1
        self.n_colours = np.sum([candidates.total(stage.colours == colour) > 0 for colour in COLOURS], axis=0)
        self.has_shape = self._has_shape()
        self.fitting = self._fitting()

    def _fitting(self) -> Mask:
        """Selects the candidates that match the noun, colour and number. Position words choose among these."""
        candidates, said = self.candidates, self.said
        fitting = candidates.within(self.pool)
        wanted = []
        if said.kind in ("block", "blocks", "shape"):
            wanted.append(self.is_single == (said.kind == "block"))
        if said.shape:
            wanted += [self.has_shape, self.n_colours == 1]
        elif said.kind == "shape":
            wanted.append(candidates.are("part", "object"))
        elif said.count:
            wanted.append(candidates.sizes == said.count)
        for also in wanted:
            fitting = fitting & also if (fitting & also).any() else fitting
        return fitting

    def measure(self, in_landmark: float) -> Measures:
        """Yields the cues.

        `in_landmark`, the probability that the referent is part of a landmark, weakens age and view.
        """
        for family in (self._colour, self._number, self._shape, self._grouping, self._use):
            yield from family()
        for cue, values in (*self._age(), *self._view()):
            yield cue, np.asarray(values * (1 - in_landmark))

    def _colour(self) -> Measures:
        candidates, said, stage = self.candidates, self.said, self.stage
        if said.colours:
            if not said.colours.intersection(stage.colours[stage.seen]):
                return
            has_each = self.n_colours == len(set(stage.colours[self.pool]))
            yield "named_colour", candidates.within(self.pool) & has_each
            if said.kind != "block" and said.is_plain and not said.is_recent:
                yield "all_of_named_colour", candidates.overlap(self.pool) == 1
            return
        yield "one_colour", self.n_colours == 1
        topics = (colours_in(line.words) for line in reversed(stage.earlier[-_LINES_REMEMBERED:]))
        topic = next(filter(None, topics), frozenset[str]())
        yield "topic_colour", candidates.within(np.isin(stage.colours, list(topic)))
        if self.setting.role not in (*SIDES, "beside"):
            yield "line_colour", candidates.within(np.isin(stage.colours, list(self.setting.colours)))

    def _number(self) -> Measures:
        candidates, said, sizes = self.candidates, self.said, self.candidates.sizes
        if said.count and said.shape and said.kind == "blocks":
            yield "named_count", candidates.pieces == said.count
        elif said.count:
            yield "named_count", sizes == said.count
            yield "count_in_view", candidates.total(self.stage.seen) == said.count
        if said.kind == "block":
            yield "singular", self.is_single
            if said.is_elliptical and not said.colours:
                yield "one_of_a_kind", candidates.are("part", "object") & ~self.is_single
        elif said.kind == "blocks":
            yield "plural", ~self.is_single
            yield "plural_level", ~self.is_single & (candidates.extents[:, 1] == 1)
            if not said.count:
                yield "pair", (candidates.pieces if said.shape else sizes) == 2
            if said.shape or self.setting.role == "spanned":
                yield "apart", candidates.pieces > 1
        elif said.kind == "shape":
            yield "shape_size" if said.shape else "name_size", np.minimum(sizes - 1, 3) / 3
        elif not self.by_builder:
            yield f"{said.kind}_single", self.is_single
        if said.kind in ("pointer", "shape", "stuff"):
            yield "in_one_piece", candidates.pieces == 1

    def _has_shape(self) -> Mask:
        candidates, said = self.candidates, self.said
        if not said.shape:
            return np.zeros(len(candidates.groups), bool)
        width, height, depth = candidates.extents.T
        least, middle, most = np.sort(candidates.extents, axis=1).T
        is_line = candidates.are("line", "stretch")
        fits: Mask = {
            "upright": (width * depth == 1) & (height > 1) & (is_line | candidates.are("task")),
            "line": is_line & (width * depth > 1) & ((height == 1) | (said.noun != "row")),
            "slope": is_line & (middle > 1),
            "level": candidates.are("layer") & ~self.is_single,
            "flat": (least == 1) & (middle > 1) & (candidates.pieces == 1),
            "whole": candidates.are("everything") | (candidates.overlap(self.pool) == 1),
        }[said.shape]
        if said.kind == "blocks":
            is_set = candidates.are("uprights" if said.shape == "upright" else "set")
            return np.asarray(is_set & (candidates.sizes > candidates.pieces))
        if said.size:
            return np.asarray(fits & (middle == said.size[0]) & (most == said.size[1]))
        return np.asarray(fits & (middle == most)) if said.noun in ("square", "plus", "cross") else fits

    def _shape(self) -> Measures:
        yield "named_shape", self.has_shape
        if self.said.shape in ("upright", "line") and not self.said.count:
            yield "plain_shape", self.fitting & (self.candidates.sizes > 2)
        if self.said.is_floating:
            yield "named_floating", self.candidates.mean(self.stage.is_free("bottom"))
        if self.said.kind == "shape" and not self.said.is_located:
            yield "shape_is_whole", self.candidates.are("part", "object")

    def _grouping(self) -> Measures:
        if self.said.kind != "block":
            for cue, origins in {
                "whole_object": ["object"],
                "one_task": ["task"],
                "straight": ["line"],
                "like_shapes": ["set", "uprights"],
            }.items():
                yield cue, self.candidates.are(*origins) & ~self.is_single & self.fitting

    def _age(self) -> Measures:
        candidates, said, stage, pool = self.candidates, self.said, self.stage, self.pool
        latest_batch, latest_task = stage.batches == stage.batches[-1], stage.tasks == stage.tasks[-1]
        later = pool.sum() - np.cumsum(pool)
        recency = candidates.greatest(1 / np.sqrt(1 + later))
        yield "in_latest_batch", candidates.within(latest_batch)
        yield "in_latest_task", candidates.within(pool & (stage.tasks == stage.tasks[pool][-1]))
        if said.is_located or said.is_other:
            yield ("named_other", recency < 1) if said.is_other else ("recency_of_located", recency)
            return
        is_newest = (recency == 1) & (candidates.total(pool) > 0)
        yield "recency", recency
        if said.landmark:
            return
        is_fresh = not any(
            line.speaker == "architect" and line.frame >= stage.blocks[-1].placed for line in stage.earlier
        )
        yield "just_placed", is_newest & is_fresh
        yield "named_recent", is_newest & said.is_recent
        if said.kind != "block":
            yield "latest_batch", candidates.overlap(pool & (stage.batches == stage.batches[pool][-1])) == 1
        if self.by_builder and said.kind == "pointer":
            yield "builder_shows", candidates.overlap(latest_task)

    def _use(self) -> Measures:
        candidates, stage, role = self.candidates, self.stage, self.setting.role
        if role in SIDES and self.setting.is_landmark:
            yield "has_neighbour", candidates.mean(stage.has_neighbour(role))
        elif role in SIDES:
            yield "has_room", candidates.mean(stage.is_free(role))
        if self.said.kind in ("pointer", "stuff", "part") or self.said.is_elliptical:
            if role == "whole" or self.setting.speaks_of_shape:
                yield "used_as_shape", np.minimum(candidates.sizes - 1, 3) / 3
            elif role in (*SIDES, "beside") and self.setting.speaks_of_one:
                yield "used_as_block", self.is_single
        if role == "beside" and self.setting.colours - self.said.colours:
            others = np.isin(stage.colours, list(self.setting.colours))
            yield "meets_named_colour", candidates.within((stage.distances[:, others] == 1).any(axis=1))

    def _view(self) -> Measures:
        candidates, stage = self.candidates, self.stage
        distance = np.maximum(np.linalg.norm(stage.from_eye, axis=1), 0.1)
        towards = candidates.total(stage.from_eye / distance[:, None])
        cosine = towards @ stage.camera.forward / np.maximum(np.linalg.norm(towards, axis=1), 1e-9)
        yield "looked_at", np.maximum(1 - np.arccos(np.clip(cosine, -1, 1)), 0)
        yield "close_by", candidates.mean(distance[self.pool].min() / distance).clip(max=1)
        if stage.has_view:
            yield "in_view", candidates.mean(stage.seen)
            widths = np.sqrt([block.box.area if block.box else 0 for block in stage.blocks])
            yield "looms_large", candidates.greatest(widths / widths[self.pool].max()).clip(max=1)
