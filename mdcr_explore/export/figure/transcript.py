"""Draws a figure's last few utterances and the actions among them, with links to their antecedents."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from mdcr_explore.corpus.dialogue import Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.actions import action_lines, action_words
from mdcr_explore.export.figure.legend import Entry, legend
from mdcr_explore.export.figure.prose import (
    ELLIPSIS,
    LEADING,
    TextRow,
    Word,
    baseline_below,
    row_shapes,
    wrap,
)
from mdcr_explore.export.figure.routing import Extent, Route, Router
from mdcr_explore.export.figure.speech import ends_of, line_words, speaker_of
from mdcr_explore.export.figure.subject import Subject
from mdcr_explore.export.figure.wires import Wire, wires_of
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.shapes import Shape, Text

_SIZE = 17
_ROW_HEIGHT = _SIZE * LEADING
_SPEAKER_FONT = Font(14, bold=True)
_SPEAKER_WIDTH = 74
_GUTTER = 36
_LEGEND_SIZE = 14
_BETWEEN_LINES = 5
_MOST_ROWS = 5
_MOST_ROWS_OF_CODES = 1
"""The limit for actions that are shown only because a link leads to them. They keep the corpus's own spelling."""


class _TranscriptRow(NamedTuple):
    words: TextRow
    speaker: str = ""
    space_above: float = 0
    opens_wrapped_line: bool = False


def _legend_entries(wires: Sequence[Wire]) -> list[Entry]:
    kinds = list(style.LINK_PENS)
    in_order = sorted(wires, key=lambda wire: (kinds.index(wire.kind), wire.is_crossed))
    return [Entry(pen, "", meaning) for pen, meaning in dict.fromkeys((w.pen, w.meaning) for w in in_order)]


def transcript(
    subject: Subject, utterances: int, x: float, top: float, width: float, *, actions: bool = False
) -> tuple[list[Shape], float]:
    """Returns the shapes of the lines, the links and their legend, and the y at which they end."""
    text_x = x + _SPEAKER_WIDTH + _GUTTER
    lines = subject.dialogue.spoken_lines[: subject.last_step + 1][-utterances:]
    links = wires_of(subject, lines)
    rows = _rows(subject, lines, links, x + width - text_x, actions)
    router = Router(_routes(links, rows, text_x), (x + _SPEAKER_WIDTH, text_x - 11), x + width)
    shapes: list[Shape] = []
    row_tops = []
    for index, row in enumerate(rows):
        top += max(router.gap_height(index), row.space_above if index else 0)
        row_tops.append(top)
        if row.speaker:
            shapes.append(Text(x, baseline_below(top, Font(_SIZE)), row.speaker, _SPEAKER_FONT, style.MUTED))
        shapes += row_shapes(row.words, text_x, top)
        top += _ROW_HEIGHT
    if router.routes:
        key, top = legend(
            _legend_entries(links), text_x, top + _LEGEND_SIZE / 2, x + width - text_x, _LEGEND_SIZE
        )
        shapes += router.shapes(row_tops, _ROW_HEIGHT) + key
    return shapes, top


def _rows(
    subject: Subject, last_lines: Sequence[Line], links: Sequence[Wire], width: float, actions: bool
) -> list[_TranscriptRow]:
    dialogue = subject.dialogue
    linked = [end for link in links for end in (link.anaphor, link.antecedent)]
    highlighted = {position for mention in linked for position in mention.positions}
    ends = ends_of(subject.mention).union(*map(ends_of, linked))
    lines = [*last_lines, *map(dialogue.line_at, ends)]
    if actions:
        lines += action_lines(subject, lines)

    rows: list[_TranscriptRow] = []
    previous: Line | None = None
    for _, line in sorted({line.start: line for line in lines}.items()):
        if previous and line.step - previous.step > (0 if line.is_action else 1):
            rows.append(_TranscriptRow([Word(ELLIPSIS, Font(_SIZE), style.MUTED)]))
        if line.is_action and actions:
            words, most_rows = action_words(subject, line, _SIZE, linked), _MOST_ROWS
        else:
            words = line_words(dialogue, line, _SIZE, subject.mention, highlighted)
            most_rows = _MOST_ROWS_OF_CODES if line.is_action else _MOST_ROWS
        first, *rest = wrap(words, width, most_rows, ends)
        speaker = "(action)" if line.is_action else speaker_of(line, _SPEAKER_FONT, _SPEAKER_WIDTH)
        rows += [_TranscriptRow(first, speaker, _BETWEEN_LINES, bool(rest)), *map(_TranscriptRow, rest)]
        previous = line
    return rows


def _routes(links: Sequence[Wire], rows: Sequence[_TranscriptRow], x: float) -> list[Route]:
    routes = []
    for link in links:
        sources = _spans(link.anaphor, rows, x)
        # An antecedent that contains the anaphor is pointed at by its other words.
        goals = _spans(link.antecedent, rows, x, without=link.anaphor) or _spans(link.antecedent, rows, x)
        pairs = [(source, goal) for source in sources for goal in goals]
        routes.append(Route(link, *min(pairs, key=lambda pair: abs(pair[0].row - pair[1].row))))
    return routes


def _spans(
    mention: Mention, rows: Sequence[_TranscriptRow], x: float, without: Mention | None = None
) -> list[Extent]:
    """Finds the first unbroken stretch of the mention in each row."""
    positions = set(mention.positions) - set(without.positions if without else ())
    spans = []
    for index, row in enumerate(rows):
        ahead = dropwhile(lambda word: word.position not in positions, row.words)
        if words := list(takewhile(lambda word: word.position in positions, ahead)):
            spans.append(Extent(index, x + words[0].x, x + words[-1].right, row.opens_wrapped_line))
    return spans
