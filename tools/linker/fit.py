"""Fits the linker's weights on a corpus's annotated dialogues, and writes them into `weights.py`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.folds import FOLDS, fold_of
from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.linker import Weights, conversation_of
from mdcr_explore.runs.links.linker import weights as weights_module
from mdcr_explore.runs.links.linker.linking import walk
from mdcr_explore.runs.links.linker.options import Option
from mdcr_explore.runs.links.linker.phrases import Phrase
from mdcr_explore.runs.links.linker.weights import CUES
from tools.fitting import dialogues_from_arguments, fit_weights

PULL_TO_ZERO = 1.0


class Choice(NamedTuple):
    options: list[Option]
    is_right: list[bool]


def choices_in(dialogue: Dialogue) -> Iterator[Choice]:
    """Yields each choice that the linker would face if all its earlier choices were right."""
    gold = dialogue.coreference.scored()
    entity_of = {mention.span: gold.entity_of(mention).id for mention in gold.mentions}
    anchors: dict[Span, set[str | None]] = defaultdict(set)
    for link in gold.links("bridging"):
        anchors[link.anaphor.span].add(entity_of.get(link.antecedent.span))

    def judged(options: list[Option], entities: set[str | None]) -> Choice:
        is_right = [
            antecedent is not None and entity_of[antecedent.span] in entities for antecedent, _ in options
        ]
        return Choice(options, [not any(is_right), *is_right[1:]])

    def choose(phrase: Phrase, options: list[Option]) -> Option:
        return options[judged(options, {entity_of[phrase.span]}).is_right.index(True)]

    for phrase, identity, _, bridging in walk(conversation_of(dialogue), choose):
        yield judged(identity, {entity_of[phrase.span]})
        if bridging:
            yield judged(bridging, anchors[phrase.span])


def fit(choices: Sequence[Choice]) -> Weights:
    column = {name: index for index, name in enumerate(CUES)}
    rows = [option.cues for choice in choices for option in choice.options]
    cues = csr_array(
        (
            [float(value) for row in rows for value in row.values()],
            [column[name] for row in rows for name in row],
            np.cumsum([0, *map(len, rows)]),
        ),
        shape=(len(rows), len(CUES)),
    )
    rightness = [np.array(choice.is_right, float) for choice in choices]
    return fit_weights(cues, rightness, dict.fromkeys(CUES, 0.0), PULL_TO_ZERO)


def weights_by_fold(dialogues: Sequence[Dialogue]) -> dict[int, Weights]:
    """Fits weights for each fold on the annotated dialogues of the other folds."""
    choices = [(fold_of(d.id), choice) for d in dialogues if d.annotated for choice in choices_in(d)]
    return {fold: fit([c for other, c in choices if other != fold]) for fold in range(1, FOLDS + 1)}


def with_weights(source: str, weights: Weights) -> str:
    return re.sub(r'"(\w+)": Cue\(-?[\d.]+', lambda found: f'"{found[1]}": Cue({weights[found[1]]}', source)


def main() -> None:
    dialogues = [d for d in dialogues_from_arguments(__doc__, needs_logs=False) if d.annotated]
    weights = fit([choice for dialogue in dialogues for choice in choices_in(dialogue)])
    path = Path(weights_module.__file__)
    path.write_text(with_weights(path.read_text(encoding="utf-8"), weights), encoding="utf-8")
    print(f"Wrote {len(weights)} weights, fitted on {len(dialogues)} dialogues, to {path}")


if __name__ == "__main__":
    main()
