"""Makes figures and animations from a workspace's dialogues and runs."""

from collections.abc import Sequence
from dataclasses import replace

from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.checks import check_run_count, check_step
from mdcr_explore.export.figure import (
    MOST_PANELS,
    PLAIN,
    Display,
    Format,
    LinksRun,
    Prediction,
    Subject,
    grid_figure,
    subject_figure,
)
from mdcr_explore.export.gif import animate
from mdcr_explore.progress import Progress, silent
from mdcr_explore.reports.link_view import link_view
from mdcr_explore.reports.scores import scores_in
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.store.snapshot import Snapshot


def figure_of(
    snapshot: Snapshot,
    dialogue_id: str,
    *,
    mention_id: str | None = None,
    step: int | None = None,
    action: int | None = None,
    frame: int | None = None,
    runs: Sequence[str] = (),
    format: Format = "png",
    utterances: int = 0,
    actions: bool = False,
    per_block: bool = False,
    labels: bool = False,
    drawing: bool = False,
    display: Display = PLAIN,
) -> bytes:
    """`drawing` draws the scene even where there is a screenshot of it."""
    subject = _subject(
        snapshot, dialogue_id, mention_id, runs, step=step, action=action, frame=frame, labels=labels
    )
    subject = replace(
        subject, display=display, screenshot=None if drawing or display.camera else subject.screenshot
    )
    return subject_figure(
        subject,
        format=format,
        credit=snapshot.credit,
        utterances=utterances,
        actions=actions,
        per_block=per_block,
        labels=labels,
    )


def grid_of(
    snapshot: Snapshot,
    cases: Sequence[tuple[str, str]],
    *,
    runs: Sequence[str],
    format: Format = "png",
    per_block: bool = False,
    crop: bool = False,
    causes: bool = False,
) -> bytes:
    if len(cases) > MOST_PANELS:
        raise MdcrError(f"A grid holds at most {MOST_PANELS} cases; {len(cases)} were asked for.")
    snapshot.corpus.read_ahead(dialogue_id for dialogue_id, _ in cases)
    panels = [_subject(snapshot, dialogue_id, mention_id, runs) for dialogue_id, mention_id in cases]
    return grid_figure(
        panels, format=format, credit=snapshot.credit, per_block=per_block, crop=crop, causes=causes
    )


def gallery_figure(
    snapshot: Snapshot, cases: Sequence[tuple[str, str]], runs: Sequence[str], format: Format, *, crop: bool
) -> bytes:
    """Draws the cases as the gallery's cards show them."""
    return grid_of(snapshot, cases, runs=runs, format=format, per_block=True, crop=crop, causes=True)


def gif_of(
    snapshot: Snapshot,
    dialogue_id: str,
    *,
    first_step: int = 0,
    last_step: int | None = None,
    runs: Sequence[str] = (),
    per_block: bool = False,
    labels: bool = False,
    display: Display = PLAIN,
    progress: Progress = silent,
) -> bytes:
    return animate(
        snapshot.corpus.dialogue(dialogue_id),
        first_step=first_step,
        last_step=last_step,
        predictions=_predictions(snapshot, dialogue_id, runs),
        links_runs=_links_runs(snapshot, dialogue_id, runs),
        credit=snapshot.credit,
        per_block=per_block,
        labels=labels,
        display=display,
        progress=progress,
    )


def _predictions(snapshot: Snapshot, dialogue_id: str, runs: Sequence[str]) -> dict[str, list[Prediction]]:
    by_mention: dict[str, list[Prediction]] = {}
    for run in (run for run in runs if run not in snapshot.link_runs):
        for score in scores_in(snapshot, dialogue_id, run):
            by_mention.setdefault(score.mention_id, []).append(
                Prediction(
                    run,
                    score.boxes,
                    score.iou,
                    score.explanation,
                    snapshot.runs[run].uses_world_state,
                    DIAGNOSES[score.diagnosis],
                    score.picked,
                    snapshot.runs[run].convention == LABELS,
                )
            )
    return by_mention


def _links_runs(snapshot: Snapshot, dialogue_id: str, runs: Sequence[str]) -> list[LinksRun]:
    dialogue = snapshot.corpus.dialogue(dialogue_id)
    found = [
        LinksRun(link_view(snapshot, dialogue, run), slot, snapshot.runs[run].gold_mentions)
        for slot, run in enumerate(runs)
        if run in snapshot.link_runs
    ]
    if found:
        check_run_count(len(runs))
    return found


def _subject(
    snapshot: Snapshot,
    dialogue_id: str,
    mention_id: str | None,
    runs: Sequence[str],
    *,
    step: int | None = None,
    action: int | None = None,
    frame: int | None = None,
    labels: bool = False,
) -> Subject:
    """Finds what a figure shows. With neither a mention nor a step, that is the last utterance.

    `action` shows the scene just after that action, and `frame` overrides the frame that the others imply.
    """
    dialogue = snapshot.corpus.dialogue(dialogue_id)
    mention = mention_named(dialogue, mention_id) if mention_id else None
    lines = dialogue.spoken_lines
    if mention and step in (None, dialogue.line_of(mention).step):
        step, implied = None, mention.frame
    else:
        step = len(lines) - 1 if step is None else step
        check_step(dialogue, step)
        implied = lines[step].frame
    if action is not None:
        if action >= len(dialogue.actions):
            raise MdcrError(f"Dialogue {dialogue.id} has no action {action}.")
        implied = dialogue.actions[action].frame
    frame = implied if frame is None else frame
    predictions = _predictions(snapshot, dialogue_id, runs).get(mention.id if mention else "", [])
    screenshot = snapshot.screenshots.file(dialogue.id, frame, labels) or snapshot.screenshots.file(
        dialogue.id, frame, not labels
    )
    links_runs = _links_runs(snapshot, dialogue_id, runs)
    return Subject(dialogue, mention, frame, predictions, screenshot, step, action, links_runs=links_runs)
