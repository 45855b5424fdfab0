"""Serves Streamlit's HTML page with additions that save a first visit several round trips.

Streamlit's script asks for each kind of element only when a page shows one, and paints grey bars meanwhile. The
browser can fetch them all while it starts that script. If Streamlit's files change, they just load later again.
"""

import json
from contextlib import suppress
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import HTMLResponse

from mdcr_explore.ui import head_start
from mdcr_explore.viewer import assets

_SHELL = ("Html", "BidiComponent")
ELEMENTS = {
    "": ("Checkbox", "MenuButton"),
    "dialogue": (),
    "search": ("TextInput", "ButtonGroup", "Multiselect", "Checkbox", "Pagination"),
    "chains": ("ButtonGroup", "Selectbox", "Checkbox", "MenuButton"),
    "sql": ("TextArea", "Selectbox", "Button"),
    "health": ("Checkbox", "Selectbox"),
    "runs": ("ButtonGroup", "Multiselect", "Selectbox", "Button", "MenuButton"),
    "errors": ("Selectbox", "Multiselect", "ButtonGroup", "Button", "Pagination", "MenuButton"),
    "review": ("TextInput", "Selectbox", "Button"),
    "tours": ("Selectbox", "Button"),
}
"""By each page's path, the elements that it opens with, as Streamlit's manifest names them."""
_ENTRIES = {"dialogue": "entries/dialogue.js"}

_STREAMLIT = Path(st.__file__).parent / "static"


async def page(path: str, _: Request) -> HTMLResponse:
    meanwhile = BackgroundTask(head_start.prepare, path or "overview")
    return HTMLResponse(_html(path), headers={"Cache-Control": "no-cache"}, background=meanwhile)


@cache
def _html(path: str) -> str:
    files = element_files(*_SHELL, *ELEMENTS[path])
    if entry := _ENTRIES.get(path):
        files += [assets.folder() + name for name in (entry, assets.STYLESHEET)]
    origins = st.get_option("client.allowedOrigins")
    data = f'data-files="{escape(" ".join(files))}" data-origins="{escape(" ".join(origins))}"'
    script = f"<script {data}>{assets.modules()['entries/first-load.js']}</script>"
    html = (_STREAMLIT / "index.html").read_text(encoding="utf-8")
    return html.replace("</head>", f"{script}</head>", 1)


def element_files(*names: str) -> list[str]:
    """The scripts of these elements and of all that they import."""
    manifest = _manifest()
    keys = [key for key, chunk in manifest.items() if chunk.get("name") in names]
    for key in keys:
        keys += [other for other in manifest[key].get("imports", []) if other not in keys]
    return [manifest[key]["file"] for key in keys]


@cache
def _manifest() -> dict[str, Any]:
    """Vite's list of the scripts that it built."""
    with suppress(OSError):
        return dict(json.loads((_STREAMLIT / "manifest.json").read_bytes()))
    return {}
