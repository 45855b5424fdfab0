"""Serves Streamlit's HTML page with additions that save a first visit several round trips.

Streamlit's script asks for each kind of element only when a page shows one, and paints grey bars meanwhile. The
browser can fetch them all while it starts that script. If Streamlit's files change, they just load later again.
"""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse

from mdcr_explore.viewer import assets

_SHELL = ("Html", "BidiComponent")
ELEMENTS = {
    "": (),
    "dialogue": (),
    "search": (),
    "chains": (),
    "sql": (),
    "health": (),
    "runs": (),
    "errors": (),
    "review": (),
    "tours": (),
}
"""By each page's path, the elements that it opens with, as Streamlit's manifest names them."""
_ENTRIES = {"dialogue": "entries/dialogue.js"}

_STREAMLIT = Path(st.__file__).parent / "static"
_SETTINGS = Template("""<script>window.__streamlit ??= {
  BACKEND_BASE_URL: new URL(".", location).href,
  HOST_CONFIG: { allowedOrigins: $origins, useExternalAuthToken: false },
};</script>""")
"""Without them Streamlit looks for its server under the page's own path first, and waits for its settings."""


async def page(path: str, _: Request) -> HTMLResponse:
    return HTMLResponse(_html(path), headers={"Cache-Control": "no-cache"})


@cache
def _html(path: str) -> str:
    tags = [_SETTINGS.substitute(origins=json.dumps(st.get_option("client.allowedOrigins")))]
    tags += map(_preload, element_files(*_SHELL, *ELEMENTS[path]))
    if entry := _ENTRIES.get(path):
        tags += [_preload(assets.folder() + name) for name in (entry, assets.STYLESHEET)]
    html = (_STREAMLIT / "index.html").read_text(encoding="utf-8")
    return html.replace("</head>", "\n".join([*tags, "</head>"]), 1)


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


def _preload(href: str) -> str:
    kind = 'rel="preload" as="style"' if href.endswith(".css") else 'rel="modulepreload"'
    return f'<link {kind} fetchpriority="low" href="./{href}">'
