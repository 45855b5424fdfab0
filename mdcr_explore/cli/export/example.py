"""The `export example` verb."""

from typing import Annotated

import typer

from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import FirstStep, Gold, LastStep, OneDialogue, Output
from mdcr_explore.cli.output import write_file
from mdcr_explore.errors import MdcrError


def example(
    output: Output,
    dialogue: OneDialogue = None,
    mention: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Show the turns around this mention, and those of its antecedents."),
    ] = None,
    first_step: FirstStep = None,
    last_step: LastStep = None,
    no_actions: Annotated[
        bool, typer.Option("--no-actions", help="Leave out what the Builder does.")
    ] = False,
    gold: Gold = None,
) -> None:
    """Write some turns as a numbered LaTeX example.

    The example needs the gb4e package.
    """
    from mdcr_explore.export.example import example_of, to_gb4e
    from mdcr_explore.export.figure import FORMATS

    if (suffix := output.suffix.lower()).removeprefix(".") in FORMATS:
        raise MdcrError(f"An example is LaTeX source, so name a .tex file. `export figure` writes {suffix}.")
    snapshot = current_snapshot(gold)
    chosen = example_of(
        snapshot,
        dialogue or snapshot.corpus.default_dialogue_id,
        mention_id=mention,
        first_step=first_step,
        last_step=last_step,
        actions=not no_actions,
    )
    write_file(output, to_gb4e(chosen))
