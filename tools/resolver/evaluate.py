"""Cross-validates the resolver on folds that share no structure, with intervals over dialogues."""

from collections.abc import Callable, Mapping

import numpy as np

from mdcr_explore.analysis.bootstrap import estimate
from mdcr_explore.corpus.box import merge
from mdcr_explore.corpus.folds import fold_of
from mdcr_explore.runs.boxes.resolver import Situation, resolve
from mdcr_explore.runs.boxes.resolver.description import Description
from mdcr_explore.runs.boxes.resolver.memory import namesake
from mdcr_explore.runs.boxes.resolver.weights import WEIGHTS, Weights
from mdcr_explore.runs.links import linker
from tools.linker.fit import weights_by_fold
from tools.resolver.examples import Example, examples_in, read_corpus
from tools.resolver.fit import choices_in, fit

UNREAD_FOLDS = (2, 4)
"""The errors in these folds were not looked at while the cues for ordinals, landmarks and names were written."""


def iou(
    example: Example, weights: Weights = WEIGHTS, linker_weights: linker.Weights = linker.WEIGHTS
) -> float:
    labels = resolve(example.situation, weights, linker_weights).labels
    visible = example.situation.visible
    return merge(visible[label] for label in labels).iou(example.gold) if labels else 0.0


def cross_validated(examples: list[Example], linker_weights: Mapping[int, linker.Weights]) -> list[float]:
    """Each target's IoU, with weights that were fitted on the other folds."""
    weights = {
        fold: fit(choices_in((e for e in examples if fold_of(e.dialogue_id) != fold), linker_weights[fold]))
        for fold in linker_weights
    }
    return [iou(e, weights[fold := fold_of(e.dialogue_id)], linker_weights[fold]) for e in examples]


def last_placed(example: Example) -> float:
    boxes = list(example.situation.visible.values())
    return boxes[-1].iou(example.gold) if boxes else 0.0


def _said(situation: Situation) -> Description:
    return situation.description_of(situation.phrase)


def _has_name(situation: Situation) -> bool:
    return namesake(situation, situation.phrase) is not None


SLICES: dict[str, Callable[[Example], bool]] = {
    "all": lambda _: True,
    "folds 2 and 4": lambda example: fold_of(example.dialogue_id) in UNREAD_FOLDS,
    "folds 1, 3 and 5": lambda example: fold_of(example.dialogue_id) not in UNREAD_FOLDS,
    "an ordinal": lambda example: _said(example.situation).ordinal is not None,
    "a landmark": lambda example: _said(example.situation).landmark is not None,
    "an earlier noun": lambda example: _has_name(example.situation),
}


def main() -> None:
    corpus = read_corpus(__doc__)
    examples = examples_in(corpus)
    ids = np.array([example.dialogue_id for example in examples])
    columns = {
        "by folds": cross_validated(examples, weights_by_fold([dialogue for dialogue, _ in corpus])),
        "last placed": list(map(last_placed, examples)),
        "in-sample": list(map(iou, examples)),
        "best candidate": [max((c.ious.max() for c in choices_in([e])), default=0.0) for e in examples],
    }
    print(f"{'mIoU':16} targets dialogues", *(f"{name:>20}" for name in columns))
    for name, belongs in SLICES.items():
        if rows := [row for row, example in enumerate(examples) if belongs(example)]:
            scores = (estimate(100 * np.array(column)[rows], ids[rows]) for column in columns.values())
            cells = (f"{mean:.1f} ({low:.1f} to {high:.1f})".rjust(20) for mean, low, high in scores)
            print(f"{name:16} {len(rows):7} {len(set(ids[rows])):9}", *cells)


if __name__ == "__main__":
    main()
