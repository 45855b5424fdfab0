"""Routes behind the viewer's review mode: what `static/review/server.js` asks for."""

from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from starlette.datastructures import QueryParams

from mdcr_explore import limits
from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.corpus.decisions import BLIND, Antecedent, Decision
from mdcr_explore.corpus.sources.mmax.wording import RELATIONS
from mdcr_explore.operations.review import add_codes
from mdcr_explore.operations.revising import revise
from mdcr_explore.scene.visibility import view_frame
from mdcr_explore.store.codes import Code, Unit
from mdcr_explore.store.corrected_corpus import drifts
from mdcr_explore.store.decisions import Entry, checked_coder
from mdcr_explore.ui import session
from mdcr_explore.ui.routes.gold import is_blind
from mdcr_explore.ui.routes.handling import get, post, refuse_if_read_only
from mdcr_explore.viewer.payload import Json
from mdcr_explore.viewer.review_payload import codes_payload, entry_payload, published_payload

_RECENT_DECISIONS = 40


@dataclass
class Work:
    coder: str
    blind: bool
    dialogue: str


@dataclass
class DecidedLink:
    to: str
    kind: LinkKind
    relation: str | None = None


class Edit(msgspec.Struct, forbid_unknown_fields=True):
    """The fields of a decision that change."""

    blocks: tuple[str, ...] | msgspec.UnsetType | None = msgspec.UNSET
    exclude: bool | msgspec.UnsetType = msgspec.UNSET
    links: list[DecidedLink] | msgspec.UnsetType | None = msgspec.UNSET
    reason: str | msgspec.UnsetType = msgspec.UNSET
    origin: str | msgspec.UnsetType = msgspec.UNSET
    skipped: bool | msgspec.UnsetType = msgspec.UNSET

    def fields(self) -> dict[str, Any]:
        given = {
            name: value for name, value in msgspec.structs.asdict(self).items() if value is not msgspec.UNSET
        }
        if isinstance(self.links, list):
            given["links"] = tuple(Antecedent(link.to, link.kind, link.relation) for link in self.links)
        return given


@dataclass
class Revision(Work):
    mention: str
    reading: int
    base: int
    edits: Annotated[list[Edit], msgspec.Meta(max_length=limits.LIST_ITEMS)]


@dataclass
class Undoing(Work):
    entry: int


@dataclass
class Coding(Work):
    unit: Unit
    id: str
    code: str
    present: bool


def sheet(query: QueryParams) -> Json:
    return _sheet(_work(query))


def history(query: QueryParams) -> Json:
    work, decisions = _work(query), session.workspace().decisions
    entries = decisions.history(work.coder)
    if work.blind:
        entries = [entry for entry in entries if entry.decision.origin == BLIND]
    mention = work.dialogue, query.get("mention")
    return {
        "ofMention": _entries([entry for entry in entries if entry.decision.key[:2] == mention], work),
        "recent": _entries(entries[:_RECENT_DECISIONS], work),
        "inForce": [entry.id for entry in decisions.in_force(work.coder)],
    }


def queue(query: QueryParams) -> Json:
    # This may import pandas, which the Dialogue page must not wait for.
    from mdcr_explore.reports.queues import QUEUES, queue_items

    work, name = _work(query), query.get("name", "")
    items = queue_items(session.workspace(), session.snapshot(), name, work.coder)
    if work.blind:
        items = [item._replace(why="", suggestion=None, origin=BLIND) for item in items]
    return {
        "title": QUEUES[name],
        "items": [
            {
                "dialogue": item.dialogue_id,
                "mention": item.mention_id,
                "why": item.why,
                "suggestion": item.suggestion,
                "origin": item.origin,
                "state": item.state,
            }
            for item in items
        ],
    }


def in_view(query: QueryParams) -> list[str] | None:
    """The labels of the blocks that would get a box as a mention's gold. None without a game log."""
    dialogue = session.snapshot().corpus.dialogue(_work(query).dialogue)
    frame = dialogue.mention(query.get("mention", "")).frame
    pose = dialogue.pose_in(frame)
    return list(view_frame(pose, dialogue.blocks_in(frame)).visible) if pose else None


def save_revision(revision: Revision) -> Json:
    undecided = Decision(revision.dialogue, revision.mention, revision.reading)
    edits = [edit.fields() for edit in revision.edits]
    entries = revise(session.workspace(), revision.coder, undecided, revision.base, edits)
    return {"ids": [entry.id for entry in entries], "sheet": _sheet(revision)}


def undo(undoing: Undoing) -> Json:
    session.workspace().decisions.undo(checked_coder(undoing.coder), undoing.entry)
    return _sheet(undoing)


def set_code(coding: Coding) -> Json:
    code = Code(coding.coder, coding.dialogue, coding.unit, coding.id, coding.code)
    if coding.present:
        add_codes(session.workspace(), [code])
    else:
        session.workspace().codes.remove([code])
    return _sheet(coding)


def _work(query: QueryParams) -> Work:
    refuse_if_read_only()
    return Work(checked_coder(query.get("coder", "")), is_blind(query), query.get("dialogue", ""))


def _sheet(work: Work) -> Json:
    """All that a coder needs to work on one dialogue."""
    workspace, coder = session.workspace(), checked_coder(work.coder)
    dialogue = session.snapshot().corpus.dialogue(work.dialogue)
    codes = workspace.codes.all(coder if work.blind else None)
    return {
        "dialogue": dialogue.id,
        "entries": _entries(workspace.decisions.in_force(coder, dialogue.id), work),
        "published": published_payload(dialogue, blind=work.blind),
        "codes": codes_payload(code for code in codes if code.dialogue_id == dialogue.id),
        "codesInUse": sorted({code.code for code in codes}),
        "relations": RELATIONS,
    }


def _entries(entries: list[Entry], work: Work) -> list[Json]:
    changed = drifts(session.snapshot().corpus, entries)
    return [entry_payload(entry, changed.get(entry.id), blind=work.blind) for entry in entries]


ROUTES = [
    *(get(f"review/{handler.__name__}", handler) for handler in (sheet, history, queue, in_view)),
    post("review/revision", Revision, save_revision),
    post("review/undo", Undoing, undo),
    post("review/code", Coding, set_code),
]
