"""Options that `score` and `compare` share."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    pass

Subset = Annotated[
    Literal["all", "paper", "concrete"], typer.Option(help="`paper` is for boxes, and `concrete` for links.")
]
Singletons = Annotated[bool, typer.Option("--singletons", help="Score clusters of one mention too.")]
Threshold = Annotated[float | None, typer.Option(help="Score boxes at this confidence, not the runs' own.")]
ScoreFormat = Annotated[Literal["table", "csv", "json", "latex"], typer.Option("--format")]
