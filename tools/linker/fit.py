"""Fits the linker's weights."""

from collections.abc import Sequence

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.folds import FOLDS
from mdcr_explore.runs.links.linker import WEIGHTS, Weights


def weights_by_fold(dialogues: Sequence[Dialogue]) -> dict[int, Weights]:
    """For each fold, weights that owe nothing to it. So far, none is fitted at all."""
    return dict.fromkeys(range(1, FOLDS + 1), WEIGHTS)
