"""The verbs `export html` and `export tour`."""

from typing import Annotated
from urllib.parse import urlencode

import typer

from mdcr_explore.cli.messages import say, warn
from mdcr_explore.cli.opening import current_snapshot, snapshot_if_usable
from mdcr_explore.cli.options import Dialogues, Gold, Output, ShownRuns, refuse_together
from mdcr_explore.cli.output import write_file
from mdcr_explore.reports.tours import find_tour, other_gold_warnings, tour_gold, tour_warnings
from mdcr_explore.store.tour_files import tour_to_json
from mdcr_explore.store.workspace import Workspace


def html(
    output: Output,
    dialogue: Dialogues = None,
    mention: Annotated[
        str | None, typer.Option(metavar="ID", help="Open the page at this mention of the first dialogue.")
    ] = None,
    tour: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Include this tour and its dialogues, and open the page at its start."
        ),
    ] = None,
    run: ShownRuns = None,
    screenshots: Annotated[
        bool, typer.Option("--screenshots", help="Embed the corpus's screenshots.")
    ] = False,
    gold: Gold = None,
) -> None:
    """Write the viewer as one HTML file that works offline.

    It holds the dialogues or the tour that you name. Without --run, it also holds the baselines.
    """
    from mdcr_explore.corpus.credit import REMINDER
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


def tour_file(
    output: Output, tour: Annotated[str, typer.Option(metavar="NAME", help="The tour's name.")]
) -> None:
    """Write a tour as a small JSON file to share.

    The file holds the tour's captions and views, and none of the dialogues.
    """
    write_file(output, tour_to_json(find_tour(Workspace(), snapshot_if_usable(), tour)))
