"""Sets words in rows: wrapping, cutting and highlighting."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from mdcr_explore.corpus.box import Box
from mdcr_explore.scene import palette
from mdcr_explore.scene.fonts import Font, printable
from mdcr_explore.scene.shapes import Pen, Polygon, Rectangle, Shape, Text, corners

ELLIPSIS = "…"
LEADING = 1.35

_LONGEST_WORD = 400
_SWATCH_EMS, _SWATCH_ROOM_EMS = 0.66, 0.92


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    font: Font
    colour: str
    fill: str | None = None
    position: int | None = None
    """The word's position in the dialogue, or None if it does not come from there."""
    clings: bool = False
    """Whether it was typed with no space before it."""
    swatch: str | None = None
    """The name of a block's colour, to show as a small square before the word."""
    x: float = 0
    """The distance from the start of the row, which is set when the word is put in one."""

    @property
    def indent(self) -> float:
        return self.font.size * _SWATCH_ROOM_EMS if self.swatch else 0

    @property
    def right(self) -> float:
        return self.x + self.indent + self.font.width(self.text)


TextRow = list[Word]


def words_of(text: str, font: Font, colour: str) -> list[Word]:
    return [Word(word, font, colour) for word in printable(text).split()]


def cut(text: str, font: Font, width: float) -> str:
    """Returns the text if it fits, or else as much of its start as fits with an ellipsis."""
    if len(text) <= _LONGEST_WORD and font.width(text) <= width:
        return text
    lengths = range(1, min(len(text), _LONGEST_WORD))
    return text[: bisect_right(lengths, width, key=lambda n: font.width(text[:n] + ELLIPSIS))] + ELLIPSIS


def wrap(words: Sequence[Word], width: float, most_rows: int, keep: Collection[int] = ()) -> list[TextRow]:
    """Wraps words into rows. If there are too many, it keeps those nearest the positions in `keep`, or the start."""
    # A cut word leaves room for the ellipsis that may follow it.
    words = [replace(word, text=cut(word.text, word.font, width - 2 * word.font.size)) for word in words]
    rows = _fill_rows(words, width)
    if len(rows) <= most_rows:
        return rows
    anchors = [index for index, word in enumerate(words) if word.position in keep] or [0]
    nearest = sorted(range(len(words)), key=lambda index: min(abs(index - anchor) for anchor in anchors))

    def rows_with(count: int) -> list[TextRow]:
        return _fill_rows(_with_gaps(words, set(nearest[:count])), width)

    fitting = bisect_right(range(1, len(words)), most_rows, key=lambda count: len(rows_with(count)))
    return rows_with(max(fitting, len(anchors)))


def height_of(rows: Sequence[TextRow]) -> float:
    return sum(row[0].font.size * LEADING for row in rows)


def paragraph(rows: Iterable[TextRow], x: float, top: float) -> list[Shape]:
    shapes: list[Shape] = []
    for row in rows:
        shapes += row_shapes(row, x, top)
        top += height_of([row])
    return shapes


def row_shapes(row: TextRow, x: float, top: float) -> list[Shape]:
    fills: list[Shape] = []
    texts: list[Shape] = []
    for (font, colour, fill), group in groupby(row, lambda word: (word.font, word.colour, word.fill)):
        run = list(group)
        if fill:
            fills.append(Rectangle(box_round(run, x, top), fill, font.size / 5))
        baseline = baseline_below(top, font)
        starts = [index for index, word in enumerate(run) if word.swatch or not index]
        for start, end in pairwise([*starts, len(run)]):
            first = run[start]
            if first.swatch:
                fills.append(_swatch(first.swatch, x + first.x, baseline, font.size))
            texts.append(Text(x + first.x + first.indent, baseline, joined(run[start:end]), font, colour))
    return fills + texts


def _swatch(colour: str, left: float, baseline: float, size: float) -> Shape:
    side = size * _SWATCH_EMS
    square = corners(Box(left, baseline - side, left + side, baseline))
    return Polygon(square, palette.BLOCK_COLOURS[colour], Pen(palette.SOFT_EDGES[colour], size / 20))


def joined(words: Sequence[Word]) -> str:
    return words[0].text + "".join(
        _space_between(left, right) + right.text for left, right in pairwise(words)
    )


def baseline_below(top: float, font: Font) -> float:
    return top + font.size


def box_round(run: Sequence[Word], x: float, top: float) -> Box:
    size = run[0].font.size
    return Box(x + run[0].x - size / 8, top + size * 0.06, x + run[-1].right + size / 8, top + size * 1.28)


def _space_between(left: Word, right: Word) -> str:
    return "" if right.clings and left.position is not None else " "


def _fill_rows(words: Iterable[Word], width: float) -> list[TextRow]:
    """Fills rows with words. Tokens that were typed as one word stay in one row, unless they are wider than a row."""
    typed: list[list[Word]] = []
    for word in words:
        if typed and word.clings and _appended([], [*typed[-1], word])[-1].right <= width:
            typed[-1].append(word)
        else:
            typed.append([word])
    rows: list[TextRow] = []
    for parts in typed:
        if rows and (longer := _appended(rows[-1], parts))[-1].right <= width:
            rows[-1] = longer
        else:
            rows.append(_appended([], parts))
    return rows


def _appended(row: TextRow, words: Iterable[Word]) -> TextRow:
    row = list(row)
    for word in words:
        x = 0.0
        if row:
            padding = word.font.size / 8 if row[-1].fill != word.fill else 0
            x = row[-1].right + word.font.width(_space_between(row[-1], word)) + padding
        row.append(replace(word, x=x))
    return row


def _with_gaps(words: Sequence[Word], kept: set[int]) -> list[Word]:
    shown = []
    for index, word in enumerate(words):
        if index in kept:
            shown.append(word)
        elif index == 0 or index - 1 in kept:
            shown.append(replace(word, text=ELLIPSIS, position=None, clings=False, swatch=None))
    return shown
