"""The verbs that bring in, make and manage runs. pandas is imported only where it is needed."""

import shlex
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore.analysis.boxes.scoring import STATUSES
from mdcr_explore.cli.messages import progress_bar, say, warn
from mdcr_explore.cli.options import Filters, Group
from mdcr_explore.cli.output import (
    Format,
    current_snapshot,
    print_rows,
    snapshot_if_usable,
)
from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.operations.importing import MadeRun, import_file
from mdcr_explore.operations.manage_runs import delete_run, rename_run, set_group
from mdcr_explore.operations.predict_options import ENDPOINT_CONCURRENCY, PredictOptions
from mdcr_explore.reports.run_details import run_settings, setting_text
from mdcr_explore.reports.run_list import run_catalogue, run_records
from mdcr_explore.reports.scores import count_statuses
from mdcr_explore.runs.boxes.conventions import CONVENTIONS, MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.boxes.readers.headings import FIELDS
from mdcr_explore.runs.links.readers.headings import LinkHeadings
from mdcr_explore.runs.run import LINKS, RunInfo
from mdcr_explore.runs.runners.parameters import extra_body_from
from mdcr_explore.store.workspace import Workspace

manage = typer.Typer(
    help="List, show, group, rename and delete runs.", no_args_is_help=True, rich_markup_mode=None
)

_CONVENTIONS = f"The order and scale of a box's numbers. {'. '.join(map(': '.join, CONVENTIONS.items()))}."
Boxes = Annotated[str | None, typer.Option(help=_CONVENTIONS)]
Prompt = Annotated[str, typer.Option(help="`box`, `labels`, or a template file.")]
Blank = Annotated[bool, typer.Option("--blank", help="Use images without block labels.")]
_Replace = Annotated[bool, typer.Option("--replace", help="Overwrite a run of the same name.")]
_MinPixels = Annotated[int, typer.Option(help="The processor's least pixels, for qwen2.5-vl.")]
_MaxPixels = Annotated[int, typer.Option(help="The processor's most pixels, for qwen2.5-vl.")]
_THRESHOLD = typer.Option(help="Boxes with a lower confidence are not scored.")
_COLUMN = typer.Option(
    metavar="FIELD=HEADING",
    help="The file's column for a field; repeatable. No heading leaves it out. "
    f"For boxes: {', '.join(FIELDS)}. For links: {', '.join(LinkHeadings.vocabulary.other_names)}.",
)
_MODELS = (
    "For boxes: `random`, `resolver`, a Hugging Face id, or a name at --endpoint. "
    "For links: `linker` or `same-string`."
)
_GOLD = typer.Option(
    metavar="CODER",
    help="Also ask about the targets that this coder has added. A run of this name is asked only what it lacks.",
)
_DEFAULTS = PredictOptions()


def import_run(
    file: Annotated[
        Path,
        typer.Argument(
            help="JSON Lines, JSON, CSV, TSV, Parquet, .xlsx, CorefUD or CoNLL-UA, gzipped or not."
        ),
    ],
    name: Annotated[str, typer.Option(help="The run's name.")],
    boxes: Boxes = None,
    column: Annotated[list[str] | None, _COLUMN] = None,
    replace: _Replace = False,
    threshold: Annotated[float | None, _THRESHOLD] = None,
    world_state: Annotated[
        bool, typer.Option("--world-state", help="The model was given the world state.")
    ] = False,
    min_pixels: _MinPixels = MIN_PIXELS,
    max_pixels: _MaxPixels = MAX_PIXELS,
    gold_mentions: Annotated[
        bool, typer.Option("--gold-mentions", help="A model of links was given the gold mentions.")
    ] = False,
    group: Group = None,
) -> None:
    """Import a model's boxes or links as a run."""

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
        imported = read(typer.prompt("The syntax does not settle the box convention. Which is it?", err=True))
    _report(imported)


def predict(
    model: Annotated[str, typer.Argument(help=_MODELS)],
    name: Annotated[str | None, typer.Option(help="The run's name; by default the model's.")] = None,
    endpoint: Annotated[str | None, typer.Option(help="An OpenAI-compatible server's base URL.")] = None,
    boxes: Boxes = None,
    limit: Annotated[
        int | None, typer.Option(help="Ask about the first N targets only, or dialogues for links.")
    ] = None,
    replace: _Replace = False,
    prompt: Annotated[
        str | None, typer.Option(help="`box` (the default), `labels`, or a template file.")
    ] = None,
    blank: Blank = False,
    threshold: Annotated[float | None, _THRESHOLD] = None,
    concurrency: Annotated[
        int | None, typer.Option(help=f"Requests in flight at once; by default {ENDPOINT_CONCURRENCY}.")
    ] = None,
    retries: Annotated[int, typer.Option(help="Further tries of a failed request.")] = _DEFAULTS.retries,
    timeout: Annotated[float, typer.Option(help="Seconds to wait for one answer.")] = _DEFAULTS.timeout,
    max_tokens: Annotated[int, typer.Option(help="The longest answer.")] = _DEFAULTS.max_tokens,
    device: Annotated[str, typer.Option(help="A torch device, or `auto`.")] = _DEFAULTS.device,
    seed: Annotated[
        int | None, typer.Option(help="The seed of the model's sampling, or of `random`.")
    ] = None,
    temperature: Annotated[
        float | None, typer.Option(help="Sample at this temperature; by default 0.")
    ] = None,
    extra_body: Annotated[
        str | None, typer.Option(metavar="JSON", help="More fields for each request to --endpoint.")
    ] = None,
    history: Annotated[
        int | None,
        typer.Option(metavar="N", help="Send only the last N spoken lines, counting the mention's own."),
    ] = None,
    no_actions: Annotated[
        bool, typer.Option("--no-actions", help="Leave out the Builder's actions.")
    ] = False,
    no_image: Annotated[bool, typer.Option("--no-image", help="Send no image.")] = False,
    group: Group = None,
    filters: Filters = None,
    gold: Annotated[str | None, _GOLD] = None,
    min_pixels: _MinPixels = MIN_PIXELS,
    max_pixels: _MaxPixels = MAX_PIXELS,
) -> None:
    """Run a model, and save its answers as a run."""
    from mdcr_explore.operations.predict import predict as run_model

    options = PredictOptions(
        name=name,
        endpoint=endpoint,
        boxes=boxes,
        limit=limit,
        replace=replace,
        prompt=prompt,
        labelled=not blank,
        threshold=threshold,
        concurrency=concurrency,
        retries=retries,
        timeout=timeout,
        max_tokens=max_tokens,
        device=device,
        seed=seed,
        temperature=temperature,
        extra_body=None if extra_body is None else extra_body_from(extra_body),
        history=history,
        no_actions=no_actions,
        no_image=no_image,
        group=group,
        filters=tuple(filters or ()),
        gold=gold,
        min_pixels=min_pixels,
        max_pixels=max_pixels,
    )
    try:
        with progress_bar() as progress:
            made = run_model(Workspace(), model, options, progress)
    except KeyboardInterrupt:
        say("Interrupted. The same command goes on from where this stopped.")
        raise typer.Exit(130) from None
    _report(made, gold)


@manage.command("list")
def list_runs(output_format: Annotated[Format, typer.Option("--format")] = "table") -> None:
    """List the runs."""
    records = run_records(Workspace(), snapshot_if_usable())
    print_rows(list(records[0]), [list(record.values()) for record in records], output_format)


@manage.command()
def show(name: str, output_format: Annotated[Format, typer.Option("--format")] = "table") -> None:
    """Show the settings that a run was made with."""
    settings = run_settings(run_catalogue(Workspace(), snapshot_if_usable()).named(name))
    if output_format == "json":
        print_rows(list(settings), [list(settings.values())], output_format)
    else:
        print_rows(
            ["setting", "value"],
            [(key, setting_text(value)) for key, value in settings.items()],
            output_format,
        )


@manage.command("group")
def group_runs(
    names: Annotated[list[str], typer.Argument(metavar="RUN...")],
    group: Group = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take the runs out of their groups.")] = False,
) -> None:
    """Put runs in a group, or take them out."""
    if clear == (group is not None):
        raise MdcrError("Give either --group GROUP or --clear.")
    workspace = Workspace()
    for name, run_id in {name: workspace.runs.id_of(name) for name in names}.items():
        set_group(workspace, run_id, group)
        print(
            f"'{name}' is in no group." if group is None else f"'{name}' is in the group '{group.strip()}'."
        )


@manage.command()
def rename(old: str, new: str) -> None:
    """Rename a run. Its notes and bookmarks follow it."""
    workspace = Workspace()
    rename_run(workspace, workspace.runs.id_of(old), new)
    print(f"Renamed '{old}' to '{new}'.")


@manage.command()
def delete(name: str) -> None:
    """Delete a run. Its notes stay."""
    workspace = Workspace()
    delete_run(workspace, workspace.runs.id_of(name))
    print(f"Deleted '{name}'.")


def _columns(options: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for option in options:
        name, equals, heading = option.partition("=")
        if not equals:
            raise MdcrError(f"--column takes FIELD=HEADING, such as output=my_answer, not '{option}'.")
        if columns.setdefault(name, heading) != heading:
            raise MdcrError(f"--column names the field {name} twice.")
    return columns


def _report(made: MadeRun, gold: str | None = None) -> None:
    warn(made.warnings)
    info = made.run.info
    if info.task == LINKS:
        _report_links(info.name)
    else:
        _report_boxes(info, made.added, gold)
    if filters := info.settings.get("filters"):
        words = [
            "mdcr-explore",
            "score",
            info.name,
            *(word for text in filters for word in ("--filter", text)),
        ]
        command = shlex.join([*words, "--gold", gold] if gold else words)
        say(f"Only what passes the filters was asked. To score just that: {command}")


def _report_boxes(info: RunInfo, added: int | None, gold: str | None) -> None:
    counts = Counter(count_statuses(current_snapshot(gold), info.id))
    summary = ", ".join(f"{counts[status]} {status}" for status in STATUSES)
    if added is None:
        done = f"Saved run '{info.name}' ({info.convention})"
    elif added:
        done = f"Added {added:,} answer{'s' * (added != 1)} to run '{info.name}'"
    else:
        done = f"Run '{info.name}' lacks nothing that can be asked"
    print(f"{done}. Of {counts.total()} targets: {summary}.")
    if info.has_scores and not info.threshold:
        say("Every box is scored, whatever its confidence. --threshold or the Runs page changes that.")
    elif info.has_scores:
        say(f"Boxes with a confidence under {info.threshold:g} are not scored.")


def _report_links(name: str) -> None:
    from mdcr_explore.export.leaderboard import fitted_notes, percent
    from mdcr_explore.reports.link_scores import link_leaderboard

    snapshot = current_snapshot()
    row = link_leaderboard(snapshot, [name]).iloc[0]
    print(
        f"Saved run '{name}' (links{', given the gold mentions' if row['gold_mentions'] else ''}). "
        f"Of {row['dialogues']} annotated dialogues: {row['answered']} answered. "
        f"CoNLL F1 without singletons: {percent(row['conll_f1'])}."
    )
    for note in fitted_notes(snapshot, [name]):
        say(note)
