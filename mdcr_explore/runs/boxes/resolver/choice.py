"""Picks the candidate with the best expected overlap, and says why."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from mdcr_explore.corpus.box import Box, merge
from mdcr_explore.runs.boxes.resolver.ranking import Ranker, Ranking
from mdcr_explore.runs.boxes.resolver.situation import KnownBlock, Phrase, Situation
from mdcr_explore.runs.boxes.resolver.weights import CUES, WEIGHTS, Weights
from mdcr_explore.runs.links import linker

SHORTLIST = 30
DECISIVENESS = 1.5
"""The power to which probabilities are raised, so that several similar candidates cannot outvote a likelier one."""
CUES_IN_REASON = 2
LEAST_LIFT = 0.3
"""How much another phrase must add to the log odds for a reason to name it."""


@dataclass(frozen=True, slots=True)
class Resolution:
    labels: list[str]
    """The chosen visible blocks, in order of placement. It is empty only if no block is visible."""
    reason: str


def resolve(
    situation: Situation, weights: Weights = WEIGHTS, linker_weights: linker.Weights = linker.WEIGHTS
) -> Resolution:
    ranking = Ranker(situation, weights, linker_weights).rank(situation.phrase)
    if ranking is None:
        return Resolution([], "No block is visible.")
    row = choose(ranking)
    return Resolution([block.label for block in _seen(ranking, row)], _reason(situation, ranking, row))


def choose(ranking: Ranking) -> int:
    """Returns the row of the candidate whose box has the highest expected IoU with the likely candidates."""
    boxes = {row: box_of(ranking, row) for row in ranking.likeliest(SHORTLIST)}
    chances = (ranking.chances**DECISIVENESS).tolist()
    return max(
        boxes, key=lambda row: sum(chances[other] * boxes[row].iou(box) for other, box in boxes.items())
    )


def box_of(ranking: Ranking, row: int) -> Box:
    return merge(block.box for block in _seen(ranking, row) if block.box)


def _seen(ranking: Ranking, row: int) -> list[KnownBlock]:
    blocks = ranking.candidates.stage.blocks
    return [blocks[index] for index in sorted(ranking.candidates.groups[row]) if blocks[index].box]


def _reason(situation: Situation, ranking: Ranking, row: int) -> str:
    """Names the cues that lift the choice furthest above the average candidate, and any phrase that helped."""
    if len(situation.visible) == 1:
        return "Chose the only block in view."
    lifts: dict[tuple[str, Phrase | None], float] = defaultdict(float)
    for name, values in ranking.cues.items():
        if (weight := ranking.weights[name]) > 0:
            cue = CUES[name]
            lifts[cue.wording, ranking.sources.get(cue.source)] += weight * float(
                values[row] - np.mean(values)
            )
    ranked = sorted((key for key in lifts if lifts[key] > 0), key=lambda key: -lifts[key])
    quoting: dict[Phrase, str] = {}
    for wording, source in ranked:
        if source and lifts[wording, source] >= LEAST_LIFT:
            quoting.setdefault(source, wording.format(" ".join(situation.words_of(source))))
    plain = [wording for wording, source in ranked if not source]
    why = " and ".join([*quoting.values(), *plain[: max(CUES_IN_REASON - len(quoting), 1)]])
    return f"Chose {ranking.candidates.name(row)}, because {why or 'that overlaps the likely readings most'}."
