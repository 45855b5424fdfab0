"""Made-up dialogues for the resolver."""

import re

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.world import label_of
from mdcr_explore.runs.boxes.resolver import resolve, situation_of
from mdcr_explore.scene.visibility import view_frame
from tests.support.annotation import unlinked

FACING_NORTH = Pose(0.5, 3, -7, yaw=0, pitch=10)
"""Its left is the greater x."""
FACING_SOUTH = Pose(0.5, 3, 8, yaw=180, pitch=10)


def scripted(*script, speaker="architect", pose=FACING_NORTH):
    """Each item is a line, with its mentions in brackets, or a list of (colour, cell) that the Builder places.

    `speaker` says the last line, and the Architect the others. Gives the dialogue, its last mention and its view.
    """
    words, lines, blocks, mentions = [], [], [], []
    for index, item in enumerate(script, 1):
        if not isinstance(item, str):
            for colour, cell in item:
                blocks.append(Block(label_of(len(blocks)), cell, colour, placed=len(blocks) + 1))
            continue
        start = len(words)
        for place, part in enumerate(re.split(r"[\[\]]", item)):
            if place % 2:
                positions = list(range(len(words), len(words) + len(part.split(" "))))
                mentions.append(Mention(f"markable_{len(mentions)}", positions, part, frame=len(blocks)))
            words += part.split(" ") if place % 2 else part.split()
        who = speaker if index == len(script) else "architect"
        lines.append(Line(start, len(words), len(lines), len(blocks), speaker=who))
    poses = [pose] * (len(blocks) + 1)
    dialogue = Dialogue("staged", words, [], [], lines, unlinked(*mentions), blocks, poses, [], {"reference"})
    return dialogue, mentions[-1], view_frame(pose, blocks)


def answer(dialogue, mention, view):
    """The chosen blocks as (colour, cell), and the reason."""
    resolution = resolve(situation_of(dialogue, mention, view))
    blocks = [view.by_label[label].block for label in resolution.labels]
    return [(block.colour, block.cell) for block in blocks], resolution.reason
