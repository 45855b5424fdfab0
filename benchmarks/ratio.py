"""A measure against its reference, and the limit on their ratio."""

from collections.abc import Callable, Iterator, Mapping
from statistics import median
from typing import NamedTuple

_LIMIT_AT_SCALE = 1.5


class Ratio(NamedTuple):
    name: str
    ours: float
    reference: float
    unit: str
    limit: float

    @property
    def holds(self) -> bool:
        return self.ours / self.reference <= self.limit

    def __str__(self) -> str:
        digits = 2 if self.unit == "s" else 1 if 0 < self.ours < 100 else 0
        figures = f"{self.ours:.{digits}f} / {self.reference:.{digits}f} {self.unit}"
        limit = f"{self.limit}{'' if self.holds else ' MISSED'}"
        return f"| {self.name} | {figures} | {self.ours / self.reference:.2f} | {limit} |"


def at_scale(name: str, milliseconds: Mapping[str, float]) -> Iterator[Ratio]:
    """Holds the time in each of the bigger workspaces against the time in the real one."""
    for size in ("all 547", "tenfold"):
        yield Ratio(f"{name}, {size} / real", milliseconds[size], milliseconds["real"], "ms", _LIMIT_AT_SCALE)


def medians_in_turns(measures: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """The measures take turns, so that a slow spell of the machine falls on all of them."""
    results = [{name: measure() for name, measure in measures.items()} for _ in range(rounds)]
    return {name: median(result[name] for result in results) for name in measures}
