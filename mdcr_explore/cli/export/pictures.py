"""The verbs that draw: `export figure` and `export gif`. They import the drawing code only when they run."""

from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore.cli.messages import progress_bar
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import (
    FirstStep,
    Gold,
    LastStep,
    OneDialogue,
    Output,
    ShownRuns,
    refuse_together,
)
from mdcr_explore.cli.output import write_file
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.workspace import Workspace

_GIF_STEPS = 8


def figure(
    output: Annotated[Path, typer.Option("-o", "--output", help="The .pdf, .svg or .png file to write.")],
    dialogue: OneDialogue = None,
    mention: Annotated[
        str | None, typer.Option(metavar="ID", help="The mention to show, such as markable_70 or 70.")
    ] = None,
    step: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Show the scene at this utterance, counting from 0, instead of a mention."
        ),
    ] = None,
    run: ShownRuns = None,
    utterances: Annotated[
        int,
        typer.Option(
            min=0, max=20, metavar="N", help="Add the last N utterances under the scene, with their links."
        ),
    ] = 0,
    actions: Annotated[
        bool, typer.Option("--actions", help="Add what the Builder did between and after the utterances.")
    ] = False,
    per_block: Annotated[
        bool,
        typer.Option("--per-block", help="Draw a box for each block, instead of one box around them all."),
    ] = False,
    labels: Annotated[bool, typer.Option("--labels", help="Label the blocks.")] = False,
    worst: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Draw a grid of the first run's N worst cases.")
    ] = None,
    best: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Draw a grid of the first run's N best cases.")
    ] = None,
    case_filter: Annotated[
        list[str] | None,
        typer.Option(
            "--filter",
            metavar="NAME:VALUE",
            help="With --worst or --best, take only the cases that pass this filter, such as status:answered. "
            "May be repeated.",
        ),
    ] = None,
    gold: Gold = None,
) -> None:
    """Draw one case, or a grid of cases, for a paper.

    Without --run, it shows your newest run of boxes, or a baseline if you have none.
    """
    from mdcr_explore.export.figure.page import format_of
    from mdcr_explore.export.pictures import figure_of, grid_of
    from mdcr_explore.reports.case_selection import CaseQuery, default_run, select_cases

    kind = format_of(output)
    of_one_case = {
        "mention": mention,
        "step": step,
        "labels": labels or None,
        "utterances": utterances or None,
        "actions": actions or None,
    }
    refuse_together("--worst", worst, best=best, **of_one_case)
    refuse_together("--best", best, **of_one_case)
    refuse_together("--mention", mention, step=step)
    if case_filter and not (worst or best):
        raise MdcrError("--filter chooses the cases of a grid, so it needs --worst or --best.")
    snapshot = current_snapshot(gold)
    runs = run or [default_run(snapshot)]
    if worst or best:
        of_dialogue = [f"dialogue:{snapshot.corpus.dialogue_id(dialogue)}"] if dialogue else []
        filters = (*of_dialogue, *(case_filter or []))
        query = CaseQuery(runs[0], order="worst" if worst else "best", filters=filters)
        table = select_cases(Workspace(), snapshot, query).table.head(worst or best or 0)
        if table.empty:
            raise MdcrError(
                f"There is no case to draw: {runs[0]} has none{' that passes the filters' * bool(filters)}."
            )
        cases = list(zip(table["dialogue_id"], table["mention_id"], strict=True))
        write_file(output, grid_of(snapshot, cases, runs=runs, format=kind, per_block=per_block))
        return
    picture = figure_of(
        snapshot,
        dialogue or snapshot.corpus.default_dialogue_id,
        mention_id=mention,
        step=step,
        runs=runs,
        format=kind,
        utterances=utterances,
        actions=actions,
        per_block=per_block,
        labels=labels,
    )
    write_file(output, picture)


def gif(
    output: Output,
    dialogue: OneDialogue = None,
    mention: Annotated[
        str | None,
        typer.Option(metavar="ID", help=f"Show the {_GIF_STEPS} utterances that end with this mention."),
    ] = None,
    first_step: FirstStep = None,
    last_step: LastStep = None,
    run: ShownRuns = None,
    gold: Gold = None,
) -> None:
    """Animate part of a dialogue as a GIF."""
    from mdcr_explore.export.pictures import gif_of

    snapshot = current_snapshot(gold)
    chosen = snapshot.corpus.dialogue(dialogue or snapshot.corpus.default_dialogue_id)
    if mention:
        step = chosen.line_of(chosen.mention(mention)).step
        first_step = max(step + 1 - _GIF_STEPS, 0) if first_step is None else first_step
        last_step = step if last_step is None else last_step
    with progress_bar() as progress:
        animation = gif_of(
            snapshot,
            chosen.id,
            first_step=first_step or 0,
            last_step=last_step,
            runs=run or (),
            progress=progress,
        )
    write_file(output, animation)
