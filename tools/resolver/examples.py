"""The targets of one half of a corpus, for fitting and for judging."""

import argparse
from pathlib import Path
from typing import NamedTuple

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.runs.boxes.resolver import Situation, situation_of
from mdcr_explore.scene.grounding import ground
from tools.resolver.split import is_held_out


class Example(NamedTuple):
    dialogue_id: str
    situation: Situation
    gold: Box


def corpus_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=Path, help="the MDC-R folder")
    parser.add_argument("logs", type=Path, help="the folder of game logs")
    return parser.parse_args()


def read_examples(corpus: Path, logs: Path, *, held_out: bool) -> list[Example]:
    layout = discover(corpus, logs)
    examples = []
    for dialogue_id in layout.dialogue_ids:
        if is_held_out(dialogue_id) == held_out:
            dialogue = read_dialogue(layout, dialogue_id)
            views = ground(dialogue)
            examples += [
                Example(
                    dialogue_id, situation_of(dialogue, mention, views[mention.frame]), mention.merged_box
                )
                for mention in dialogue.targets
            ]
    return examples
