"""Fits the resolver's weights on the tuning half, and cross-validates them there by dialogue."""

from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from mdcr_explore.runs.boxes.resolver.choice import candidates_for, choose
from mdcr_explore.runs.boxes.resolver.weights import CUES
from tools.resolver.examples import Example, corpus_arguments, read_examples

FOLDS = 5
STEPS = 300
STEP_SIZE = 0.03
PULL_TO_PRIOR = 1.0
SHARPNESS = 6
"""A candidate counts as right by its IoU to this power, so near misses teach little."""

PRIOR = np.array([cue.prior for cue in CUES.values()])


class Case:
    def __init__(self, example: Example) -> None:
        self.example = example
        self.candidates = candidates_for(example.situation)
        self.cues = np.array([[c.cues.get(name, 0.0) for name in CUES] for c in self.candidates])
        self.rightness = np.array([c.box.iou(example.gold) for c in self.candidates]) ** SHARPNESS + 1e-9

    def gradient(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """Of the log probability of drawing a right candidate."""
        odds = np.exp(self.cues @ weights)
        right = odds * self.rightness
        return np.asarray((right / right.sum() - odds / odds.sum()) @ self.cues)

    def iou(self, weights: dict[str, float]) -> float:
        return choose(self.candidates, weights).box.iou(self.example.gold)


def fit(cases: list[Case]) -> dict[str, float]:
    weights = PRIOR.copy()
    for _ in range(STEPS):
        weights += STEP_SIZE * (
            sum(case.gradient(weights) for case in cases) - PULL_TO_PRIOR * (weights - PRIOR)
        )
    return {name: round(float(weight), 1) for name, weight in zip(CUES, weights, strict=True)}


def cross_validate(cases: list[Case]) -> float:
    ids = sorted({case.example.dialogue_id for case in cases})
    scores = []
    for fold in range(FOLDS):
        left_out = ids[fold::FOLDS]
        weights = fit([case for case in cases if case.example.dialogue_id not in left_out])
        scores += [case.iou(weights) for case in cases if case.example.dialogue_id in left_out]
    return fmean(scores)


def main() -> None:
    arguments = corpus_arguments(__doc__)
    examples = read_examples(arguments.corpus, arguments.logs, held_out=False)
    cases = [Case(example) for example in examples if example.situation.blocks]
    weights = fit(cases)
    for name, weight in weights.items():
        print(f"{name:20} {weight:5.1f}")
    priors = {name: cue.prior for name, cue in CUES.items()}
    print(f"\nmIoU on the {len(cases)} tuning targets")
    print(f"priors           {100 * fmean(case.iou(priors) for case in cases):.1f}")
    print(f"fitted           {100 * fmean(case.iou(weights) for case in cases):.1f}")
    print(f"cross-validated  {100 * cross_validate(cases):.1f}")


if __name__ == "__main__":
    main()
