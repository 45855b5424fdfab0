"""Reports what became of each row of a review file."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, get_args

Outcome = Literal["saved", "unchanged", "conflicting", "wrong"]


@dataclass(slots=True)
class RowReport:
    place: str
    dialogue_id: str
    unit_id: str
    """The mention's id, or the utterance's."""
    outcome: Outcome = "unchanged"
    message: str = ""
    """Why the row was not saved, or a warning about one that was."""


@dataclass(frozen=True, slots=True)
class ImportReport:
    file_name: str
    rows: list[RowReport]

    @property
    def counts(self) -> dict[Outcome, int]:
        found = Counter(row.outcome for row in self.rows)
        return {outcome: found[outcome] for outcome in get_args(Outcome)}

    @property
    def summary(self) -> str:
        return ", ".join(f"{count:,} {outcome}" for outcome, count in self.counts.items())

    @property
    def refused(self) -> int:
        return self.counts["conflicting"] + self.counts["wrong"]

    def located(self, row: RowReport) -> str:
        return f"{self.file_name}: {row.place}: {row.message}"
