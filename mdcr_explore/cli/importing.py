"""The `import` verb."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore.cli.messages import progress_bar, say
from mdcr_explore.cli.options import Group
from mdcr_explore.cli.run_options import (
    BOX_CONVENTIONS,
    THRESHOLD,
    Boxes,
    MaxPixels,
    MinPixels,
    Replace,
)
from mdcr_explore.cli.run_summary import print_summary
from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.made_run import MadeRun
from mdcr_explore.runs.boxes.conventions import CONVENTIONS, MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.boxes.readers.headings import FIELDS
from mdcr_explore.runs.links.readers.headings import LinkHeadings
from mdcr_explore.store.workspace import Workspace

_COLUMN = typer.Option(
    metavar="FIELD=HEADING",
    help="Read this field from the column with this heading, such as output=my_answer. With nothing after "
    "the =, the field is not read. May be repeated. "
    f"Fields for boxes: {', '.join(FIELDS)}. For links: {', '.join(LinkHeadings.vocabulary.other_names)}.",
)
EPILOG = BOX_CONVENTIONS


def import_run(
    file: Annotated[
        Path,
        typer.Argument(
            help="The predictions, as JSON Lines, JSON, CSV, TSV, Parquet, .xlsx, CorefUD or CoNLL-UA. The "
            "file may be gzipped."
        ),
    ],
    name: Annotated[str, typer.Option(metavar="RUN", help="The name to save the run under.")],
    boxes: Boxes = None,
    column: Annotated[list[str] | None, _COLUMN] = None,
    replace: Replace = False,
    threshold: Annotated[float | None, THRESHOLD] = None,
    world_state: Annotated[
        bool,
        typer.Option(
            "--world-state",
            help="Record that the model was given the blocks' positions, and so is not comparable with vision "
            "models.",
        ),
    ] = False,
    min_pixels: MinPixels = MIN_PIXELS,
    max_pixels: MaxPixels = MAX_PIXELS,
    gold_mentions: Annotated[
        bool,
        typer.Option("--gold-mentions", help="Record that a model of links was given the gold mentions."),
    ] = False,
    group: Group = None,
) -> None:
    """Save a file of predicted boxes or links as a run.

    For example: mdcr-explore import answers.jsonl --name my-model
    """

    def read(convention: str | None) -> MadeRun:
        with progress_bar() as progress:
            return import_file(
                Workspace(),
                file,
                name,
                boxes=convention,
                columns=_columns(column or []),
                replace=replace,
                threshold=threshold,
                uses_world_state=world_state,
                min_pixels=min_pixels,
                max_pixels=max_pixels,
                gold_mentions=gold_mentions,
                group=group,
                progress=progress,
            )

    try:
        imported = read(boxes)
    except ConventionNeededError as error:
        if not sys.stdin.isatty():
            raise
        say("\n".join(f"  {candidate}: {CONVENTIONS[candidate]}" for candidate in error.candidates))
        imported = read(
            typer.prompt("The boxes fit several conventions. Which one does the model use?", err=True)
        )
    print_summary(imported)


def _columns(options: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for option in options:
        name, equals, heading = option.partition("=")
        if not equals:
            raise MdcrError(f"--column takes FIELD=HEADING, such as output=my_answer, not '{option}'.")
        if columns.setdefault(name, heading) != heading:
            raise MdcrError(f"--column names the field {name} twice.")
    return columns
