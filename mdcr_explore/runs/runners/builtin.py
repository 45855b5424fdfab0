"""The two models that need no library: a random box and the resolver."""

import random

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.runs.boxes.claims import Content
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.boxes.resolver import resolve
from mdcr_explore.runs.runners.protocol import FunctionRunner, Profile, Question, Reply, Runner


def random_box(seed: int) -> Runner:
    """Seeded by target, so that a limit or a larger corpus changes no box."""

    def reply(question: Question) -> Reply:
        chance = random.Random(f"{seed}/{question.dialogue_id}/{question.mention_id}")
        x1, x2 = sorted(chance.sample(range(IMAGE_WIDTH + 1), 2))
        y1, y2 = sorted(chance.sample(range(IMAGE_HEIGHT + 1), 2))
        return Reply(str([x1, y1, x2, y2]))

    return FunctionRunner(Profile("built in: a random box", "xyxy", settings={"seed": seed}), reply)


def resolver() -> Runner:
    def reply(question: Question) -> Reply:
        if question.situation is None:
            return Reply()
        resolution = resolve(question.situation)
        return Reply(", ".join(resolution.labels), Content(labels=resolution.labels), resolution.reason)

    source = "built in, and tuned on part of MDC-R, which flatters its score there"
    return FunctionRunner(Profile(source, LABELS, uses_world_state=True), reply)
