"""Dialogues read straight from their files, with no workspace."""

from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.scene.grounding import ground


def grounded(corpus, logs, discourse=None):
    layout = discover(corpus, logs, discourse)
    dialogues = [read_dialogue(layout, dialogue_id) for dialogue_id in layout.dialogue_ids]
    return {dialogue.id: (dialogue, ground(dialogue)) for dialogue in dialogues}
