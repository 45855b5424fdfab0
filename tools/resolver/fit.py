"""Fits the resolver's weights on every target, and writes them into `weights.py`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from mdcr_explore.runs.boxes.resolver import weights as weights_module
from mdcr_explore.runs.boxes.resolver.choice import box_of
from mdcr_explore.runs.boxes.resolver.reading import Reader
from mdcr_explore.runs.boxes.resolver.weights import CUES, Weights
from mdcr_explore.runs.links import linker
from tools.resolver.examples import Example, examples_in, read_corpus

PULL_TO_PRIOR = 4.0
SHARPNESS = 6
"""A candidate counts as right by its IoU to this power, so near misses teach little."""

PRIORS = {name: cue.prior for name, cue in CUES.items()}

Array = NDArray[np.float64]


class Case(NamedTuple):
    """It has a row for each candidate of one target."""

    dialogue_id: str
    cues: Array
    ious: Array


def cases_of(examples: Iterable[Example], linker_weights: linker.Weights = linker.WEIGHTS) -> list[Case]:
    """Landmarks and earlier phrases are read with the priors, so that no fitted weight enters a case."""
    cases = []
    for dialogue_id, situation, gold in examples:
        if reading := Reader(situation, PRIORS, linker_weights).read(situation.phrase):
            ious = np.array([box_of(reading, row).iou(gold) for row in range(len(reading.candidates.groups))])
            cues = np.stack([reading.cues.get(name, np.zeros_like(ious)) for name in CUES], axis=1)
            cases.append(Case(dialogue_id, cues, ious))
    return cases


def fit(cases: list[Case]) -> Weights:
    """Maximises the log probability of drawing a right candidate, with a pull towards the priors."""
    prior = np.array(list(PRIORS.values()))
    cues = np.concatenate([case.cues for case in cases])
    rightness = np.concatenate([case.ious for case in cases]) ** SHARPNESS + 1e-9
    owner = np.repeat(np.arange(len(cases)), [len(case.ious) for case in cases])

    def loss(weights: Array) -> tuple[float, Array]:
        odds = np.exp(cues @ weights)
        total, right = np.bincount(owner, odds), np.bincount(owner, odds * rightness)
        pull = PULL_TO_PRIOR * (weights - prior)
        gradient = (odds / total[owner] - odds * rightness / right[owner]) @ cues + pull
        return np.log(total / right).sum() + pull @ (weights - prior) / 2, gradient

    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 1) + 0.0 for name, weight in zip(CUES, fitted, strict=True)}


def main() -> None:
    weights = fit(cases_of(examples_in(read_corpus(__doc__))))
    path = Path(weights_module.__file__)
    source = path.read_text(encoding="utf-8")
    for name, weight in weights.items():
        source = re.sub(rf'("{name}": Cue\(\s*-?[\d.]+, )-?[\d.]+', rf"\g<1>{weight}", source)
    path.write_text(source, encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {path}")


if __name__ == "__main__":
    main()
