"""Routes that give the viewer the catalogue, a dialogue, its scores and its notes."""

from contextlib import suppress

from starlette.datastructures import QueryParams
from starlette.responses import FileResponse, Response

from mdcr_explore.corpus.credit import REMINDER
from mdcr_explore.corpus.drift import drift_of
from mdcr_explore.errors import FileError, NotFoundError
from mdcr_explore.reports.scores import scores_in, visible_boxes
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import session
from mdcr_explore.ui.routes.gold import is_blind, snapshot_for, unblinded_snapshot_for
from mdcr_explore.ui.routes.handling import get, number
from mdcr_explore.ui.routes.run_ids import run_among
from mdcr_explore.viewer.payload import Json, catalogue_payload, dialogue_payload, note_payload, score_payload
from mdcr_explore.viewer.review_payload import (
    blind_catalogue,
    blind_dialogue,
    blind_dialogue_list,
    codes_payload,
    entry_payload,
)


def catalogue(query: QueryParams) -> Json:
    """Falls back to the published gold for an unknown coder. The viewer notices that, and shows a message."""
    try:
        snapshot = snapshot_for(query)
    except NotFoundError:
        snapshot = session.snapshot()
    payload = catalogue_payload(snapshot, read_only=session.read_only()) | {
        "reminder": REMINDER,
        "coders": session.coders(),
    }
    return blind_catalogue(payload) if is_blind(query) else payload


def dialogues(query: QueryParams) -> list[Json]:
    listed = snapshot_for(query).corpus.dialogue_list
    return blind_dialogue_list(listed) if is_blind(query) else listed


def dialogue(query: QueryParams) -> Json:
    snapshot = snapshot_for(query)
    found = snapshot.corpus.dialogue(query.get("id") or snapshot.corpus.default_dialogue_id)
    payload = dialogue_payload(
        found, snapshot.screenshots.frames(found.id), visible_boxes(snapshot, found.id)
    )
    codes = []
    with suppress(FileError):
        codes = session.workspace().codes.all(query.get("coder", "") if is_blind(query) else None, found.id)
    payload |= {"decisions": _decisions(snapshot, found.id), "codes": codes_payload(codes)}
    return blind_dialogue(payload) if is_blind(query) else payload


def scores(query: QueryParams) -> dict[str, Json]:
    snapshot = unblinded_snapshot_for(query)
    run = run_among(query, snapshot.box_runs)
    found = scores_in(snapshot, query.get("id", ""), run.name)
    notes = session.workspace().notes.of_run(run.id)
    by_mention = {}
    for score in found:
        case = score.dialogue_id, score.mention_id
        note = notes.get(case) or Note(run.id, *case)
        by_mention[score.mention_id] = score_payload(score) | {"note": note_payload(note)}
    return by_mention


def saved_note(query: QueryParams) -> Json:
    case = (query.get(name, "") for name in ("run", "dialogue", "mention"))
    return note_payload(session.workspace().notes.get(*case))


def screenshot(query: QueryParams) -> Response:
    """The request gives a frame's number and not a path, so it cannot reach other files."""
    frame = number(query, "frame") or 0
    snapshot = session.snapshot()
    path = snapshot.screenshots.file(
        snapshot.corpus.dialogue_id(query.get("id", "")), frame, query.get("labelled") != "0"
    )
    if path is None:
        raise NotFoundError(f"There is no screenshot of frame {frame}.")
    return FileResponse(path, media_type="image/png", headers={"Cache-Control": "private, max-age=300"})


def labels(_: QueryParams) -> Json:
    workspace = session.workspace()
    try:
        tours = workspace.bookmarks.tour_names()
    except FileError:
        tours = []
    return {"tags": workspace.notes.all_tags(), "tours": tours}


def _decisions(snapshot: Snapshot, dialogue_id: str) -> list[Json]:
    if snapshot.coder is None:
        return []
    published = snapshot.published.corpus.dialogue(dialogue_id)
    return [
        entry_payload(entry, drift_of(published, entry.decision, entry.seen))
        for entry in session.workspace().decisions.in_force(snapshot.coder, dialogue_id)
        if entry.decision.decides_something
    ]


_HANDLERS = (catalogue, dialogues, dialogue, scores, saved_note, screenshot, labels)
ROUTES = [get(handler.__name__, handler) for handler in _HANDLERS]
