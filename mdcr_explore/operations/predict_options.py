"""The options of a model run, and which models can use them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.boxes.conventions import MAX_PIXELS, MIN_PIXELS, PixelBudget, convention_named
from mdcr_explore.runs.boxes.conversion import check_threshold
from mdcr_explore.runs.run import LINKS
from mdcr_explore.runs.runners.context import Context
from mdcr_explore.runs.runners.parameters import Sampling
from mdcr_explore.runs.runners.protocol import Profile
from mdcr_explore.store.names import checked_name

MOST_CONCURRENT = 256
ENDPOINT_CONCURRENCY = 8
_FLAGS = {"labelled": "--blank", "filters": "--filter"}
_OF_ANY_MODEL = ("name", "limit", "replace", "group", "filters", "task")
_ONCE_IGNORED = frozenset(
    {
        "labelled",
        "concurrency",
        "min_pixels",
        "max_pixels",
        "max_tokens",
        "retries",
        "timeout",
        "device",
        "seed",
    }
)
"""Scripts written for the first release may give these to any model of boxes, so they only get a warning."""


@dataclass(frozen=True, slots=True)
class PredictOptions:
    name: str | None = None
    endpoint: str | None = field(default=None, repr=False)
    boxes: str | None = None
    limit: int | None = None
    replace: bool = False
    prompt: str | None = None
    """None means `box`, or the earlier prompt if a run is being added to."""
    labelled: bool = True
    concurrency: int | None = None
    """None means 8 for an endpoint and 1 for a function."""
    threshold: float | None = None
    """None means 0.1 for a detector and 0 for every other model."""
    min_pixels: int = MIN_PIXELS
    max_pixels: int = MAX_PIXELS
    max_tokens: int = 256
    retries: int = 5
    timeout: float = 300.0
    device: str = "auto"
    seed: int | None = None
    temperature: float | None = None
    extra_body: Mapping[str, Any] | None = None
    history: int | None = None
    no_actions: bool = False
    no_image: bool = False
    group: str | None = None
    filters: tuple[str, ...] = ()
    gold: str | None = None
    task: Literal["boxes", "links"] | None = None
    """The task of a function, by default boxes. Other models know their own."""

    @property
    def convention(self) -> str | None:
        return convention_named(self.boxes) if self.boxes else None

    @property
    def budget(self) -> PixelBudget:
        return PixelBudget(self.min_pixels, self.max_pixels)

    @property
    def context(self) -> Context:
        return Context(self.history, not self.no_actions, not self.no_image)

    @property
    def sampling(self) -> Sampling:
        return Sampling(self.temperature, self.seed, self.extra_body or {})

    def given(self) -> dict[str, Any]:
        """Returns the options that differ from their defaults."""
        values = ((option, getattr(self, option.name)) for option in fields(self))
        return {option.name: value for option, value in values if value != option.default}

    def check(self) -> None:
        check_threshold(self.threshold or 0.0)
        PixelBudget(self.min_pixels, self.max_pixels)
        if self.boxes:
            convention_named(self.boxes)
        if self.group is not None:
            checked_name(self.group, "group")
        rules = {
            "--limit must be at least 1": self.limit is None or self.limit >= 1,
            f"--concurrency must be from 1 to {MOST_CONCURRENT}": self.concurrency is None
            or 1 <= self.concurrency <= MOST_CONCURRENT,
            "--max-tokens must be at least 1": self.max_tokens >= 1,
            "--retries must be at least 0": self.retries >= 0,
            "--timeout must be above 0 and at most a day": 0 < self.timeout <= 86_400,
            "--history must be at least 1, as it counts the mention's own line": self.history is None
            or 1 <= self.history < 2**63,
            "--temperature must be from 0 to 100": 0 <= (self.temperature or 0) <= 100,
            "--seed must fit in 64 bits": abs(self.seed or 0) < 2**63,
            "--blank chooses an image, and --no-image sends none": self.labelled or not self.no_image,
        }
        for rule, holds in rules.items():
            if not holds:
                raise MdcrError(f"{rule}.")

    def check_against(self, model: str, profile: Profile) -> list[str]:
        """Refuses options that the model cannot use. Returns a warning instead for those in `_ONCE_IGNORED`."""
        if self.task not in (None, profile.task):
            raise MdcrError(f"{model} predicts {profile.task}, not {self.task}.")
        usable = [*_OF_ANY_MODEL, *["gold"] * (profile.task != LINKS), *sorted(profile.options)]
        # Any model accepts these values. The first three were the defaults of an earlier release.
        restated = {
            "prompt": "box",
            "seed": 0,
            "concurrency": ENDPOINT_CONCURRENCY,
            "boxes": profile.convention,
        }
        given = self.given() | ({"boxes": self.convention} if self.boxes else {})
        unused = [name for name, value in given.items() if name not in usable and value != restated.get(name)]
        is_lenient = profile.task != LINKS and not profile.is_function
        if refused := [name for name in unused if not (is_lenient and name in _ONCE_IGNORED)]:
            what = "predicts links, and takes" if profile.task == LINKS else "takes"
            flags = ", ".join(flag_of(name) for name in usable if name != "task")
            raise MdcrError(f"{model} {what} no {' or '.join(map(flag_of, refused))}. Its options: {flags}.")
        return [f"{model} has no use for {' or '.join(map(flag_of, unused))}."] if unused else []


def flag_of(option: str) -> str:
    return _FLAGS.get(option) or f"--{option.replace('_', '-')}"
