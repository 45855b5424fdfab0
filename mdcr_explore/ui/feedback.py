"""Makes the changes that a user asks for, and shows each outcome beside the control that caused it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import partial
from uuid import uuid4

import streamlit as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.progress import Progress
from mdcr_explore.ui import clicks, components, session
from mdcr_explore.ui.text import plain


@dataclass(frozen=True, slots=True)
class Deletion:
    """What an action returns if it can be undone."""

    message: str
    undo: Callable[[], object]
    row: int = 0
    """The row that the deleted item had, if it was in a list."""
    key: str = field(default_factory=lambda: f"undo-{uuid4().hex}")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """It takes no room until there is progress to report."""
    bar = st.empty()

    def report(stage: str, done: int, total: int) -> None:
        bar.progress(min(done / max(total, 1), 1.0), plain(stage))

    try:
        yield report
    finally:
        bar.empty()


def change(place: str, action: Callable[[], object], done: str = "") -> None:
    """Every change to the workspace goes through here, which is where a read-only server refuses it."""
    # Touching the session's state ends a run that has been overtaken, so these are fetched before the change.
    outcomes, deletions = _outcomes(), _deletions(place)
    with _lock():
        try:
            if session.read_only():
                raise MdcrError("This server is read-only.")
            result = action()
        except MdcrError as error:
            outcomes[place] = (False, str(error))
            return
        outcomes[place] = (True, done)
        if isinstance(result, Deletion):
            deletions.append(result)


def change_on_click(
    label: str, key: str, place: str, action: Callable[[], object], done: str = "", **options: object
) -> None:
    """A button whose action runs in the page's own run, and so sees the values typed just before the click."""
    if clicks.button(label, key, **options):
        clicks.forget()
        change(place, action, done)
        st.rerun()


def show_outcome(place: str) -> None:
    """Shows the last message for `place`. Call it just above that place's controls, where the user is looking."""
    succeeded, message = _outcomes().pop(place, (True, ""))
    slot = st.empty()
    if message:
        (slot.success if succeeded else slot.error)(plain(message))


def show_deletions(place: str, in_row: Callable[[int], bool] = lambda _: True) -> None:
    """Shows each deletion with an Undo button, which stays for as long as this tab is open."""
    deletions = _deletions(place)

    def undo(deletion: Deletion) -> None:
        if deletion in deletions:
            deletion.undo()
            deletions.remove(deletion)

    for deletion in [each for each in reversed(deletions) if in_row(each.row)]:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            action = partial(undo, deletion)
            st.button("Undo", key=deletion.key, icon=":material/undo:", on_click=change, args=(place, action))
            st.markdown(plain(deletion.message), width="stretch")
            components.scroll_here_once(deletion.key)


def wait_for_changes() -> None:
    """A double click starts a second run while the first is still making its change, which the second must see."""
    with _lock():
        pass


def _lock() -> AbstractContextManager[object]:
    lock: AbstractContextManager[object] = st.session_state.setdefault("change-lock", threading.RLock())
    return lock


def _outcomes() -> dict[str, tuple[bool, str]]:
    outcomes: dict[str, tuple[bool, str]] = st.session_state.setdefault("outcomes", {})
    return outcomes


def _deletions(place: str) -> list[Deletion]:
    deletions: list[Deletion] = st.session_state.setdefault(f"deletions-{place}", [])
    return deletions
