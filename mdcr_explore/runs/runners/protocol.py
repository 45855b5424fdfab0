"""The interface of every model, whether built in, local or served: a question goes in, and a reply comes out."""

import hashlib
import threading
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from mdcr_explore.corpus.box import Box
from mdcr_explore.runs.boxes.claims import Content
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.links.conversation import Conversation
from mdcr_explore.runs.run import BOXES

if TYPE_CHECKING:
    from mdcr_explore.runs.boxes.resolver import Situation
    from mdcr_explore.runs.runners.images import ModelImage

CONTEXT_OPTIONS = frozenset({"history", "no_actions", "no_image"})
GENERATOR_OPTIONS = CONTEXT_OPTIONS | {
    *(
        "labelled",
        "prompt",
        "boxes",
        "threshold",
        "min_pixels",
        "max_pixels",
        "max_tokens",
        "temperature",
        "seed",
    )
}
"""The options of any model that generates text, served or local."""


@dataclass(frozen=True, slots=True)
class Question:
    """One target, or for links one dialogue, with nothing of its gold.

    A runner's `Profile` says which parts it is given.
    """

    dialogue_id: str
    mention_id: str = ""
    phrase: str = ""
    system: str = ""
    user: str = ""
    image: "ModelImage | None" = None
    blocks: Mapping[str, Box] = field(default_factory=dict)
    """The visible blocks by label, in order of placement."""
    situation: "Situation | None" = None
    conversation: Conversation | None = None
    lines: tuple[str, ...] = ()
    """The dialogue so far, for a function."""

    @property
    def name(self) -> str:
        return f"{self.dialogue_id} {self.mention_id}".rstrip()

    @property
    def shown_image(self) -> "ModelImage":
        if self.image is None:
            raise ValueError("this runner's profile does not ask for images")
        return self.image

    def fingerprint(self) -> str:
        """Hashes the question, as its key in a journal."""
        words = repr((self.dialogue_id, self.mention_id, self.phrase, self.system, self.user))
        if self.lines or self.conversation:
            words += repr((self.lines, dict(self.blocks), self.conversation))
        return hashlib.sha256(words.encode() + (self.image.identity() if self.image else b"")).hexdigest()


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""
    content: Content | None = None
    """The boxes or labels, from a runner that has them. Otherwise they are read from the text."""
    reason: str = ""
    is_cut_short: bool = False
    """Whether a limit on its length ended it, rather than the model."""
    parameters: Mapping[str, Any] | None = None
    """The generation parameters that were sent, if they differ from those of the runner's profile."""
    links: LinksAnswer | None = None
    """The answer of a links model."""
    used: frozenset[str] = frozenset()
    """Which of `image`, `blocks` and `mentions` a function looked at."""


Ask = Callable[[Question, threading.Event], Reply]
"""Asks a model one question. It must send no new request once the event is set."""


@dataclass(frozen=True, slots=True)
class Profile:
    """All that the rest of the program needs to know of a runner."""

    source: str
    convention: str | None = None
    """Set if the runner has a convention of its own, in which case it takes no prompt."""
    read: Callable[[str], Content] | None = None
    """Reads the text of its replies, if the usual reader of models' output does not apply."""
    sees_images: bool = False
    uses_world_state: bool = False
    threshold: float | None = None
    """The confidence that a box needs unless the user says otherwise. None if it gives no confidences."""
    is_slow: bool = False
    """Whether its replies are journalled, so that a stopped run can go on."""
    concurrency: int = 1
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The settings that are saved with the run."""
    parameters: Mapping[str, Any] = field(default_factory=dict)
    """The generation parameters that the runner sends, unless a server refuses them."""
    task: str = BOXES
    options: frozenset[str] = frozenset()
    """The fields of `PredictOptions` that it can use, beside those that any model can."""
    is_function: bool = False
    """Whether the runner is a user's function, which gets every part of a question and uses what it wants."""
    query: Callable[[str], str] | None = None
    """For a model that takes no prompt, turns a mention's words into the text that the model is given."""


class Runner(Protocol):
    @property
    def profile(self) -> Profile: ...

    def connected(self) -> AbstractContextManager[Ask]:
        """Loads the weights or opens the connection, which is only done when there is something to ask."""


@dataclass(frozen=True, slots=True)
class FunctionRunner:
    profile: Profile
    reply: Callable[[Question], Reply]

    def connected(self) -> AbstractContextManager[Ask]:
        return nullcontext(lambda question, _stop: self.reply(question))
