"""Sides, middles, ends and ordinals. Each chooses among some blocks, and the words seldom say which."""

from collections.abc import Callable

import numpy as np

from mdcr_explore.runs.boxes.resolver.candidates import Candidates
from mdcr_explore.runs.boxes.resolver.cues import Measures, pool_of, recent_of
from mdcr_explore.runs.boxes.resolver.description import Description
from mdcr_explore.runs.boxes.resolver.stage import Mask, Stage, Values

_USUAL_STARTS = ("left", "bottom", "near")


class PositionMeter:
    def __init__(self, candidates: Candidates, said: Description, fitting: Mask) -> None:
        self.candidates, self.said, self.fitting = candidates, said, fitting
        self.stage = candidates.stage
        self.pool = pool_of(self.stage, said)
        self.start = said.counted_from or ("bottom" if said.shape == "level" and said.ordinal else None)

    def measure(self) -> Measures:
        candidates, said, stage, pool = self.candidates, self.said, self.stage, self.pool
        if not said.is_located:
            return
        recent = recent_of(stage, pool, max(said.ordinal or 0, said.count or 1) + (said.ordinal is None))
        if said.sides or said.places or self.start not in (None, "last", "end"):
            family = "place" if said.places else "side"
            yield f"{family}_overall", self.fit(pool)
            yield f"{family}_of_recent", self.fit(recent)
            yield f"{family}_of_part", self._best_fit("part", "object")
            yield "position_in_view", self.fit(pool & stage.seen, stage.apparent_reach)
            if said.kind != "block" and not said.count:
                yield "all_in_position", candidates.overlap(self.in_position(pool))
        if "middle" in said.places:
            yield "named_middle", candidates.are("middle")
        if "end" in said.places:
            ends = np.asarray(candidates.masks(candidates.natural["ends"]).any(axis=0))
            yield "named_end", candidates.are("ends") | ((candidates.sizes == 1) & candidates.within(ends))
        if said.ordinal:
            yield from self._ordinal(said.ordinal, recent)

    def fit(self, domain: Mask, reach: Callable[[str], Values] | None = None) -> Values:
        """1 for the candidates in the domain that lie most nearly where the words say, and less for others."""
        inside = self.candidates.within(domain | ~self.stage.seen) & (self.candidates.total(domain) > 0)
        rivals = inside & self.fitting
        if not rivals.any():
            return np.zeros(len(inside))
        miss = self._miss(domain, self.candidates.mean, rivals, reach or self.stage.reach)
        return np.asarray(inside / (1 + np.maximum(miss - miss[rivals].min(), 0)) ** 2)

    def in_position(self, domain: Mask) -> Mask:
        return in_position(self.stage, self.said, domain)

    def _miss(
        self, domain: Mask, mean: Callable[[Values], Values], rivals: Mask, reach: Callable[[str], Values]
    ) -> Values:
        miss = mean(_steps_off(self.stage, self.said, domain, reach))
        if self.said.ordinal and self.start not in (None, "last"):
            along = _from_centre(self.stage, domain) if self.start == "end" else self.stage.reach(self.start)
            miss = miss + abs(rank(mean(along), rivals) - (self.said.ordinal - 1))
        return miss

    def _best_fit(self, *origins: str) -> Values:
        groups = [group for origin in origins for group in self.candidates.natural[origin]]
        domains = [
            d
            for d in self.candidates.masks(groups) & self.pool & self.stage.seen
            if d.sum() > (self.said.count or 1)
        ]
        fits = [self.fit(domain) * (self.candidates.sizes < domain.sum()) for domain in domains]
        return np.asarray(np.max(fits, axis=0)) if fits else np.zeros(len(self.fitting))

    def _ordinal(self, ordinal: int, recent: Mask) -> Measures:
        candidates, stage = self.candidates, self.stage
        if self.start in (None, "last"):
            order = np.linspace(0, 1 if self.start else -1, len(stage.blocks))
            age = candidates.greatest(order)
            latest_colour = self.pool & (stage.colours == stage.colours[self.pool][-1])
            for cue, domain in (("nth_placed", latest_colour), ("nth_of_recent", recent)):
                rivals = self.fitting & candidates.within(domain)
                yield cue, rivals & (rank(age, rivals) == ordinal - 1)
        if self.said.kind == "block":
            if self.start in (None, "last", "end"):
                yield (
                    "nth_from_an_end",
                    candidates.mean(self._nth_in_line(ordinal, (*_USUAL_STARTS, "right", "top", "far"))),
                )
            starts = (
                _USUAL_STARTS
                if self.start is None
                else ()
                if self.start in ("last", "end")
                else (self.start,)
            )
            if ordinal > 1 or self.start:
                cue = "nth_in_line" if self.start else "nth_from_usual_end"
                yield cue, candidates.mean(self._nth_in_line(ordinal, starts))
        elif self.start is None:
            ranks = [rank(candidates.mean(stage.reach(side)), self.fitting) for side in _USUAL_STARTS]
            yield "nth_from_usual_end", self.fitting & (np.array(ranks) == ordinal - 1).any(axis=0)

    def _nth_in_line(self, ordinal: int, starts: tuple[str, ...]) -> Mask:
        found = np.zeros_like(self.pool)
        reaches = [self.stage.reach(side).tolist() for side in starts]
        seen = frozenset(np.flatnonzero(self.stage.seen).tolist())
        for line in (whole & seen for whole in self.candidates.natural["line"]):
            if len(line) >= ordinal and self.pool[list(line)].all():
                for reach in reaches:
                    ordered = sorted(line, key=reach.__getitem__, reverse=True)
                    found[ordered[ordinal - 1]] |= reach[ordered[0]] > reach[ordered[-1]]
        return found


def in_position(stage: Stage, said: Description, domain: Mask) -> Mask:
    """The domain's blocks that lie furthest to the sides and places named."""
    off = _steps_off(stage, said, domain, stage.reach)
    return np.asarray(domain & (off <= off[domain].min() + 1e-6))


def _steps_off(stage: Stage, said: Description, domain: Mask, reach: Callable[[str], Values]) -> Values:
    """How far each block is from the sides and places named, give or take a constant."""
    off = np.zeros(len(domain))
    for side in sorted(said.sides):
        # “The bottom block closest to you” is at the bottom before it is close.
        off += (reach(side)[domain].max() - reach(side)) * (1.5 if side in ("top", "bottom") else 1)
    for place in sorted(said.places):
        off += _from_centre(stage, domain) * (1 if place == "middle" else -1) / (2 if said.sides else 1)
    return off


def _from_centre(stage: Stage, domain: Mask) -> Values:
    cells = stage.cells[domain]
    return np.asarray(np.linalg.norm(stage.cells - (cells.min(axis=0) + cells.max(axis=0)) / 2, axis=1))


def rank(values: Values, rivals: Mask) -> Values:
    """How many different values of the rivals are greater."""
    levels = np.unique(values[rivals].round(6))
    return np.asarray(len(levels) - np.searchsorted(levels, values.round(6), side="right"), float)
