"""Options that `import`, `predict` and `export dataset` share."""

from typing import Annotated

import typer

from mdcr_explore.runs.boxes.conventions import CONVENTIONS

_CONVENTIONS = f"The order and scale of a box's numbers. {'. '.join(map(': '.join, CONVENTIONS.items()))}."
Boxes = Annotated[str | None, typer.Option(help=_CONVENTIONS)]
Prompt = Annotated[str, typer.Option(help="`box`, `labels`, or a template file.")]
Blank = Annotated[bool, typer.Option("--blank", help="Use images without block labels.")]
Replace = Annotated[bool, typer.Option("--replace", help="Overwrite a run of the same name.")]
MinPixels = Annotated[int, typer.Option(help="The processor's least pixels, for qwen2.5-vl.")]
MaxPixels = Annotated[int, typer.Option(help="The processor's most pixels, for qwen2.5-vl.")]
THRESHOLD = typer.Option(help="Boxes with a lower confidence are not scored.")
