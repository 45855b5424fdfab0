"""Weighs the candidates, picks the one with the best expected overlap, and says why."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mdcr_explore.corpus.box import Box
from mdcr_explore.runs.boxes.resolver.candidates import ORIGINS, Group, propose
from mdcr_explore.runs.boxes.resolver.cues import CueMeter, Cues
from mdcr_explore.runs.boxes.resolver.situation import Situation
from mdcr_explore.runs.boxes.resolver.weights import CUES, WEIGHTS

SHORTLIST = 30
CUES_IN_REASON = 2


@dataclass(frozen=True, slots=True)
class Resolution:
    labels: list[str]
    """Visible blocks, in order of placement; none only when no block is visible."""
    reason: str


class Candidate(NamedTuple):
    group: Group
    origins: set[str]
    box: Box
    cues: Cues


def resolve(situation: Situation) -> Resolution:
    if not situation.blocks:
        return Resolution([], "No block is visible.")
    candidates = candidates_for(situation)
    chosen = choose(candidates, WEIGHTS)
    labels = [situation.blocks[index].label for index in sorted(chosen.group)]
    return Resolution(labels, _reason(chosen, candidates))


def candidates_for(situation: Situation) -> list[Candidate]:
    meter = CueMeter(situation)
    return [
        Candidate(group, origins, meter.box_of(group), meter.measure(group, origins))
        for group, origins in propose(situation).items()
    ]


def choose(candidates: list[Candidate], weights: Mapping[str, float]) -> Candidate:
    """Scores are log odds. Where several readings are likely, the one that overlaps the others wins."""
    scored = [(sum(weights[cue] * value for cue, value in c.cues.items()), c) for c in candidates]
    shortlist = sorted(scored, key=lambda pair: -pair[0])[:SHORTLIST]
    odds = [(math.exp(score), candidate.box) for score, candidate in shortlist]
    return max(
        (candidate for _, candidate in shortlist),
        key=lambda candidate: sum(weight * candidate.box.iou(box) for weight, box in odds),
    )


def _reason(chosen: Candidate, candidates: list[Candidate]) -> str:
    """Names the cues that lift the choice furthest above the average candidate."""
    if len(candidates) == 1:
        return "Chose the only block in view."
    lift = {
        cue: WEIGHTS[cue] * (value - sum(c.cues.get(cue, 0) for c in candidates) / len(candidates))
        for cue, value in chosen.cues.items()
        if WEIGHTS[cue] > 0
    }
    strongest = sorted((cue for cue in lift if lift[cue] > 0), key=lambda cue: -lift[cue])[:CUES_IN_REASON]
    what = next(name for origin, name in ORIGINS.items() if origin in chosen.origins)
    why = " and ".join(CUES[cue].wording for cue in strongest) or "that overlaps the likely readings most"
    return f"Chose {what}, because {why}."
