"""The settings of a model run."""

from dataclasses import dataclass, field, fields

from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.boxes.conventions import MAX_PIXELS, MIN_PIXELS, PixelBudget, convention_named
from mdcr_explore.runs.boxes.conversion import check_threshold

MOST_CONCURRENT = 256


@dataclass(frozen=True, slots=True)
class PredictOptions:
    name: str | None = None
    endpoint: str | None = field(default=None, repr=False)
    boxes: str | None = None
    limit: int | None = None
    replace: bool = False
    prompt: str = "box"
    labelled: bool = True
    concurrency: int = 8
    threshold: float | None = None
    """None is 0.1 for a detector and 0 for every other model."""
    min_pixels: int = MIN_PIXELS
    max_pixels: int = MAX_PIXELS
    max_tokens: int = 256
    retries: int = 5
    timeout: float = 300.0
    device: str = "auto"
    seed: int = 0

    @property
    def convention(self) -> str | None:
        return convention_named(self.boxes) if self.boxes else None

    @property
    def budget(self) -> PixelBudget:
        return PixelBudget(self.min_pixels, self.max_pixels)

    def flags_given(self) -> list[str]:
        """The options that differ from their defaults, as the command line spells them."""
        given = (option.name for option in fields(self) if getattr(self, option.name) != option.default)
        return ["--blank" if name == "labelled" else f"--{name.replace('_', '-')}" for name in given]

    def check(self) -> None:
        check_threshold(self.threshold or 0.0)
        PixelBudget(self.min_pixels, self.max_pixels)
        if self.boxes:
            convention_named(self.boxes)
        rules = {
            "--limit must be at least 1": self.limit is None or self.limit >= 1,
            f"--concurrency must be from 1 to {MOST_CONCURRENT}": 1 <= self.concurrency <= MOST_CONCURRENT,
            "--max-tokens must be at least 1": self.max_tokens >= 1,
            "--retries must be at least 0": self.retries >= 0,
            "--timeout must be above 0 and at most a day": 0 < self.timeout <= 86_400,
        }
        for rule, holds in rules.items():
            if not holds:
                raise MdcrError(f"{rule}.")
