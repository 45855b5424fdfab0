"""Charts the leaderboard: runs or groups with their intervals, beside the score that the paper reports."""

import math
from pathlib import Path
from typing import NamedTuple

from mdcr_explore.analysis.published import REPORTED
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.chart import Row, Rows, SideMark, known_bounds, number_axis
from mdcr_explore.export.score_notes import extent, marked, mixed_group_notes, run_notes, scope_notes
from mdcr_explore.export.score_text import score_text
from mdcr_explore.files import write_atomically
from mdcr_explore.reports.metrics import CONCRETE, TITLES, checked_metric
from mdcr_explore.reports.task_board import Board, task_board

_LONGEST_NAME = 34
_ROOM_FOR_TEXT = 1.28
_ROOM_FOR_THE_PAPERS_TEXT = 1.6


class BoardChart(NamedTuple):
    figure: Rows
    title: str
    key: list[str]
    """What the marks mean."""
    notes: list[str]
    """What was scored. A file needs this, since it is read without the page around it."""


def board_chart(board: Board, metric: str) -> BoardChart:
    scope, title = board.scope, TITLES[board.scope.task][metric]
    if metric == CONCRETE:
        raise MdcrError(f"To draw {CONCRETE}, choose the subset concrete and the metric conll_f1.")
    if not (rows := _rows(board, metric)):
        raise MdcrError(f"No run has a score for {title}, so there is nothing to draw.")
    key = ["Bars are 95% intervals from a bootstrap over dialogues."]
    if any(kind == "run" for row in rows for kind, _ in row.marks):
        key.append("A group has the mean ± standard deviation of its runs, which are the small circles.")
    if scope.published:
        key.append("Squares are the scores on the published gold.")
    most, rule = max(1, *(row.end * _ROOM_FOR_TEXT for row in rows)), None
    if reported := REPORTED.get(metric):
        model, value = reported
        why_not = _why_not_comparable(board)
        text = f"{value:.1f}" + ", not comparable" * bool(why_not)
        rows.append(Row(f"{model} (paper)", math.nan, text, marks=[("reported", value)]))
        key.append(f"The diamond is as reported in the paper, on all 101 dialogues{why_not}.")
        most, rule = max(most, value * _ROOM_FOR_THE_PAPERS_TEXT), None if why_not else value
    axis = number_axis(0, most, f"{title} (%)", last_tick=100)._replace(start=-most / 50)
    notes = [
        extent(scope),
        *scope_notes(scope),
        *mixed_group_notes(scope, board.entrants),
        *run_notes(scope, board.runs),
    ]
    heading = f"{title} by {'group' if board.by_group else 'run'}"
    return BoardChart(Rows("dots", rows, axis, rule), heading, key, notes)


def write_board_figure(board: Board, metric: str | None, path: Path) -> None:
    # The Runs page imports this module, and needs none of the drawing code.
    from mdcr_explore.export.figure.chart import chart_figure
    from mdcr_explore.export.figure.page import format_of

    kind = format_of(path)
    figure, title, key, notes = board_chart(board, checked_metric(board.scope.task, metric))
    credit = board.scope.snapshot.corpus_credit
    write_atomically(path, chart_figure(figure, title, [*key, *notes], credit, kind))


def _rows(board: Board, metric: str) -> list[Row]:
    """Returns the chart's rows, best first. Entrants that have no score are left out."""
    scope, rows = board.scope, []
    has_groups = any(len(entrant.runs) > 1 for entrant in board.entrants)
    of_run = task_board(scope, board.runs).table.set_index("run")[metric] if has_groups else None
    for entrant, scores in board.rows():
        if math.isnan(scores[metric]):
            continue
        marks: list[SideMark] = []
        if of_run is not None and len(entrant.runs) > 1:
            marks += [("run", of_run[run] * 100) for run in entrant.runs]
        if scope.published:
            marks.append(("published", scores[f"published_{metric}"] * 100))
        label = marked(scope, entrant._replace(name=_shortened(entrant.name)))
        mean, low, high = (scores[metric + end] * 100 for end in ("", "_low", "_high"))
        text = score_text(scores, metric, with_bounds=False)
        rows.append(Row(label, mean, text, known_bounds(low, high), marks=marks))
    return sorted(rows, key=lambda row: -row.value)


def _why_not_comparable(board: Board) -> str:
    scope = board.scope
    reasons = ["on the demo"] * scope.snapshot.is_demo + ["under a filter"] * bool(scope.selection)
    reasons += ["on corrected gold"] * bool(scope.snapshot.correction)
    return f", and is not comparable with scores {' or '.join(reasons)}" if reasons else ""


def _shortened(name: str) -> str:
    """Cuts the middle, since the names of an experiment's runs often differ only at the end."""
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"
