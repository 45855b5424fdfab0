"""Measures sides, middles, ends and ordinals. A phrase seldom says of which blocks, so several sets are tried."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from mdcr_explore.runs.boxes.resolver.candidates import Candidates, connected
from mdcr_explore.runs.boxes.resolver.cues import Measures, pool_of, recent_of
from mdcr_explore.runs.boxes.resolver.description import Description
from mdcr_explore.runs.boxes.resolver.stage import SIDES, Mask, Stage, Values


class PositionMeter:
    def __init__(self, candidates: Candidates, said: Description, fitting: Mask) -> None:
        self.candidates, self.said, self.fitting = candidates, said, fitting
        self.stage = candidates.stage
        self.pool = pool_of(self.stage, said)
        self.counted = self.stage.seen | (said.ordinal is not None)
        """The blocks that positions range over: the visible ones, or all of them if the phrase has an ordinal."""
        self.start = said.counted_from or ("bottom" if said.shape == "level" and said.ordinal else None)

    def measure(self, in_landmark: float) -> Measures:
        """Yields the cues.

        `in_landmark` is the probability that a landmark already says which blocks to choose among.
        """
        candidates, said, stage, pool = self.candidates, self.said, self.stage, self.pool
        if not said.is_located:
            return
        recent = recent_of(stage, pool, max(said.ordinal or 0, (said.count or 1) + 1))
        if said.sides or said.places or self.start not in (None, "last", "end"):
            family = "place" if said.places else "side"
            yield f"{family}_of_part", self._best_fit("part", "object")
            for cue, values in self._without_landmark(family, recent):
                yield cue, np.asarray(values * (1 - in_landmark))
        if "middle" in said.places:
            yield "named_middle", candidates.are("middle")
        if "end" in said.places:
            ends = np.asarray(candidates.masks(candidates.natural["ends"]).any(axis=0))
            yield "named_end", candidates.are("ends") | ((candidates.sizes == 1) & candidates.within(ends))
        if said.places:
            yield "local_form", candidates.mean(self._local_form())
        if said.ordinal:
            yield from self._ordinal(said.ordinal, recent)

    def _without_landmark(self, family: str, recent: Mask) -> Measures:
        candidates, said, stage, pool = self.candidates, self.said, self.stage, self.pool
        yield f"{family}_overall", self.fit(pool)
        yield f"{family}_of_recent", self.fit(recent)
        yield "position_in_view", self.fit(pool & self.counted, stage.apparent_reach)
        if said.kind != "block" and not said.count:
            yield "all_in_position", candidates.overlap(in_position(stage, said, pool))
        if said.kind == "blocks":
            yield "each_in_position", candidates.overlap(in_position_of_each(stage, said, recent))

    def fit(self, domain: Mask, reach: Callable[[str], Values] | None = None) -> Values:
        """Scores 1 for the candidates in `domain` that lie closest to the position named, and less for the others."""
        inside = self.candidates.within(domain | ~self.stage.seen) & (self.candidates.total(domain) > 0)
        rivals = inside & self.fitting
        if not rivals.any():
            return np.zeros(len(inside))
        among = np.asarray(self.candidates.members[rivals].any(axis=0))
        miss = self._miss(domain, rivals, reach or partial(self.stage.reach_among, blocks=among))
        fit = inside / (1 + np.maximum(miss - miss[rivals].min(), 0)) ** 2
        return np.asarray(fit * np.where(self.fitting | (self.said.shape is None), 1, 0.5))

    def _miss(self, domain: Mask, rivals: Mask, reach: Callable[[str], Values]) -> Values:
        said, mean = self.said, self.candidates.mean
        miss = mean(_steps_off(self.stage, said, domain, reach))
        if not said.ordinal or self.start is None or self.start == "last":
            return miss
        along = (
            _from_centre(self.stage, domain)
            if self.start == "end"
            else self.stage.reach_among(self.start, domain)
        )
        ranks = mean(rank(along, domain)) if said.kind == "block" else rank(mean(along), rivals)
        return miss + abs(ranks - (said.ordinal - 1))

    def _local_form(self) -> Mask:
        """Selects the blocks that look like the middle, corner or end that the phrase names.

        A middle has neighbours of its colour on opposite sides, a corner on two adjacent sides, and an end on one
        side.
        """
        stage = self.stage
        is_alike = stage.colours[:, None] == stage.colours
        steps: Values = np.where((is_alike & (stage.distances == 1))[..., None], stage.offsets, 0)
        ahead, behind = steps.max(axis=0) > 0, steps.min(axis=0) < 0
        if "middle" in self.said.places:
            return np.asarray((ahead == behind).all(axis=1) & ahead.any(axis=1))
        if self.said.is_corner:
            return np.asarray((ahead != behind).sum(axis=1) >= 2)
        return np.asarray((ahead | behind).sum(axis=1) + (ahead & behind).sum(axis=1) <= 1)

    def _best_fit(self, *origins: str) -> Values:
        groups = [group for origin in origins for group in self.candidates.natural[origin]]
        domains = [
            d
            for d in self.candidates.masks(groups) & self.pool & self.counted
            if d.sum() > (self.said.count or 1)
        ]
        fits = [self.fit(domain) * (self.candidates.sizes < domain.sum()) for domain in domains]
        return np.asarray(np.max(fits, axis=0)) if fits else np.zeros(len(self.fitting))

    def _ordinal(self, ordinal: int, recent: Mask) -> Measures:
        candidates, stage = self.candidates, self.stage
        if self.start in (None, "last") and not (
            self.said.landmark and self.said.landmark.relation not in ("part", "on")
        ):
            order = np.linspace(0, 1 if self.start else -1, len(stage.blocks))
            age = candidates.greatest(order)
            for cue, domain in (("nth_placed", self.pool), ("nth_of_recent", recent)):
                rivals = self.fitting & candidates.within(domain)
                yield cue, rivals & (rank(age, rivals) == ordinal - 1)
        if self.start and self.start in SIDES:
            yield "nth_in_line", self._nth_along(ordinal, [self.start])
        elif not self.said.is_recent:
            yield "nth_from_an_end", self._nth_along(ordinal, SIDES)

    def _nth_along(self, ordinal: int, starts: Sequence[str]) -> Values:
        """Scores the candidates that are nth from a side, counting blocks along lines and shapes among like shapes."""
        candidates, stage = self.candidates, self.stage
        if self.said.kind != "block":
            ranks = np.array([rank(candidates.mean(stage.reach(side)), self.fitting) for side in starts])
            return np.asarray(self.fitting & (ranks == ordinal - 1).any(axis=0), float)
        found = np.zeros_like(self.pool)
        for line in candidates.masks(candidates.natural["line"]):
            if line.sum() >= ordinal and self.pool[line].all():
                for reach in (stage.reach_among(side, line) for side in starts):
                    found |= line & (rank(reach, line) == ordinal - 1) & (np.ptp(reach[line]) > 0)
        return candidates.mean(found)


def in_position(stage: Stage, said: Description, domain: Mask) -> Mask:
    """Selects the blocks of `domain` that lie furthest towards the sides and places named."""
    off = _steps_off(stage, said, domain, stage.reach)
    return np.asarray(domain & (off <= off[domain].min() + 1e-6))


def in_position_of_each(stage: Stage, said: Description, domain: Mask) -> Mask:
    """Applies `in_position` to each unconnected piece of `domain`, as for “the tops of the towers”."""
    found = np.zeros_like(domain)
    for piece in connected([block.cell for block in stage.blocks], np.flatnonzero(domain).tolist()):
        found |= in_position(stage, said, np.isin(np.arange(len(domain)), list(piece)))
    return found


def _steps_off(stage: Stage, said: Description, domain: Mask, reach: Callable[[str], Values]) -> Values:
    """Measures how far each block is from the sides and places named, up to an added constant."""
    off = np.zeros(len(domain))
    for side in sorted(said.sides):
        # Height weighs more: in “the bottom block closest to you”, being at the bottom matters most.
        off += (reach(side)[domain].max() - reach(side)) * (1.5 if side in ("top", "bottom") else 1)
    for place in sorted(said.places):
        off += _from_centre(stage, domain) * (1 if place == "middle" else -1) / (2 if said.sides else 1)
    return off


def _from_centre(stage: Stage, domain: Mask) -> Values:
    cells = stage.cells[domain]
    return np.asarray(np.linalg.norm(stage.cells - (cells.min(axis=0) + cells.max(axis=0)) / 2, axis=1))


def rank(values: Values, rivals: Mask) -> Values:
    """Counts, for each value, the distinct values of the rivals that are greater."""
    levels = np.unique(values[rivals].round(6))
    return np.asarray(len(levels) - np.searchsorted(levels, values.round(6), side="right"), float)
