"""Scores the resolver and the last placed block on each half, with intervals over dialogues."""

from collections.abc import Callable

from mdcr_explore.analysis.bootstrap import estimate
from mdcr_explore.corpus.box import merge
from mdcr_explore.runs.boxes.resolver import resolve
from mdcr_explore.runs.boxes.resolver.choice import candidates_for
from tools.resolver.examples import Example, corpus_arguments, read_examples


def resolver(example: Example) -> float:
    labels = resolve(example.situation).labels
    boxes = [block.box for block in example.situation.blocks if block.label in labels]
    return merge(boxes).iou(example.gold) if boxes else 0.0


def last_placed(example: Example) -> float:
    blocks = example.situation.blocks
    return blocks[-1].box.iou(example.gold) if blocks else 0.0


def best_candidate(example: Example) -> float:
    if not example.situation.blocks:
        return 0.0
    return max(candidate.box.iou(example.gold) for candidate in candidates_for(example.situation))


MEASURES: dict[str, Callable[[Example], float]] = {
    "resolver": resolver,
    "last-placed": last_placed,
    "difference": lambda example: resolver(example) - last_placed(example),
    "best candidate": best_candidate,
}


def summary(examples: list[Example], measure: Callable[[Example], float]) -> str:
    percentages = [100 * measure(example) for example in examples]
    mean, low, high = estimate(percentages, [example.dialogue_id for example in examples])
    return f"{mean:.1f} ({low:.1f} to {high:.1f})"


def main() -> None:
    arguments = corpus_arguments(__doc__)
    for half, held_out in (("held-out", True), ("tuning", False)):
        examples = read_examples(arguments.corpus, arguments.logs, held_out=held_out)
        print(f"{half}: {len(examples)} targets in {len({e.dialogue_id for e in examples})} dialogues")
        for name, measure in MEASURES.items():
            print(f"  {name:15} {summary(examples, measure)}")


if __name__ == "__main__":
    main()
