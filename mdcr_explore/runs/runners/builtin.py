"""The models that need no library: a random box, the resolver, same-string and the linker."""

import random
from collections.abc import Callable

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.runs.boxes.claims import Content
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.boxes.resolver import resolve
from mdcr_explore.runs.links.answer import CONVENTION, LinksAnswer
from mdcr_explore.runs.links.conversation import Conversation
from mdcr_explore.runs.links.linker import link
from mdcr_explore.runs.links.same_string import link_same_strings
from mdcr_explore.runs.run import LINKS
from mdcr_explore.runs.runners.protocol import FunctionRunner, Profile, Question, Reply, Runner

_FITTED = "built in, and fitted on MDC-R, which flatters its score there"
_FITTED_SETTINGS = {"fitted_on": "MDC-R"}


def same_string() -> Runner:
    return _links_model(
        Profile("built in: mentions with the same words", CONVENTION, task=LINKS), link_same_strings
    )


def linker() -> Runner:
    return _links_model(Profile(_FITTED, CONVENTION, task=LINKS, settings=_FITTED_SETTINGS), link)


def _links_model(profile: Profile, answer: Callable[[Conversation], LinksAnswer]) -> Runner:
    def reply(question: Question) -> Reply:
        return Reply(links=answer(question.conversation) if question.conversation else None)

    return FunctionRunner(profile, reply)


def random_box(seed: int) -> Runner:
    """Makes a model that draws a random box. Each target has its own seed, so its box does not depend on the others."""

    def reply(question: Question) -> Reply:
        chance = random.Random(f"{seed}/{question.dialogue_id}/{question.mention_id}")
        x1, x2 = sorted(chance.sample(range(IMAGE_WIDTH + 1), 2))
        y1, y2 = sorted(chance.sample(range(IMAGE_HEIGHT + 1), 2))
        return Reply(str([x1, y1, x2, y2]))

    return FunctionRunner(
        Profile("built in: a random box", "xyxy", settings={"seed": seed}, options=frozenset({"seed"})), reply
    )


def resolver() -> Runner:
    def reply(question: Question) -> Reply:
        if question.situation is None:
            return Reply()
        resolution = resolve(question.situation)
        return Reply(", ".join(resolution.labels), Content(labels=resolution.labels), resolution.reason)

    return FunctionRunner(Profile(_FITTED, LABELS, uses_world_state=True, settings=_FITTED_SETTINGS), reply)
