"""Routes that write notes, tags, bookmarks and an audience's answers."""

from dataclasses import dataclass, field

from mdcr_explore.operations.audience import Pointed, save_answers
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.ui import session
from mdcr_explore.ui.routes.handling import post
from mdcr_explore.ui.routes.run_ids import run_id
from mdcr_explore.viewer.payload import Json, note_payload


@dataclass
class Case:
    run: str
    """The run's id. A note typed after the run was deleted is still kept, with that run's other notes."""
    dialogue: str
    mention: str

    def checked(self) -> tuple[str, str, str]:
        snapshot = session.snapshot()
        dialogue, run = snapshot.corpus.dialogue(self.dialogue), run_id(self.run)
        if snapshot.box_runs.with_id(run):
            return run, dialogue.id, dialogue.mention(self.mention).id
        return run, dialogue.id, mention_named(dialogue, self.mention).id


@dataclass
class NoteChange(Case):
    text: str
    base: str


@dataclass
class TagChange(Case):
    tag: str
    present: bool


@dataclass
class NewBookmark:
    view: str
    caption: str
    tour: str | None = None
    run_ids: dict[str, str] = field(default_factory=dict)
    """The id of each run that the view names."""


@dataclass
class NewRun:
    name: str
    answers: list[Pointed]
    replace: bool = False


def write_note(change: NoteChange) -> Json:
    return note_payload(session.workspace().notes.write(*change.checked(), change.text, change.base))


def set_tag(change: TagChange) -> Json:
    return note_payload(session.workspace().notes.tag(*change.checked(), change.tag, change.present))


def add_bookmark(bookmark: NewBookmark) -> Json:
    return {
        "id": session.workspace().bookmarks.add(
            bookmark.view, bookmark.caption, bookmark.tour, bookmark.run_ids
        )
    }


def add_answers(new: NewRun) -> Json:
    run = save_answers(session.workspace(), new.name, new.answers, new.replace)
    return {
        "name": run.info.name,
        "answered": len(run.answers),
        "targets": len(session.snapshot().corpus.targets),
    }


ROUTES = [
    post("note", NoteChange, write_note),
    post("tag", TagChange, set_tag),
    post("bookmark", NewBookmark, add_bookmark),
    post("answers", NewRun, add_answers),
]
