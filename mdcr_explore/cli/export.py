"""The `export` verbs. Each imports its format only when it runs, to keep the other verbs quick."""

from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlencode

import typer

from mdcr_explore.cli.options import Filters, Gold
from mdcr_explore.cli.output import current_snapshot, progress_bar, say, snapshot_if_usable, warn
from mdcr_explore.cli.runs import Blank, Boxes, Prompt
from mdcr_explore.errors import MdcrError
from mdcr_explore.files import write_atomically
from mdcr_explore.reports.tours import find_tour, other_gold_warnings, tour_gold, tour_warnings
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tours import tour_to_json
from mdcr_explore.store.workspace import Workspace

app = typer.Typer(
    help="Write the corpus, a case or a tour to a file.", no_args_is_help=True, rich_markup_mode=None
)

_Output = Annotated[Path, typer.Option("-o", "--output", help="Where to write.")]
_Dialogues = Annotated[
    list[str] | None, typer.Option("--dialogue", help="Only this dialogue; may be repeated.")
]
_Dialogue = Annotated[
    str | None, typer.Option(help="The dialogue; by default the one that the app opens on.")
]
_Runs = Annotated[list[str] | None, typer.Option("--run", help="A run to show; may be repeated.")]
_GIF_STEPS = 8


@app.command()
def dataset(
    output: _Output,
    dialogue: _Dialogues = None,
    blank: Blank = False,
    prompt: Prompt = "box",
    boxes: Boxes = None,
    task: Annotated[Literal["boxes", "links"], typer.Option(help="What a model is to predict.")] = "boxes",
    filters: Filters = None,
    gold: Gold = None,
) -> None:
    """The benchmark: for boxes, images, prompts and COCO ground truth; for links, tokens and gold clusters."""
    from mdcr_explore.export.dataset import write_dataset
    from mdcr_explore.reports.selection import select

    snapshot = current_snapshot(gold)
    selection = select(Workspace(), snapshot, filters or [], task=task)
    if selection:
        named = map(snapshot.corpus.dialogue_id, dialogue or snapshot.corpus.dialogue_ids)
        if not (dialogue := [name for name in named if name in selection.dialogue_ids]):
            raise MdcrError(f"Nothing in these dialogues passes the filters: {selection.description}.")
    if task == "links":
        _refuse_together(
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

    chosen = snapshot.corpus.dialogues(dialogue_ids or None)
    annotated = [dialogue for dialogue in chosen if dialogue.annotated]
    if not annotated:
        raise MdcrError("None of these dialogues is annotated, so there are no gold links to write.")
    if left_out := len(chosen) - len(annotated):
        warn([f"Dialogues that were never annotated are left out ({left_out})."])
    print(f"Wrote {len(annotated)} dialogues to {write_links_dataset(annotated, output, snapshot.coder)}")


@app.command()
def corefud(output: _Output, dialogue: _Dialogues = None, gold: Gold = None) -> None:
    """CorefUD CoNLL-U."""
    from mdcr_explore.export.corefud import to_corefud

    snapshot = current_snapshot(gold)
    converted = to_corefud(snapshot.corpus.dialogues(dialogue or None), snapshot.coder)
    warn(converted.warnings)
    _write(output, converted.text)


@app.command()
def conllua(output: _Output, dialogue: _Dialogues = None, gold: Gold = None) -> None:
    """Universal Anaphora CoNLL-UA, with discourse deixis."""
    from mdcr_explore.export.conllua import to_conllua

    snapshot = current_snapshot(gold)
    converted = to_conllua(snapshot.corpus.dialogues(dialogue or None), snapshot.coder)
    warn(converted.warnings)
    _write(output, converted.text)


@app.command()
def html(
    output: _Output,
    dialogue: _Dialogues = None,
    mention: Annotated[str | None, typer.Option(help="Open on this mention of the first dialogue.")] = None,
    tour: Annotated[str | None, typer.Option(help="A tour to include, with its dialogues.")] = None,
    run: _Runs = None,
    screenshots: Annotated[
        bool, typer.Option("--screenshots", help="Embed the corpus's screenshots.")
    ] = False,
    gold: Gold = None,
) -> None:
    """Dialogues or a tour, with the viewer, as one file that needs no server."""
    from mdcr_explore.export.html import REMINDER, to_html
    from mdcr_explore.scene.palette import MOST_RUNS

    _refuse_together("--tour", tour, mention=mention)
    snapshot = current_snapshot(gold)
    chosen_tour = find_tour(Workspace(), snapshot, tour) if tour else None
    if chosen_tour and not gold and (coder := tour_gold(Workspace(), chosen_tour)):
        snapshot = current_snapshot(coder)
    dialogue_ids = dialogue or ([] if tour else [snapshot.corpus.default_dialogue_id])
    start = ""
    if mention:
        first = snapshot.corpus.dialogue(dialogue_ids[0])
        view = {"id": first.id, "mention": first.mention(mention).id, "run": (run or [])[:MOST_RUNS]}
        start = urlencode(view, doseq=True)
    page = to_html(snapshot, dialogue_ids, runs=run, tour=chosen_tour, start=start, screenshots=screenshots)
    _write(output, page)
    if chosen_tour:
        warn(tour_warnings(snapshot, chosen_tour) + other_gold_warnings(chosen_tour, snapshot.coder))
    say(REMINDER)


@app.command()
def figure(
    output: Annotated[Path, typer.Option("-o", "--output", help="A .svg or .png file.")],
    dialogue: _Dialogue = None,
    mention: Annotated[str | None, typer.Option(help="The mention to show.")] = None,
    step: Annotated[
        int | None, typer.Option(help="Instead of a mention, an utterance's number from 0.")
    ] = None,
    run: _Runs = None,
    utterances: Annotated[
        int, typer.Option(min=0, max=20, help="Add the last N utterances, with links.")
    ] = 0,
    per_block: Annotated[
        bool, typer.Option("--per-block", help="A box for each block, not one merged.")
    ] = False,
    labels: Annotated[bool, typer.Option("--labels", help="Label the blocks.")] = False,
    worst: Annotated[int | None, typer.Option(min=1, help="A grid of the run's N worst cases.")] = None,
    best: Annotated[int | None, typer.Option(min=1, help="A grid of the run's N best cases.")] = None,
    case_filter: Annotated[
        list[str] | None,
        typer.Option("--filter", help="A grid's cases, as status:answered; may be repeated."),
    ] = None,
    gold: Gold = None,
) -> None:
    """A case, or a grid of cases, for a paper."""
    from mdcr_explore.export.figure.page import format_of
    from mdcr_explore.export.pictures import figure_of, grid_of
    from mdcr_explore.reports.case_selection import CaseQuery, default_run, select_cases

    kind = format_of(output)
    of_one_case = {
        "mention": mention,
        "step": step,
        "labels": labels or None,
        "utterances": utterances or None,
    }
    _refuse_together("--worst", worst, best=best, **of_one_case)
    _refuse_together("--best", best, **of_one_case)
    _refuse_together("--mention", mention, step=step)
    if case_filter and not (worst or best):
        raise MdcrError("--filter chooses the cases of a grid, so it needs --worst or --best.")
    snapshot = current_snapshot(gold)
    runs = run or [default_run(snapshot)]
    if worst or best:
        of_dialogue = [f"dialogue:{snapshot.corpus.dialogue_id(dialogue)}"] if dialogue else []
        filters = (*of_dialogue, *(case_filter or []))
        query = CaseQuery(runs[0], order="worst" if worst else "best", filters=filters)
        table = select_cases(Workspace(), snapshot, query).table.head(worst or best or 0)
        cases = list(zip(table["dialogue_id"], table["mention_id"], strict=True))
        _write(output, grid_of(snapshot, cases, runs=runs, format=kind, per_block=per_block))
        return
    picture = figure_of(
        snapshot,
        dialogue or snapshot.corpus.default_dialogue_id,
        mention_id=mention,
        step=step,
        runs=runs,
        format=kind,
        utterances=utterances,
        per_block=per_block,
        labels=labels,
    )
    _write(output, picture)


@app.command()
def gif(
    output: _Output,
    dialogue: _Dialogue = None,
    mention: Annotated[
        str | None, typer.Option(help=f"The {_GIF_STEPS} utterances that lead to this mention.")
    ] = None,
    first_step: Annotated[int | None, typer.Option(help="The first utterance's number, from 0.")] = None,
    last_step: Annotated[int | None, typer.Option(help="The last utterance's number.")] = None,
    run: _Runs = None,
    gold: Gold = None,
) -> None:
    """A stretch of dialogue, animated."""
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
    _write(output, animation)


@app.command()
def notes(
    output: _Output,
    dialogue: _Dialogues = None,
    mention: Annotated[str | None, typer.Option(help="Only this mention.")] = None,
) -> None:
    """Every note and tag, with its case, as CSV."""
    from mdcr_explore.corpus.mention import normal_mention_id
    from mdcr_explore.export.tables import to_csv
    from mdcr_explore.reports.case_notes import noted_cases

    snapshot = current_snapshot() if dialogue else snapshot_if_usable()
    table = noted_cases(Workspace(), snapshot)
    if snapshot and dialogue:
        table = table[table["dialogue_id"].isin([snapshot.corpus.dialogue_id(name) for name in dialogue])]
    if mention:
        table = table[table["mention_id"].isin([mention, normal_mention_id(mention)])]
    _write(output, to_csv(table))


@app.command()
def tables(
    output: Annotated[Path, typer.Option("-o", "--output", help="A folder, or a file for --format duckdb.")],
    table: Annotated[list[str] | None, typer.Option(help="Only this table; may be repeated.")] = None,
    table_format: Annotated[Literal["parquet", "csv", "duckdb"], typer.Option("--format")] = "parquet",
    gold: Gold = None,
) -> None:
    """The tables, as a file each or as one DuckDB file."""
    from mdcr_explore.export.table_files import table_bytes, write_database

    snapshot = current_snapshot(gold)
    names = list(dict.fromkeys(map(snapshot.tables.checked_name, table or snapshot.tables.names)))
    if table_format == "duckdb":
        write_database(snapshot, names, output)
        print(f"Wrote {output}")
        return
    for name in names:
        _write(output / f"{name}.{table_format}", table_bytes(snapshot, name, table_format))


@app.command("tour")
def tour_file(output: _Output, tour: Annotated[str, typer.Option(help="The tour's name.")]) -> None:
    """A tour, as a small file to share. It holds no corpus text."""
    _write(output, tour_to_json(find_tour(Workspace(), snapshot_if_usable(), tour)))


def _refuse_together(option: str, value: object, **others: object) -> None:
    for other, other_value in others.items():
        if value is not None and other_value is not None:
            raise MdcrError(f"--{other} cannot be used with {option}.")


def _write(path: Path, content: bytes | str) -> None:
    write_atomically(path, content)
    print(f"Wrote {path}")
