"""Fits the resolver's weights on every target, and writes them into `weights.py`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mdcr_explore.runs.boxes.resolver import weights as weights_module
from mdcr_explore.runs.boxes.resolver.choice import box_of
from mdcr_explore.runs.boxes.resolver.ranking import Ranker
from mdcr_explore.runs.boxes.resolver.weights import CUES, Weights
from mdcr_explore.runs.links import linker
from tools.fitting import Array, fit_weights
from tools.resolver.examples import Example, examples_in, read_corpus

PULL_TO_PRIOR = 4.0
SHARPNESS = 6
"""A candidate counts as right by its IoU to this power, so near misses teach little."""

PRIORS = {name: cue.prior for name, cue in CUES.items()}


class Choice(NamedTuple):
    """The candidates for one target. `cues` and `ious` have a row for each candidate."""

    dialogue_id: str
    cues: Array
    ious: Array


def choices_in(examples: Iterable[Example], linker_weights: linker.Weights = linker.WEIGHTS) -> list[Choice]:
    """Measures each example's candidates. It uses the priors throughout, so no fitted weight leaks into a choice."""
    choices = []
    for dialogue_id, situation, gold in examples:
        if ranking := Ranker(situation, PRIORS, linker_weights).rank(situation.phrase):
            ious = np.array([box_of(ranking, row).iou(gold) for row in range(len(ranking.candidates.groups))])
            cues = np.stack([ranking.cues.get(name, np.zeros_like(ious)) for name in CUES], axis=1)
            choices.append(Choice(dialogue_id, cues, ious))
    return choices


def fit(choices: list[Choice]) -> Weights:
    cues = np.concatenate([choice.cues for choice in choices])
    return fit_weights(cues, [choice.ious**SHARPNESS + 1e-9 for choice in choices], PRIORS, PULL_TO_PRIOR)


def main() -> None:
    weights = fit(choices_in(examples_in(read_corpus(__doc__))))
    path = Path(weights_module.__file__)
    source = path.read_text(encoding="utf-8")
    for name, weight in weights.items():
        source = re.sub(rf'("{name}": Cue\(\s*-?[\d.]+, )-?[\d.]+', rf"\g<1>{weight}", source)
    path.write_text(source, encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {path}")


if __name__ == "__main__":
    main()
