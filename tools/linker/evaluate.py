"""Scores the linker by folds that share no structure, against same-string, with intervals over dialogues."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from mdcr_explore.analysis.bootstrap import Estimate
from mdcr_explore.analysis.links.gold import LinkGold
from mdcr_explore.analysis.links.metrics import Counts
from mdcr_explore.analysis.links.scoring import score
from mdcr_explore.analysis.links.summary import MEASURES, SUBSETS, Tally, compare, estimates
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.folds import FOLDS, fold_of
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.links.linker import conversation_of, link
from mdcr_explore.runs.links.same_string import link_same_strings
from tools.fitting import dialogues_from_arguments
from tools.linker.fit import weights_by_fold

Answers = Mapping[str, LinksAnswer]


def cross_validated(dialogues: Sequence[Dialogue]) -> Answers:
    weights = weights_by_fold(dialogues)
    return {d.id: link(conversation_of(d), weights[fold_of(d.id)]) for d in dialogues}


def tallies(dialogues: Sequence[Dialogue], answers: Answers) -> dict[str, Tally]:
    """Returns the counts of each subset of mentions, without singletons."""
    counts: dict[str, dict[str, list[list[float]]]] = {subset: defaultdict(list) for subset in SUBSETS}
    for dialogue in dialogues:
        for row in score(LinkGold(dialogue), answers[dialogue.id], ["bridging"])["link_counts"]:
            if not row["singletons"]:
                counts[row["subset"]][row["metric"]].append([row[name] for name in Counts._fields])
    return {
        subset: {metric: np.array(rows, float) for metric, rows in by_metric.items()}
        for subset, by_metric in counts.items()
    }


def report(title: str, dialogues: Sequence[Dialogue], answers: Answers) -> None:
    linker = tallies(dialogues, answers)
    baseline = tallies(dialogues, {d.id: link_same_strings(conversation_of(d)) for d in dialogues})
    print(f"{title}: {len(dialogues)} dialogues")
    for subset in SUBSETS:
        _print(f"CoNLL F1, {subset}", estimates(linker[subset], "conll")["f1"])
        _print("  same-string", estimates(baseline[subset], "conll")["f1"])
        _print("  difference", compare(linker[subset], baseline[subset]).difference)
    for measure in MEASURES:
        _print(f"bridging {measure}", estimates(linker["all"], "bridging")[measure])


def _print(name: str, estimate: Estimate) -> None:
    mean, low, high = (100 * value for value in estimate)
    print(f"  {name:20} {mean:.1f} ({low:.1f} to {high:.1f})")


def main() -> None:
    dialogues = [d for d in dialogues_from_arguments(__doc__, needs_logs=False) if d.annotated]
    answers = cross_validated(dialogues)
    report("Cross-validated", dialogues, answers)
    for fold in range(1, FOLDS + 1):
        if in_fold := [dialogue for dialogue in dialogues if fold_of(dialogue.id) == fold]:
            report(f"Fold {fold}", in_fold, answers)
    report("With the weights as shipped", dialogues, {d.id: link(conversation_of(d)) for d in dialogues})


if __name__ == "__main__":
    main()
