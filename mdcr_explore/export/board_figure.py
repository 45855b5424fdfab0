"""The leaderboard as a chart: runs or groups with their intervals, beside the paper's figure."""

import html
import math
from pathlib import Path
from typing import NamedTuple

import plotly.graph_objects as go

from mdcr_explore.analysis.published import REPORTED
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.figure.chart import ACCENT, MUTED, chart_figure, round_numbers
from mdcr_explore.export.figure.page import format_of
from mdcr_explore.export.leaderboard import score_text
from mdcr_explore.export.scope import extent, marked, mixed_group_notes, run_notes, scope_notes
from mdcr_explore.files import write_atomically
from mdcr_explore.reports.metrics import CONCRETE, TITLES, checked_metric
from mdcr_explore.reports.task_board import Board, task_board

_ROW_PIXELS = 36
_LONGEST_NAME = 34
_BESIDE_THE_BAR = 0.28
_ROOM_FOR_FIGURES = 1.28


class Chart(NamedTuple):
    figure: go.Figure
    title: str
    key: list[str]
    """What the marks mean."""
    notes: list[str]
    """What was scored, for a file, which is read without the page around it."""


def board_chart(board: Board, metric: str) -> Chart:
    scope, title = board.scope, TITLES[board.scope.task][metric]
    if metric == CONCRETE:
        raise MdcrError(f"To draw {CONCRETE}, choose the subset concrete and the metric conll_f1.")
    rows = [(entrant, row) for entrant, row in board.rows() if not math.isnan(row[metric])]
    if not rows:
        raise MdcrError(f"No run has a score for {title}, so there is nothing to draw.")
    rows.sort(key=lambda each: -each[1][metric])
    labels = [marked(scope, entrant._replace(name=_shortened(entrant.name))) for entrant, _ in rows]
    means, lows, highs = ([row[metric + end] * 100 for _, row in rows] for end in ("", "_low", "_high"))
    texts = [score_text(row, metric, with_bounds=False) for _, row in rows]
    key = ["Bars are 95% intervals from a bootstrap over dialogues."]
    figure = go.Figure()
    # Each row's figure is written after its last mark.
    ends = [_largest(*marks) for marks in zip(means, highs, strict=True)]

    def mark(points: list[tuple[float, int]], symbol: str, size: int, shift: float = 0) -> None:
        xs, ys = [x for x, _ in points], [y + shift for _, y in points]
        figure.add_scatter(
            x=xs, y=ys, mode="markers", marker={"color": MUTED, "symbol": symbol, "size": size}
        )
        for x, y in points:
            ends[y] = _largest(ends[y], x)

    below, above = (
        [abs(bound - mean) for bound, mean in zip(side, means, strict=True)] for side in (lows, highs)
    )
    figure.add_scatter(
        x=means,
        y=list(range(len(rows))),
        mode="markers",
        marker={"color": ACCENT, "size": 13},
        error_x={"array": above, "arrayminus": below, "color": ACCENT, "thickness": 2},
    )
    if any(len(entrant.runs) > 1 for entrant, _ in rows):
        of_run = task_board(scope, board.runs).table.set_index("run")[metric] * 100
        mark(
            [
                (of_run[run], y)
                for y, (entrant, _) in enumerate(rows)
                if len(entrant.runs) > 1
                for run in entrant.runs
            ],
            "circle-open",
            7,
            _BESIDE_THE_BAR,
        )
        key.append("A group has the mean ± standard deviation of its runs, which are the small circles.")
    if scope.published:
        mark(
            [(row[f"published_{metric}"] * 100, y) for y, (_, row) in enumerate(rows)],
            "square-open",
            8,
            -_BESIDE_THE_BAR,
        )
        key.append("Squares are the scores on the published gold.")
    if reported := REPORTED.get(metric):
        model, value = reported
        labels.append(f"{model} (paper)")
        ends.append(value)
        mark([(value, len(rows))], "diamond", 12)
        why_not = _why_not_comparable(board)
        texts.append(f"{value:.1f}" + ", not comparable" * bool(why_not))
        key.append(f"The diamond is as reported in the paper, on all 101 dialogues{why_not}.")
        if not why_not:
            line = {"color": MUTED, "width": 1, "dash": "dash"}
            figure.add_shape(type="line", x0=value, x1=value, y0=-0.5, y1=len(rows), line=line, layer="below")
    most = max(max(ends) * _ROOM_FOR_FIGURES, ends[-1] * 1.6 * (len(ends) > len(rows)), 1)
    figure.add_scatter(
        x=[end + most / 50 for end in ends],
        y=list(range(len(ends))),
        mode="text",
        text=texts,
        textposition="middle right",
        cliponaxis=False,
    )
    _lay_out(figure, labels, title, most)
    notes = [
        extent(scope),
        *scope_notes(scope),
        *mixed_group_notes(scope, board.entrants),
        *run_notes(scope, board.runs),
    ]
    return Chart(figure, f"{title} by {'group' if board.by_group else 'run'}", key, notes)


def write_board_figure(board: Board, metric: str | None, path: Path) -> None:
    kind = format_of(path)
    figure, title, key, notes = board_chart(board, checked_metric(board.scope.task, metric))
    credit = board.scope.snapshot.corpus_credit
    write_atomically(path, chart_figure(figure, title, [*key, *notes], credit, kind))


def _lay_out(figure: go.Figure, labels: list[str], title: str, most: float) -> None:
    ticks = [tick for tick in round_numbers(0, most) if tick <= 100]
    figure.update_layout(
        height=_ROW_PIXELS * max(len(labels), 2) + 70,
        hovermode=False,
        xaxis={
            "title": f"{title} (%)",
            "range": [-most / 50, most],
            "tickvals": ticks,
            "fixedrange": True,
            "showgrid": True,
        },
        yaxis={
            "tickvals": list(range(len(labels))),
            "ticktext": [html.escape(label, quote=False) for label in labels],
            "range": [len(labels) - 0.5, -0.5],
            "fixedrange": True,
            "zeroline": False,
            "showgrid": False,
        },
    )


def _why_not_comparable(board: Board) -> str:
    scope = board.scope
    reasons = ["on the demo"] * scope.snapshot.is_demo + ["under a filter"] * bool(scope.selection)
    reasons += ["on corrected gold"] * bool(scope.snapshot.correction)
    return f", and is not comparable with scores {' or '.join(reasons)}" if reasons else ""


def _largest(*values: float) -> float:
    return max(value for value in values if not math.isnan(value))


def _shortened(name: str) -> str:
    """The end stays, since the runs of an experiment often differ only there."""
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"
