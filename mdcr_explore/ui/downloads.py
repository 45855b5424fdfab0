"""Download buttons. A file is made in the run that its click starts, so it holds what the page then shows."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Literal, get_args
from uuid import uuid4

import streamlit as st

from mdcr_explore.errors import MdcrError, NotFoundError
from mdcr_explore.ui import clicks, session
from mdcr_explore.ui.text import plain
from mdcr_explore.viewer import assets

FigureFormat = Literal["svg", "png", "pdf"]

_FILES_KEPT = 16
_LATEST = "latest-download"

_waiting: dict[str, tuple[str, bytes]] = {}
_lock = threading.Lock()


def download(
    label: str,
    make: Callable[[], bytes | str],
    file_name: str,
    hint: str | None = None,
    of: str = "",
    quiet: bool = False,
) -> None:
    """A download button, except on a read-only server.

    `of` names the file's subject, such as a tour, so that a click is ignored once another subject is shown.
    """
    if session.read_only():
        return
    kind = "tertiary" if quiet else "secondary"
    if clicks.button(label, f"download-{file_name}{of}", icon=":material/download:", help=hint, type=kind):
        _prepare(make, file_name)


def figure_menu(draw: Callable[[FigureFormat], bytes], name: str, label: str = "Download") -> None:
    """A menu of a figure's three formats, except on a read-only server."""
    if session.read_only():
        return
    formats = {format.upper(): format for format in get_args(FigureFormat)}
    if format := clicks.menu(label, formats, f"download-figure-{name}", type="tertiary"):
        _prepare(partial(draw, format), f"{name}.{format}")


def deliver() -> None:
    """Tells the browser to fetch this tab's latest file. Every run repeats this, since one may be cut short."""
    if (token := st.session_state.get(_LATEST)) in _waiting:
        script = assets.modules()["entries/download.js"]
        st.components.v2.component("mdcr_download", js=script)(key="deliver-file", data=token)


def take(token: str) -> tuple[str, bytes]:
    """Returns a file's name and content, and forgets the file."""
    with _lock:
        if token not in _waiting:
            raise NotFoundError("That file is no longer here. Click its button again.")
        return _waiting.pop(token)


def _prepare(make: Callable[[], bytes | str], file_name: str) -> None:
    try:
        content = make()
    except MdcrError as error:
        st.error(plain(str(error)))
    else:
        st.session_state[_LATEST] = _keep(
            file_name, content.encode() if isinstance(content, str) else content
        )
    clicks.forget()


def _keep(file_name: str, content: bytes) -> str:
    with _lock:
        _waiting[token := uuid4().hex] = file_name, content
        if len(_waiting) > _FILES_KEPT:
            del _waiting[next(iter(_waiting))]
    return token
