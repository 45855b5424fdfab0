"""The possible antecedents of one mention, each with its cues, and their odds under the weights."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mdcr_explore.runs.links.linker.phrases import Phrase
from mdcr_explore.runs.links.linker.weights import Weights

Measures = Iterator[tuple[str, float]]


class Option(NamedTuple):
    antecedent: Phrase | None
    """The last mention of an earlier entity, or None for no link."""
    cues: dict[str, float]


def option(antecedent: Phrase | None, measures: Iterable[tuple[str, float]]) -> Option:
    return Option(antecedent, {cue: value for cue, value in measures if value})


def odds(options: Sequence[Option], weights: Weights) -> list[float]:
    """Returns each option's odds. The weighted sum of its cues is its log odds."""
    return [math.exp(sum(weights[cue] * value for cue, value in cues.items())) for _, cues in options]
