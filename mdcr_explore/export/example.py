"""Writes some turns of a dialogue as a numbered example for a linguistics paper, in LaTeX with gb4e."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from mdcr_explore.corpus.action_wording import actions_in_words
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention, Span
from mdcr_explore.export.example_brackets import brackets_of
from mdcr_explore.export.example_excerpt import Excerpt, excerpt_of
from mdcr_explore.export.latex import as_typed
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.store.snapshot import Snapshot

Piece = tuple[Literal["words", "focus", "actions", "open", "close"], str]
"""The kind and the text of one part of a row. The text of a closing bracket is its index."""

_PIECES = {
    "words": "%s",
    "focus": r"\textbf{%s}",
    "actions": r"\textit{%s}",
    "open": "{[}%s",
    "close": r"]\textsubscript{%s}",
}


@dataclass(frozen=True, slots=True)
class ExampleRow:
    speaker: str
    """Empty for a row of actions, and for the ellipsis where turns are left out."""
    pieces: list[Piece]


@dataclass(frozen=True, slots=True)
class Example:
    label: str
    rows: list[ExampleRow]
    small_print: str
    """The links that indices cannot show, and the citation."""
    excerpt: Excerpt


def example_of(
    snapshot: Snapshot,
    dialogue_id: str,
    *,
    mention_id: str | None = None,
    step: int | None = None,
    first_step: int | None = None,
    last_step: int | None = None,
    actions: bool = True,
    antecedents: bool | None = None,
) -> Example:
    """Makes an example of the turns around a mention or a step, or of a range of steps.

    A range is widened to whole lines of chat. `antecedents` adds the turns of the mention's antecedents, however
    far back they are. It defaults to true unless `first_step` is given.
    """
    dialogue = snapshot.corpus.dialogue(dialogue_id)
    mention = None if mention_id is None else mention_named(dialogue, mention_id)
    with_antecedents = first_step is None if antecedents is None else antecedents
    excerpt = excerpt_of(dialogue, mention, step, first_step, last_step, with_antecedents)
    return set_out(dialogue, excerpt, mention, actions, _source(snapshot, dialogue))


def set_out(
    dialogue: Dialogue, excerpt: Excerpt, focus: Mention | None, actions: bool, source: str
) -> Example:
    turns = [excerpt.turns[index] for index in excerpt.shown]
    lines = [line for turn in turns for line in turn.said + (turn.done if actions else [])]
    brackets = brackets_of(dialogue, [p for line in lines for p in range(line.start, line.end)], focus)
    rows: list[ExampleRow] = []
    steps: list[Span] = []
    for turn in turns:
        if steps and steps[-1][1] + 1 == turn.first_step:
            steps[-1] = steps[-1][0], turn.last_step
        else:
            rows += [ExampleRow("", [("words", "…")])] if steps else []
            steps.append((turn.first_step, turn.last_step))
        said = range(turn.said[0].start, turn.said[-1].end)
        speaker = (turn.said[0].speaker or "unknown").capitalize()
        rows.append(ExampleRow(speaker, _merged(_speech(dialogue, said, brackets.indices, focus))))
        for line in turn.done if actions else []:
            rows.append(
                ExampleRow("", _merged(_actions(dialogue, range(line.start, line.end), brackets.indices)))
            )
    listed = ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in steps)
    name = f"{dialogue.id}-{focus.id.removeprefix('markable_') + '-at-' if focus else ''}{listed}"
    citation = f"({source}; dialogue {dialogue.id}, turn{'' if listed.isdigit() else 's'} {listed})"
    return Example(
        label="ex:" + re.sub(r"[^A-Za-z0-9]+", "-", name),
        rows=rows,
        small_print=" ".join([*brackets.notes, citation]),
        excerpt=excerpt,
    )


def to_gb4e(example: Example) -> str:
    """Returns an ASCII fragment of LaTeX that needs only gb4e, and no bibliography."""
    widest = max((row.speaker for row in example.rows), key=len)
    return "\n".join(
        [
            r"% Needs \usepackage{gb4e}, loaded after other packages.",
            r"\begin{exe}",
            rf"\ex\label{{{example.label}}}",
            rf"\begin{{xlist}}[{as_typed(widest)}:]\raggedright",
            *(f"  {_row(row)}" for row in example.rows),
            r"\end{xlist}",
            rf"{{\smallskip\footnotesize\raggedright {as_typed(example.small_print)}\par}}",
            r"\end{exe}",
            "",
        ]
    )


def _row(row: ExampleRow) -> str:
    text = "".join(
        "]" if piece == ("close", "") else _PIECES[piece[0]] % as_typed(piece[1]) for piece in row.pieces
    )
    return rf"\exi{{{as_typed(row.speaker)}:}} {text}" if row.speaker else rf"\sn {text}"


def _source(snapshot: Snapshot, dialogue: Dialogue) -> str:
    if snapshot.is_demo:
        source = "model-written demo of mdcr-explore, no part of MDC-R"
    elif dialogue.is_log_only:
        source = "MDC, Narayan-Chen et al. 2019"
    else:
        source = "MDC-R, Madge et al. 2025"
    return (
        f"{source}, gold as corrected by {snapshot.coder}"
        if snapshot.coder and dialogue.annotated
        else source
    )


def _speech(
    dialogue: Dialogue, positions: range, indices: dict[Span, str], focus: Mention | None
) -> Iterator[Piece]:
    bold = set(focus.positions if focus else ())
    for position in positions:
        if position > positions.start and dialogue.is_spaced(position - 1, position):
            yield "focus" if {position - 1, position} <= bold else "words", " "
        word: Piece = "focus" if position in bold else "words", dialogue.words[position]
        yield from _bracketed(word, (position, position), indices)


def _actions(dialogue: Dialogue, positions: range, indices: dict[Span, str]) -> Iterator[Piece]:
    """Words a run of actions as a whole, unless only a part of it is in brackets."""
    yield "actions", "(Builder "
    for _, group in groupby(positions, lambda at: [span for span in indices if span[0] <= at <= span[1]]):
        part = list(group)
        if part[0] > positions.start:
            yield "actions", ", "
        words = actions_in_words(a for a in dialogue.actions if part[0] <= a.position <= part[-1])
        yield from _bracketed(("actions", words or dialogue.typed_text(part)), (part[0], part[-1]), indices)
    yield "actions", ")"


def _bracketed(piece: Piece, at: Span, indices: dict[Span, str]) -> Sequence[Piece]:
    opening: list[Piece] = [("open", "") for first, _ in indices if first == at[0]]
    ending = sorted((span for span in indices if span[1] == at[1]), reverse=True)
    closing: list[Piece] = [("close", indices[span]) for span in ending]
    return [*opening, piece, *closing]


def _merged(pieces: Iterator[Piece]) -> list[Piece]:
    merged: list[Piece] = []
    for kind, text in pieces:
        if merged and merged[-1][0] == kind and kind not in ("open", "close"):
            merged[-1] = kind, merged[-1][1] + text
        else:
            merged.append((kind, text))
    return merged
