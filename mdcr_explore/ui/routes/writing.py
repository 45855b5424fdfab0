"""Routes that write notes, tags and bookmarks."""

from dataclasses import dataclass

from mdcr_explore.ui import session
from mdcr_explore.ui.routes.handling import post
from mdcr_explore.viewer.payload import Json, note_payload


@dataclass
class Case:
    run: str
    dialogue: str
    mention: str

    def checked(self) -> tuple[str, str, str]:
        snapshot = session.snapshot()
        dialogue = snapshot.dialogue(self.dialogue)
        return snapshot.run_name(self.run), dialogue.id, dialogue.mention(self.mention).id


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


def write_note(change: NoteChange) -> Json:
    return note_payload(session.workspace().notes.write(*change.checked(), change.text, change.base))


def set_tag(change: TagChange) -> Json:
    return note_payload(session.workspace().notes.tag(*change.checked(), change.tag, change.present))


def add_bookmark(bookmark: NewBookmark) -> Json:
    return {"id": session.workspace().bookmarks.add(bookmark.view, bookmark.caption, bookmark.tour)}


ROUTES = [
    post("note", NoteChange, write_note),
    post("tag", TagChange, set_tag),
    post("bookmark", NewBookmark, add_bookmark),
]
