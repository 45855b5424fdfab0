"""The targets of a corpus, for fitting and for judging."""

import argparse
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.runs.boxes.resolver import Situation, situation_of
from mdcr_explore.scene.grounding import ground
from mdcr_explore.scene.visibility import FrameView

Grounded = tuple[Dialogue, Mapping[int, FrameView]]


class Example(NamedTuple):
    dialogue_id: str
    situation: Situation
    gold: Box


def read_corpus(description: str | None) -> list[Grounded]:
    """The corpus that the command line names."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=Path, help="the MDC-R folder")
    parser.add_argument("logs", type=Path, help="the folder of game logs")
    arguments = parser.parse_args()
    layout = discover(arguments.corpus, arguments.logs)
    dialogues = (read_dialogue(layout, dialogue_id) for dialogue_id in layout.dialogue_ids)
    return [(dialogue, ground(dialogue)) for dialogue in dialogues]


def examples_in(corpus: Iterable[Grounded]) -> list[Example]:
    return [
        Example(dialogue.id, situation_of(dialogue, mention, views[mention.frame]), mention.merged_box)
        for dialogue, views in corpus
        for mention in dialogue.targets
    ]
