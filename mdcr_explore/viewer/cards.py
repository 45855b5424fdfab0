"""One mention as a card: all that the browser needs to paint it without loading its dialogue."""

from collections.abc import Sequence
from itertools import groupby
from urllib.parse import urlencode

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.responses import Response, response_to
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.scene.palette import MOST_RUNS
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.viewer.payload import Json, coloured_cells, labelled_cells, note_payload, rounded

CASES_PER_PAGE = 12
"""In the error gallery. The viewer needs it to lead back to a case's page."""

_CONTEXT_WORDS = 12
_MENTION_WORDS = 24
_EARLIER_LINE_WORDS = 40


def card(
    snapshot: Snapshot,
    dialogue_id: str,
    mention_id: str,
    *,
    predictions: Sequence[tuple[str, Sequence[Box], float | None]] = (),
    title: str = "",
    detail: str = "",
    badges: Sequence[str] = (),
    view: str | None = None,
    note: Note | None = None,
    bookmark: bool = False,
) -> Json:
    """`predictions` are (run, boxes, IoU). `view` is the query string that the card opens."""
    dialogue = snapshot.corpus.dialogue(dialogue_id)
    mention = dialogue.mention(mention_id)
    shown = predictions[:MOST_RUNS]
    own_view = [("id", dialogue.id), ("mention", mention.id), *(("run", run) for run, _, _ in shown)]
    if not shown:
        own_view.append(("camera", "auto"))
    line = dialogue.line_of(mention)
    response = Response([], []) if mention.gold else response_to(dialogue, line, mention.frame)
    screenshots = snapshot.screenshots.frames(dialogue.id).get(mention.frame)
    return {
        "dialogue": dialogue.id,
        "mention": mention.id,
        "frame": mention.frame,
        "pose": dialogue.pose_in(mention.frame),
        "blocks": labelled_cells(dialogue.blocks_in(mention.frame)),
        "added": coloured_cells(response.added),
        "removed": [block.label for block in response.removed],
        "screenshot": screenshots and ("labelled" if all(screenshots) else "blank"),
        "gold": rounded(mention.gold_boxes),
        "labels": mention.gold_labels,
        "predictions": [
            {"run": run, "boxes": rounded(boxes), "iou": None if iou is None else float(iou)}
            for run, boxes, iou in shown
        ],
        "speaker": line.speaker,
        "pieces": in_its_utterance(dialogue, mention),
        "before": [],
        "correction": None,
        "title": title,
        "detail": detail,
        "badges": list(badges),
        "view": urlencode(own_view) if view is None else view,
        "runIds": {run: snapshot.runs[run].id for run, _, _ in shown if run in snapshot.runs},
        "note": note and note_payload(note),
        "bookmark": bookmark,
    }


def lines_before(snapshot: Snapshot, dialogue_id: str, mention_id: str, count: int) -> list[Json]:
    """The last spoken lines before the mention's own. A long line is cut at its start."""
    if not count:
        return []
    dialogue = snapshot.corpus.dialogue(dialogue_id)
    start = dialogue.line_of(mention_named(dialogue, mention_id)).start
    shown = []
    for line in [line for line in dialogue.spoken_lines if line.start < start][-count:]:
        first = max(line.start, line.end - _EARLIER_LINE_WORDS)
        text = "… " * (first > line.start) + dialogue.typed_text(range(first, line.end))
        shown.append({"speaker": line.speaker, "pieces": [(text, False)]})
    return shown


def in_its_utterance(dialogue: Dialogue, mention: Mention) -> list[tuple[str, bool]]:
    """The mention's line as pieces of text, spaces included, each with whether it is part of the mention."""
    positions = mention.positions[:_MENTION_WORDS]
    first, last = dialogue.line_of(mention).start, dialogue.line_at(mention.positions[-1]).end
    start, end = max(first, positions[0] - _CONTEXT_WORDS), min(last, positions[-1] + 1 + _CONTEXT_WORDS)
    pieces = [("… ", False)] * (start > first)
    for is_mention, group in groupby(range(start, end), set(mention.positions).__contains__):
        stretch = list(group)
        if stretch[0] > start and dialogue.is_spaced(stretch[0] - 1, stretch[0]):
            pieces.append((" ", False))
        pieces.append((dialogue.typed_text(stretch), is_mention))
    return pieces + [(" …", False)] * (end < last)
