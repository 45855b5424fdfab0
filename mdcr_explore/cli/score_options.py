"""Options that `score` and `compare` share."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mdcr_explore.cli.options import FORMAT

if TYPE_CHECKING:
    pass

Subset = Annotated[
    Literal["all", "paper", "concrete"],
    typer.Option(
        help="`paper` scores only the targets in the paper's subset (for boxes), and `concrete` only the "
        "mentions of concrete objects (for links)."
    ),
]
Singletons = Annotated[
    bool, typer.Option("--singletons", help="For links, also score the clusters that have only one mention.")
]
Threshold = Annotated[
    float | None,
    typer.Option(
        help="Score only the boxes with at least this confidence, whatever threshold a run was saved with."
    ),
]
ScoreFormat = Annotated[Literal["table", "csv", "json", "latex"], FORMAT]
