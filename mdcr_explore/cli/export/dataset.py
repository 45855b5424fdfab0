"""The `export dataset` verb."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from mdcr_explore.cli.messages import progress_bar, warn
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import Dialogues, Filters, Gold, output_path, refuse_together
from mdcr_explore.cli.run_options import PROMPT, Blank, Boxes
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def dataset(
    output: Annotated[Path, output_path("a folder")],
    dialogue: Dialogues = None,
    blank: Blank = False,
    prompt: Annotated[str, PROMPT] = "box",
    boxes: Boxes = None,
    task: Annotated[Literal["boxes", "links"], typer.Option(help="What your model will predict.")] = "boxes",
    filters: Filters = None,
    gold: Gold = None,
) -> None:
    """Write the input and gold for your own model.

    For boxes, this is images, prompts and COCO ground truth. For links, it is tokens and gold clusters.
    """
    from mdcr_explore.export.dataset import write_dataset
    from mdcr_explore.reports.selection import select

    snapshot = current_snapshot(gold)
    selection = select(Workspace(), snapshot, filters or [], task=task)
    if selection:
        named = map(snapshot.corpus.dialogue_id, dialogue or snapshot.corpus.dialogue_ids)
        if not (dialogue := [name for name in named if name in selection.dialogue_ids]):
            raise MdcrError(f"Nothing in these dialogues passes the filters: {selection.description}.")
    if task == "links":
        refuse_together(
            "--task links", task, blank=blank or None, prompt=None if prompt == "box" else prompt, boxes=boxes
        )
        _links_dataset(snapshot, output, dialogue)
        return
    with progress_bar() as progress:
        count = write_dataset(
            snapshot,
            output,
            dialogue_ids=dialogue,
            selection=selection,
            labelled=not blank,
            prompt=prompt,
            boxes=boxes,
            progress=progress,
            warn=lambda message: warn([message]),
        )
    print(f"Wrote {count} targets to {output}")


def _links_dataset(snapshot: Snapshot, output: Path, dialogue_ids: list[str] | None) -> None:
    from mdcr_explore.export.links_dataset import write_links_dataset

    chosen = snapshot.corpus.dialogues(dialogue_ids or snapshot.corpus.mdcr_ids)
    annotated = [dialogue for dialogue in chosen if dialogue.annotated]
    if not annotated:
        raise MdcrError("None of these dialogues is annotated, so there are no gold links to write.")
    if left_out := len(chosen) - len(annotated):
        warn([f"Dialogues that were never annotated are left out ({left_out})."])
    print(f"Wrote {len(annotated)} dialogues to {write_links_dataset(annotated, output, snapshot.coder)}")
