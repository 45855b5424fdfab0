"""Options that several verbs take."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from mdcr_explore.errors import MdcrError

STANDARD_OUTPUT = Path("-")

Format = Literal["table", "csv", "json"]
FORMAT = typer.Option("--format", help="How to print the result.")
PrintFormat = Annotated[Format, FORMAT]
Gold = Annotated[
    str | None,
    typer.Option(metavar="CODER", help="Use the gold as corrected by this coder."),
]
Filters = Annotated[
    list[str] | None,
    typer.Option(
        "--filter",
        metavar="NAME:VALUE",
        help="Use only the targets that pass this filter, such as form:pronoun or saved:NAME. May be "
        "repeated.",
    ),
]
Group = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="Put the run in this group, to average it with other seeds of the same model."
    ),
]
Output = Annotated[Path, typer.Option("-o", "--output", help="The file to write, or - for standard output.")]
OneDialogue = Annotated[
    str | None,
    typer.Option(metavar="ID", help="The dialogue to show. By default, the one that the app opens on."),
]
FirstStep = Annotated[int | None, typer.Option(metavar="N", help="Start at this utterance, counting from 0.")]
LastStep = Annotated[int | None, typer.Option(metavar="N", help="End with this utterance.")]
ShownRuns = Annotated[
    list[str] | None, typer.Option("--run", metavar="RUN", help="Show this run's answers. May be repeated.")
]


def output_path(what: str) -> Any:
    """Makes the `-o` option of an export that cannot go to standard output."""

    def checked(path: Path) -> Path:
        if path == STANDARD_OUTPUT:
            raise MdcrError(f"This export cannot go to standard output. Name {what} with -o.")
        return path

    return typer.Option("-o", "--output", help=f"Where to write: {what}.", callback=checked)


def refuse_together(option: str, value: object, **others: object) -> None:
    for other, other_value in others.items():
        if value is not None and other_value is not None:
            raise MdcrError(f"--{other} cannot be used with {option}.")


Dialogues = Annotated[
    list[str] | None,
    typer.Option("--dialogue", metavar="ID", help="Export only this dialogue. May be repeated."),
]
