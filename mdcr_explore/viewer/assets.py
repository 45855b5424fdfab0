"""The viewer's modules and stylesheet, for the app to serve and for an export to embed."""

import base64
import gzip
import hashlib
import json
from functools import cache
from pathlib import Path

from mdcr_explore.viewer import linking

STYLESHEET = "viewer.css"
"""The name under which the app serves `stylesheet()`, beside the modules."""

REVIEW_STYLESHEET = "review.css"
"""The styles of review mode, which only the app serves."""

UNPACKER = "entries/unpack.js"
"""The script that a page runs after its `packed` elements."""

_STATIC = Path(__file__).parent / "static"
_STYLES_IN_ORDER = (
    "base",
    "viewer",
    "stage",
    "transport",
    "details",
    "transcript",
    "spotlight",
    "links",
    "presenting",
    "discourse",
    "dialogs",
    "example",
    "sent",
    "cards",
    "hits",
    "pacts",
    "notebook",
)
_STYLES_OF_THE_APP_ALONE = ("example", "sent", "hits", "pacts")


@cache
def modules() -> dict[str, str]:
    """The text of each module by its path."""
    return {
        path.relative_to(_STATIC).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(_STATIC.rglob("*.js"))
    }


@cache
def stylesheet(in_app: bool = True) -> str:
    names = (name for name in _STYLES_IN_ORDER if in_app or name not in _STYLES_OF_THE_APP_ALONE)
    return "\n".join((_STATIC / "styles" / f"{name}.css").read_text(encoding="utf-8") for name in names)


@cache
def review_stylesheet() -> str:
    return (_STATIC / "styles" / REVIEW_STYLESHEET).read_text(encoding="utf-8")


@cache
def fingerprint() -> str:
    """Part of each file's address, so that browsers can cache it forever."""
    texts = [*modules().keys(), *modules().values(), stylesheet(), review_stylesheet()]
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:12]


def folder() -> str:
    """The address of the files in the app, relative to any of its pages."""
    return f"api/viewer/{fingerprint()}/"


def needed_by(entry: str) -> tuple[str, ...]:
    """The paths of `entry` and of every module that it imports, directly or not."""
    return tuple(linking.needed_by(entry, modules()))


@cache
def script(entry: str) -> str:
    """The module and all that it imports, joined into one script."""
    return linking.linked(entry, modules(), registry=f"mdcr-{fingerprint()}")


def component(entry: str) -> str:
    """The script of a Streamlit component that calls the entry's `install`."""
    return f'{script(entry)}\nexport default $modules["{entry}"].install;'


@cache
def bundle(entry: str) -> str:
    """The stylesheet and the script of `entry`, both `packed`."""
    return packed(
        ("style", {"textContent": stylesheet(in_app=False)}),
        ("script", {"type": "module", "textContent": script(entry)}),
    )


def packed(*elements: tuple[str, dict[str, str]]) -> str:
    """Compresses elements, each a tag and its properties, into one script tag of about a third of their size."""
    zipped = gzip.compress(json.dumps(elements).encode(), mtime=0)
    return f'<script type="application/gzip">{base64.b64encode(zipped).decode()}</script>'
