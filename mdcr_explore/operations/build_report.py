"""What a build has to tell."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(slots=True)
class BuildReport:
    dialogues: int = 0
    targets: int = 0
    log_only: int = 0
    with_discourse: int = 0
    with_logs: int = 0
    problems: Counter[str] = field(default_factory=Counter)
    broken: list[str] = field(default_factory=list)
    """One message for each file or markable that could not be read."""
    left_out: list[str] = field(default_factory=list)
    """The dialogues that could not be read at all."""
    warnings: list[str] = field(default_factory=list)
