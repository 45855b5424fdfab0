"""How blocks lie to a landmark, as in “the block under the blue one” and “the end of that row”."""

from collections.abc import Iterator

import numpy as np

from mdcr_explore.runs.boxes.resolver.cues import Measures
from mdcr_explore.runs.boxes.resolver.description import Description
from mdcr_explore.runs.boxes.resolver.positions import PositionMeter, in_position, rank
from mdcr_explore.runs.boxes.resolver.stage import Mask, Stage, Values

Readings = list[tuple[float, Mask]]
"""What a landmark may be, each with its probability."""

_SIDE_OF = {"above": "top", "below": "bottom", "left": "left", "right": "right", "near": "near", "far": "far"}


def related(stage: Stage, relation: str, landmark: Mask, pool: Mask) -> Values:
    """For each block, from 0 to 1, how well it stands in the relation. The best of the pool has 1."""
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


def measure(positions: PositionMeter, relation: str, readings: Readings) -> Measures:
    candidates, said = positions.candidates, positions.said
    cue = "part_of_landmark" if relation in ("part", "on") else "by_landmark"
    for chance, landmark in readings:
        fits = related(candidates.stage, relation, landmark, positions.pool)
        yield cue, chance * candidates.mean(fits)
        if not (domain := fits == 1).any():
            continue
        if said.ordinal and not said.counted_from and cue == "by_landmark":
            nth = (fits > 0) & (rank(fits, fits > 0) == said.ordinal - 1)
            yield "position_in_landmark", chance * candidates.mean(nth)
        elif said.is_located:
            yield "position_in_landmark", chance * positions.fit(domain)
        if said.kind != "block" and not said.count:
            yield "all_by_landmark", chance * candidates.overlap(positions.in_position(domain))
