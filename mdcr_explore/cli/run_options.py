"""Options that `import`, `predict` and `export dataset` share."""

from typing import Annotated

import typer

from mdcr_explore.runs.boxes.conventions import CONVENTIONS

BOX_CONVENTIONS = "\b\nValues of --boxes:\n" + "\n".join(
    f"  {name:13}{what}" for name, what in CONVENTIONS.items()
)
"""Ends the help of each verb that takes `--boxes`. The `\\b` keeps Typer from joining the lines."""

Boxes = Annotated[
    str | None,
    typer.Option(metavar="CONVENTION", help="How the model writes a box. The values are listed below."),
]
PROMPT = typer.Option(
    metavar="NAME|FILE",
    help="`box` (the default) asks for a box, and `labels` for the labels of blocks. Or name a template file.",
    show_default=False,
)
Blank = Annotated[bool, typer.Option("--blank", help="Use the images that have no labels on the blocks.")]
Replace = Annotated[bool, typer.Option("--replace", help="Overwrite a run of the same name.")]
MinPixels = Annotated[
    int, typer.Option(metavar="N", help="The image processor's min_pixels, for --boxes qwen2.5-vl.")
]
MaxPixels = Annotated[
    int, typer.Option(metavar="N", help="The image processor's max_pixels, for --boxes qwen2.5-vl.")
]
THRESHOLD = typer.Option(help="Score only the boxes with at least this confidence.")
