"""Draws the figure of one case: its phrase, scene, legend and utterances."""

from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.entries import subject_entries
from mdcr_explore.export.figure.legend import legend
from mdcr_explore.export.figure.page import INNER_WIDTH, MARGIN, Format, finish, framed, small_print
from mdcr_explore.export.figure.prose import height_of, paragraph, words_of, wrap
from mdcr_explore.export.figure.speech import phrase_of
from mdcr_explore.export.figure.subject import Subject
from mdcr_explore.export.figure.transcript import transcript
from mdcr_explore.export.figure.view import subject_view
from mdcr_explore.scene import palette
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.shapes import Inset, Pen, Polyline, Shape

_PHRASE_FONT = Font(22, bold=True)
_LEGEND_SIZE = 15
_SPACE = 10


def subject_figure(
    subject: Subject,
    *,
    format: Format,
    credit: str,
    utterances: int = 0,
    actions: bool = False,
    per_block: bool = False,
    labels: bool = False,
) -> bytes:
    """Draws the figure. `per_block` draws every box instead of one merged box, and `labels` applies to drawn scenes.

    `actions` adds what the Builder did between and after the utterances. At least one utterance is shown with
    `actions`, and also with a links run unless the viewer's settings are given.
    """
    shapes: list[Shape] = []
    y: float = MARGIN
    phrase = phrase_of(subject.dialogue, subject.mention) if subject.mention else ""
    if rows := wrap(words_of(phrase, _PHRASE_FONT, palette.INK), INNER_WIDTH, most_rows=2):
        shapes += paragraph(rows, MARGIN, y - 4)
        y += height_of(rows) + 2

    view = Inset(MARGIN, y, INNER_WIDTH, subject_view(subject, per_block=per_block, labels=labels))
    shapes += framed(view)
    y = view.box.y2 + _SPACE

    entries = subject_entries(subject, explain=True)
    if entries:
        key, y = legend(entries, MARGIN, y, INNER_WIDTH, _LEGEND_SIZE)
        shapes += key
        y += _SPACE
    if actions or (subject.links_runs and subject.display.links == "own"):
        utterances = max(utterances, 1)
    if utterances > 0:
        if entries:
            shapes.append(Polyline([(MARGIN, y), (MARGIN + INNER_WIDTH, y)], Pen(style.RULE, 0.8)))
            y += _SPACE
        talk, y = transcript(subject, utterances, MARGIN, y, INNER_WIDTH, actions=actions)
        shapes += talk
        y += _SPACE

    source = _source(subject)
    source_shapes, y = small_print(source, y)
    return finish(shapes + source_shapes, y, credit=credit, title=f"{phrase} {source}".strip(), format=format)


def _source(subject: Subject) -> str:
    mention = [subject.mention.id] if subject.mention else []
    view = "screenshot" if subject.screenshot else "redrawn scene"
    flag = ["no reference annotation"] * subject.dialogue.is_log_only
    return " · ".join([subject.dialogue.id, *flag, *mention, f"frame {subject.frame}", view])
