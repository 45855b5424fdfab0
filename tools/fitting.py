"""What the linker's and the resolver's tools share: reading the corpus, and fitting weights to choices."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.reader import read_dialogue

Array = NDArray[np.float64]


def dialogues_from_arguments(description: str | None, *, needs_logs: bool) -> list[Dialogue]:
    """Reads the corpus that the command line names."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=Path, help="the MDC-R folder")
    parser.add_argument("logs", type=Path, nargs=None if needs_logs else "?", help="the folder of game logs")
    arguments = parser.parse_args()
    layout = discover(arguments.corpus, arguments.logs)
    return [read_dialogue(layout, dialogue_id) for dialogue_id in layout.dialogue_ids]


def fit_weights(
    cues: Any, rightness: Sequence[Array], priors: Mapping[str, float], pull: float
) -> dict[str, float]:
    """Maximises the log probability of drawing a right option in each choice, with an L2 pull towards the priors.

    `cues` is a dense or sparse matrix with a row for each option and a column for each prior. `rightness` has an
    array for each choice, which says from 0 to 1 how right each of its options is.
    """
    prior, is_right = np.array(list(priors.values())), np.concatenate(rightness)
    choice = np.repeat(np.arange(len(rightness)), list(map(len, rightness)))

    def loss(weights: Array) -> tuple[float, Array]:
        odds = np.exp(cues @ weights)
        total, right = np.bincount(choice, odds), np.bincount(choice, odds * is_right)
        surplus = odds / total[choice] - odds * is_right / right[choice]
        shift = weights - prior
        return np.log(total / right).sum() + pull * shift @ shift / 2, cues.T @ surplus + pull * shift

    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    # Adding 0.0 turns -0.0 into 0.0.
    return {name: round(float(weight), 1) + 0.0 for name, weight in zip(priors, fitted, strict=True)}
