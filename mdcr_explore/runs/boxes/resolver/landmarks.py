"""Measures where blocks lie relative to a landmark, as in “the block under the blue one”."""

from collections.abc import Iterator

import numpy as np

from mdcr_explore.runs.boxes.resolver.cues import Measures
from mdcr_explore.runs.boxes.resolver.description import Description
from mdcr_explore.runs.boxes.resolver.positions import PositionMeter, in_position, in_position_of_each, rank
from mdcr_explore.runs.boxes.resolver.stage import Mask, Stage, Values

Readings = list[tuple[float, Mask]]
"""The sets of blocks that a landmark may mean, each with its probability."""

_SIDE_OF = {"above": "top", "below": "bottom", "left": "left", "right": "right", "near": "near", "far": "far"}


def related(stage: Stage, relation: str, landmark: Mask, pool: Mask) -> Values:
    """Scores how well each block stands in the relation to the landmark, from 0 to 1 for the pool's best block."""
    if relation == "part":
        return np.asarray(landmark & pool, float)
    if relation == "on":
        return np.maximum(landmark & pool, related(stage, "above", landmark, pool) * ~(landmark & pool).any())
    others = pool & ~landmark
    if relation == "except" or not others.any():
        return others.astype(float)
    distances = stage.distances[:, landmark]
    if relation in _SIDE_OF:
        along = stage.offsets[:, landmark] @ stage.direction(_SIDE_OF[relation])
        askew = np.sqrt(np.maximum(distances**2 - along**2, 0))
        miss = np.where(along > 0, along / 2 + askew, np.inf).min(axis=1)
    elif relation == "between":
        miss = distances.max(axis=1) + distances.min(axis=1)
    else:
        miss = distances.min(axis=1) * (-1 if relation == "away" else 1)
    least = miss[others].min()
    return (
        np.asarray(others / (1 + np.maximum(miss - least, 0)) ** 2) if least < np.inf else np.zeros(len(pool))
    )


def suggestions(stage: Stage, said: Description, pool: Mask, readings: Readings) -> Iterator[Mask]:
    for _, landmark in readings:
        if said.landmark and (best := related(stage, said.landmark.relation, landmark, pool) == 1).any():
            yield best
            yield in_position(stage, said, best)
            yield in_position_of_each(stage, said, best)


def certainty(said: Description, pool: Mask, readings: Readings) -> float:
    """Returns the probability that the phrase names a part of its landmark, as in “the end of that row”."""
    is_whole = said.landmark and said.landmark.relation == "part"
    return sum(chance for chance, landmark in readings if is_whole and (landmark & pool).sum() > 1)


def measure(positions: PositionMeter, readings: Readings) -> Measures:
    candidates, said = positions.candidates, positions.said
    relation = said.landmark.relation if said.landmark else ""
    cue = "part_of_landmark" if relation in ("part", "on") else "by_landmark"
    for chance, landmark in readings:
        pool = positions.pool
        if is_shape := said.kind == "shape" and cue == "by_landmark":
            # Only shapes that fit the phrase compete, and each is scored by its best block.
            pool = pool & candidates.members[positions.fitting].any(axis=0)
        fits = related(candidates.stage, relation, landmark, pool)
        is_apart = candidates.total(landmark) == 0
        yield cue, chance * (candidates.greatest(fits) * is_apart if is_shape else candidates.mean(fits))
        if not (domain := fits == 1).any():
            continue
        in_each = in_position_of_each(candidates.stage, said, domain)
        if said.ordinal and not said.counted_from and cue == "by_landmark":
            nth = (fits > 0) & (rank(fits, fits > 0) == said.ordinal - 1)
            yield "position_in_landmark", chance * candidates.mean(nth)
        elif said.kind == "blocks" and said.is_located and not (said.count or said.ordinal or said.shape):
            yield "position_in_landmark", chance * candidates.mean(in_each)
        elif said.is_located:
            yield "position_in_landmark", chance * positions.fit(domain)
        if said.kind != "block" and not said.count and not is_shape:
            yield (
                "all_of_named_part" if said.is_located else "all_by_landmark",
                chance * candidates.overlap(in_each),
            )
