"""Progress and outcomes of the things that a user sets off."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.progress import Progress
from mdcr_explore.ui import session
from mdcr_explore.ui.text import plain

_OUTCOME = "outcome"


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


def change(action: Callable[[], object], done: str = "") -> None:
    """Every change to the workspace goes through here, which is where a read-only server refuses it."""
    try:
        if session.read_only():
            raise MdcrError("This server is read-only.")
        action()
    except MdcrError as error:
        st.session_state[_OUTCOME] = (False, str(error))
    else:
        st.session_state[_OUTCOME] = (True, done)


def change_succeeded() -> bool:
    return bool(st.session_state[_OUTCOME][0])


def show_outcome() -> None:
    succeeded, message = st.session_state.pop(_OUTCOME, (True, ""))
    if not succeeded:
        st.error(plain(message))
    elif message:
        st.toast(plain(message))


def download(label: str, make: Callable[[], bytes | str], file_name: str, hint: str | None = None) -> None:
    """The file is made only on a click. A read-only server never registers it."""
    if not session.read_only():
        st.download_button(
            label,
            make,
            file_name,
            icon=":material/download:",
            on_click="ignore",
            help=hint,
            key=f"download-{file_name}",
        )
