"""The result of importing a file or of asking a model."""

from dataclasses import dataclass
from typing import Any

from mdcr_explore.runs.run import Run


@dataclass(slots=True)
class MadeRun:
    run: Run[Any]
    warnings: list[str]
    doubts_columns: bool = False
    """Whether a warning says that another choice of columns may be the right one."""
    added: int | None = None
    """If an existing run was added to, the number of answers that it gained."""
