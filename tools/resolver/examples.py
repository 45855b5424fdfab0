"""Turns a corpus's targets into examples for fitting and evaluating the resolver."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.runs.boxes.resolver import Situation, situation_of
from mdcr_explore.scene.frame_view import FrameView
from mdcr_explore.scene.grounding import ground
from tools.fitting import dialogues_from_arguments

Grounded = tuple[Dialogue, Mapping[int, FrameView]]


class Example(NamedTuple):
    dialogue_id: str
    situation: Situation
    gold: Box


def read_corpus(description: str | None) -> list[Grounded]:
    """Reads the corpus that the command line names, with the view of each target's frame."""
    return [
        (dialogue, ground(dialogue)) for dialogue in dialogues_from_arguments(description, needs_logs=True)
    ]


def examples_in(corpus: Iterable[Grounded]) -> list[Example]:
    return [
        Example(dialogue.id, situation_of(dialogue, mention, views[mention.frame]), mention.merged_box)
        for dialogue, views in corpus
        for mention in dialogue.targets
    ]
