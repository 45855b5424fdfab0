"""The two models that need no library: a random box and the resolver."""

import random

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, Box
from mdcr_explore.corpus.model import Dialogue, Mention
from mdcr_explore.runs.boxes.resolver import resolve, situation_of
from mdcr_explore.runs.model import Answer
from mdcr_explore.scene.visibility import FrameView


def random_answer(dialogue_id: str, mention_id: str, seed: int) -> Answer:
    """Seeded by target, so that a limit or a larger corpus changes no box."""
    chance = random.Random(f"{seed}/{dialogue_id}/{mention_id}")
    x1, x2 = sorted(chance.sample(range(IMAGE_WIDTH + 1), 2))
    y1, y2 = sorted(chance.sample(range(IMAGE_HEIGHT + 1), 2))
    box = Box(float(x1), float(y1), float(x2), float(y2))
    return Answer(dialogue_id, mention_id, "answered", [box], output=str([x1, y1, x2, y2]))


def resolver_answer(dialogue: Dialogue, mention: Mention, view: FrameView) -> Answer:
    resolution = resolve(situation_of(dialogue, mention, view))
    return Answer(
        dialogue.id,
        mention.id,
        "answered" if resolution.labels else "empty",
        labels=resolution.labels,
        output=", ".join(resolution.labels),
        reason=resolution.reason,
    )
