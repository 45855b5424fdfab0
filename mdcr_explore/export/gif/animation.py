"""Draws each shot of a storyboard above its caption, legend and credit."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from types import MappingProxyType

from PIL import Image

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.checks import check_step
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.display import PLAIN, Display
from mdcr_explore.export.figure.entries import subject_entries
from mdcr_explore.export.figure.legend import legend
from mdcr_explore.export.figure.page import INNER_WIDTH, MARGIN, WIDTH, small_print
from mdcr_explore.export.figure.prose import baseline_below, height_of, paragraph, wrap
from mdcr_explore.export.figure.speech import ends_of, line_words, speaker_of
from mdcr_explore.export.figure.subject import LinksRun, Prediction, Subject
from mdcr_explore.export.figure.view import subject_view
from mdcr_explore.export.gif.encoding import encode
from mdcr_explore.export.gif.storyboard import Shot, storyboard
from mdcr_explore.progress import Progress, silent
from mdcr_explore.scene.camera import Camera
from mdcr_explore.scene.drawing import view_picture
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.illustration import HAIRLINE, Scene, illustrate
from mdcr_explore.scene.raster import to_image
from mdcr_explore.scene.shapes import Picture, Shape, Text

NARROWEST, WIDEST = 200, 2000

_WEIGHT = 1.1
_CAPTION_SIZE = 23
_CAPTION_ROWS = 3
_SPEAKER_FONT = Font(19, bold=True)
_SPEAKER_WIDTH = 104
_LEGEND_SIZE = 16

_CaptionKey = tuple[int, str | None]


def animate(
    dialogue: Dialogue,
    *,
    first_step: int = 0,
    last_step: int | None = None,
    predictions: Mapping[str, list[Prediction]] = MappingProxyType({}),
    links_runs: Sequence[LinksRun] = (),
    credit: str,
    width: int = 800,
    per_block: bool = False,
    labels: bool = False,
    display: Display = PLAIN,
    progress: Progress = silent,
) -> bytes:
    """Draws the GIF. Both the first and the last step are included, and `predictions` is keyed by mention id."""
    last_step = len(dialogue.spoken_lines) - 1 if last_step is None else last_step
    check_step(dialogue, first_step)
    check_step(dialogue, last_step)
    if last_step < first_step:
        raise MdcrError(f"The last step, {last_step}, comes before the first, {first_step}.")
    if not NARROWEST <= width <= WIDEST:
        raise MdcrError(f"A GIF is {NARROWEST} to {WIDEST} pixels wide, not {width}.")

    # What the Builder does next would give away the answer to a quiz.
    shots = storyboard(dialogue, first_step, last_step, outcome=display.shows_gold)
    subjects = [
        Subject(
            dialogue,
            shot.target,
            shot.frame,
            predictions.get(shot.target.id, []) if shot.target else [],
            step=shot.line.step,
            display=display,
            links_runs=links_runs,
        )
        for shot in shots
    ]
    read = [(shot, subject) for shot, subject in zip(shots, subjects, strict=True) if not shot.is_action]
    if dialogue.is_log_only:
        credit = f"This dialogue has no reference annotation. {credit}"
    bands = _bands({_caption_key(shot): (shot, subject) for shot, subject in read}, credit)

    def pictures() -> Iterator[tuple[Image.Image, int]]:
        view_height = round(width * IMAGE_HEIGHT / IMAGE_WIDTH)
        for key, group in groupby(enumerate(shots), lambda pair: _caption_key(pair[1])):
            band = to_image(bands[key], width)
            image = Image.new("RGB", (width, view_height + band.height))
            image.paste(band, (0, view_height))
            for index, shot in group:
                image.paste(to_image(_view(shot, subjects[index], per_block, labels), width))
                yield image, shot.milliseconds
                progress("Drawing the animation", index + 1, len(shots))

    return encode(pictures())


def _view(shot: Shot, subject: Subject, per_block: bool, labels: bool) -> Picture:
    if not shot.is_action:
        return subject_view(subject, per_block=per_block, labels=labels, weight=_WEIGHT)
    scene = Scene(Camera(shot.pose), subject.dialogue.blocks_in(shot.frame), labels=labels)
    return view_picture(illustrate(scene, HAIRLINE * _WEIGHT))


def _caption_key(shot: Shot) -> _CaptionKey:
    return shot.line.step, shot.target.id if shot.target else None


def _bands(captioned: Mapping[_CaptionKey, tuple[Shot, Subject]], credit: str) -> dict[_CaptionKey, Picture]:
    """Draws the band under the scene for each caption. All bands get the height of the tallest."""
    captions = {key: _caption(shot, subject) for key, (shot, subject) in captioned.items()}
    credit_shapes, bottom = small_print(credit, max(end for _, end in captions.values()) + 8)
    return {
        key: Picture(WIDTH, bottom + 6, style.PAPER, shapes + credit_shapes)
        for key, (shapes, _) in captions.items()
    }


def _caption(shot: Shot, subject: Subject) -> tuple[list[Shape], float]:
    """Returns the caption's shapes, and the y at which they end."""
    x, top, width = MARGIN + _SPEAKER_WIDTH, 10, INNER_WIDTH - _SPEAKER_WIDTH
    name = speaker_of(shot.line, _SPEAKER_FONT, _SPEAKER_WIDTH - 8)
    speaker = Text(MARGIN, baseline_below(top, Font(_CAPTION_SIZE)), name, _SPEAKER_FONT, style.MUTED)
    words = line_words(subject.dialogue, shot.line, _CAPTION_SIZE, shot.target)
    rows = wrap(words, width, _CAPTION_ROWS, ends_of(shot.target))
    entries = subject_entries(subject, explain=False)
    key, bottom = legend(entries, x, top + height_of(rows) + 4, width, _LEGEND_SIZE)
    return [speaker, *paragraph(rows, x, top), *key], bottom
