"""Draws several cases as lettered panels with one legend."""

from collections.abc import Sequence
from string import ascii_lowercase

from mdcr_explore.errors import MdcrError
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.entries import outcome, run_name, view_notes
from mdcr_explore.export.figure.legend import Entry, legend
from mdcr_explore.export.figure.links_entries import cause_of, links_run_name, panel_entries
from mdcr_explore.export.figure.marks import marked_labels, shows_gold_boxes, with_pens
from mdcr_explore.export.figure.page import INNER_WIDTH, MARGIN, Format, finish, framed
from mdcr_explore.export.figure.prose import LEADING, baseline_below, height_of, paragraph, words_of, wrap
from mdcr_explore.export.figure.speech import ends_of, line_words
from mdcr_explore.export.figure.subject import Subject
from mdcr_explore.export.figure.view import subject_view
from mdcr_explore.scene import palette
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.shapes import Inset, Shape, Text

MOST_PANELS = len(ascii_lowercase)
MOST_COLUMNS = 6

_BETWEEN_COLUMNS = 14
_BETWEEN_ROWS = 16
_LEGEND_SIZE = 14
_CAPTION_ROWS = 3


def grid_figure(
    subjects: Sequence[Subject],
    *,
    format: Format,
    credit: str,
    columns: int = 3,
    per_block: bool = False,
    crop: bool = False,
    causes: bool = False,
) -> bytes:
    """Draws the grid.

    `causes` starts each caption with the cause of the first run's result, as a links run always does.
    """
    if not 1 <= len(subjects) <= MOST_PANELS:
        raise MdcrError(f"A grid holds 1 to {MOST_PANELS} cases, not {len(subjects)}.")
    if not 1 <= columns <= MOST_COLUMNS:
        raise MdcrError(f"A grid has 1 to {MOST_COLUMNS} columns, not {columns}.")
    columns = min(columns, len(subjects))
    width = (INNER_WIDTH - _BETWEEN_COLUMNS * (columns - 1)) / columns
    size = min(16, 9 + width / 80)
    weight = (INNER_WIDTH / width) ** 0.6
    shared_runs = _shared_runs(subjects)

    shapes: list[Shape] = []
    top = bottom = float(MARGIN)
    for index, subject in enumerate(subjects):
        if index and index % columns == 0:
            top = bottom + _BETWEEN_ROWS
        x = MARGIN + index % columns * (width + _BETWEEN_COLUMNS)
        view = Inset(x, top, width, subject_view(subject, per_block=per_block, weight=weight, crop=crop))
        cause = _cause(subject) if causes or subject.links_runs else ""
        caption, end = _caption(subject, ascii_lowercase[index], cause, view, size)
        outcomes, end = legend(_outcomes(subject, shared_runs), x, end + 3, width, size - 1)
        shapes += framed(view) + caption + outcomes
        bottom = max(bottom, end)

    key, bottom = legend(
        _legend_entries(subjects, shared_runs), MARGIN, bottom + _BETWEEN_ROWS, INNER_WIDTH, _LEGEND_SIZE
    )
    return finish(shapes + key, bottom + 6, credit=credit, title=_sources(subjects), format=format)


def _cause(subject: Subject) -> str:
    if subject.links_runs and subject.links_runs[0].slot == 0:
        return cause_of(subject, subject.links_runs[0])
    return subject.predictions[0].cause if subject.predictions else ""


def _caption(
    subject: Subject, letter: str, cause: str, view: Inset, size: float
) -> tuple[list[Shape], float]:
    """Returns the shapes of the panel's letter, cause and utterance, and the y at which they end."""
    dialogue, top, indent = subject.dialogue, view.box.y2 + 5, 1.9 * size
    if subject.mention:
        first, last = subject.mention.positions[0], subject.mention.positions[-1]
        lines = [line for line in dialogue.lines if line.end > first and line.start <= last]
    else:
        lines = dialogue.spoken_lines[subject.last_step : subject.last_step + 1]
    words = [word for line in lines for word in line_words(dialogue, line, size, subject.mention)]
    font = Font(size, bold=True)
    rows = wrap(words_of(cause, font, palette.INK), view.width - indent, _CAPTION_ROWS)
    rows += wrap(words, view.width - indent, _CAPTION_ROWS, ends_of(subject.mention))
    mark = Text(view.x, baseline_below(top, font), f"({letter})", font, palette.INK)
    return [mark, *paragraph(rows, view.x + indent, top)], top + max(height_of(rows), size * LEADING)


def _shared_runs(subjects: Sequence[Subject]) -> list[str | None]:
    """Names the run that each style of predicted box stands for, or gives None if it differs between panels."""
    shared: list[str | None] = []
    for index in range(max(len(subject.predictions) for subject in subjects)):
        runs = {
            run_name(subject.predictions[index]) for subject in subjects if index < len(subject.predictions)
        }
        shared.append(runs.pop() if len(runs) == 1 else None)
    return shared


def _outcomes(subject: Subject, shared_runs: Sequence[str | None]) -> list[Entry]:
    entries = []
    for index, (pen, prediction) in enumerate(with_pens(subject, subject.predictions)):
        name = "" if shared_runs[index] else run_name(prediction)
        entries.append(Entry(pen, name, outcome(prediction, explain=True)))
    entries += panel_entries(subject)
    return entries + view_notes(subject)


def _legend_entries(subjects: Sequence[Subject], shared_runs: Sequence[str | None]) -> list[Entry]:
    has_gold = any(shows_gold_boxes(subject) or marked_labels(subject) for subject in subjects)
    entries = [Entry(style.GOLD_PEN, "Gold")] if has_gold else []
    for slot, run in zip(subjects[0].box_slots, shared_runs, strict=False):
        entries.append(Entry(style.RUN_PENS[slot], "Predicted", run or ""))
    for drawn in subjects[0].links_runs[:1]:
        entries.append(Entry(style.RUN_PENS[drawn.slot], "Predicted antecedent", links_run_name(drawn)))
    return entries


def _sources(subjects: Sequence[Subject]) -> str:
    return "; ".join(
        f"({letter}) {subject.dialogue.id} {subject.mention.id if subject.mention else f'frame {subject.frame}'}"
        for letter, subject in zip(ascii_lowercase, subjects, strict=False)
    )
