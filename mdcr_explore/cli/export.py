"""The `export` verbs. Each imports its format only when it runs, to keep the other verbs quick."""

from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlencode

import typer

from mdcr_explore.cli.example import example
from mdcr_explore.cli.messages import progress_bar, say, warn
from mdcr_explore.cli.options import Filters, Gold, Output, ShownRuns, output_path, refuse_together
from mdcr_explore.cli.output import current_snapshot, snapshot_if_usable, write_file
from mdcr_explore.cli.pictures import figure, gif
from mdcr_explore.cli.review import export_mmax, export_review
from mdcr_explore.cli.runs import Blank, Boxes, Prompt
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.tours import find_tour, other_gold_warnings, tour_gold, tour_warnings
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tours import tour_to_json
from mdcr_explore.store.workspace import Workspace

app = typer.Typer(
    help="Write the corpus, a case or a tour to a file.", no_args_is_help=True, rich_markup_mode=None
)

_Dialogues = Annotated[
    list[str] | None, typer.Option("--dialogue", help="Only this dialogue; may be repeated.")
]


@app.command()
def dataset(
    output: Annotated[Path, output_path("a folder")],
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


def _conll_dialogues(snapshot: Snapshot, dialogue_ids: list[str] | None) -> list[Dialogue]:
    """Those named, or else MDC-R's: an empty document would tell a scorer that it has no mentions."""
    corpus = snapshot.corpus
    if corpus.log_only_ids and not dialogue_ids:
        count = len(corpus.log_only_ids)
        warn([f"Dialogues that have only a game log are left out ({count}). Name one with --dialogue."])
    return corpus.dialogues(dialogue_ids or corpus.mdcr_ids)


@app.command()
def corefud(output: Output, dialogue: _Dialogues = None, gold: Gold = None) -> None:
    """CorefUD CoNLL-U."""
    from mdcr_explore.export.corefud import to_corefud

    snapshot = current_snapshot(gold)
    converted = to_corefud(_conll_dialogues(snapshot, dialogue), snapshot.coder)
    warn(converted.warnings)
    write_file(output, converted.text)


@app.command()
def conllua(output: Output, dialogue: _Dialogues = None, gold: Gold = None) -> None:
    """Universal Anaphora CoNLL-UA, with discourse deixis."""
    from mdcr_explore.export.conllua import to_conllua

    snapshot = current_snapshot(gold)
    converted = to_conllua(_conll_dialogues(snapshot, dialogue), snapshot.coder)
    warn(converted.warnings)
    write_file(output, converted.text)


@app.command()
def html(
    output: Output,
    dialogue: _Dialogues = None,
    mention: Annotated[str | None, typer.Option(help="Open on this mention of the first dialogue.")] = None,
    tour: Annotated[str | None, typer.Option(help="A tour to include, with its dialogues.")] = None,
    run: ShownRuns = None,
    screenshots: Annotated[
        bool, typer.Option("--screenshots", help="Embed the corpus's screenshots.")
    ] = False,
    gold: Gold = None,
) -> None:
    """Dialogues or a tour, with the viewer, as one file that needs no server."""
    from mdcr_explore.corpus.origin import REMINDER
    from mdcr_explore.export.html import to_html
    from mdcr_explore.scene.palette import MOST_RUNS

    refuse_together("--tour", tour, mention=mention)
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
    write_file(output, page)
    if chosen_tour:
        warn(tour_warnings(snapshot, chosen_tour) + other_gold_warnings(chosen_tour, snapshot.coder))
    say(REMINDER)


@app.command()
def notes(
    output: Output,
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
    write_file(output, to_csv(table))


@app.command()
def tables(
    output: Annotated[Path, output_path("a folder, or a file for --format duckdb")],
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
        write_file(output / f"{name}.{table_format}", table_bytes(snapshot, name, table_format))


@app.command("tour")
def tour_file(output: Output, tour: Annotated[str, typer.Option(help="The tour's name.")]) -> None:
    """A tour, as a small file to share. It holds no corpus text."""
    write_file(output, tour_to_json(find_tour(Workspace(), snapshot_if_usable(), tour)))


app.command("review")(export_review)
app.command("mmax")(export_mmax)
for command in (figure, gif, example):
    app.command()(command)
