"""The viewer's modules and stylesheet, for the app to serve and for an export to embed."""

import base64
import gzip
import hashlib
import json
import posixpath
import re
import string
from functools import cache
from pathlib import Path
from urllib.parse import quote

STYLESHEET = "viewer.css"
"""The name under which the app serves `stylesheet()`, beside the modules."""

REVIEW_STYLESHEET = "review.css"
"""Only the app serves it, to a viewer in which somebody reviews."""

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
_SPECIFIER = re.compile(r'^(import\b[^;"]*)"(\.[^"]+)"', re.MULTILINE)
_TYPES_AND_INDENTS = re.compile(r"/\*\*.*?\*/|^ +", re.MULTILINE | re.DOTALL)
"""They are a third of the modules' text, and an exported file needs neither."""
_SAFE_IN_DATA_URL = " " + "".join(mark for mark in string.punctuation if mark not in "%#<")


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
    """Part of each file's address, so that browsers can keep it for good."""
    return hashlib.sha256(json.dumps([modules(), stylesheet(), review_stylesheet()]).encode()).hexdigest()[
        :12
    ]


@cache
def needed_by(entry: str) -> tuple[str, ...]:
    """The paths of `entry` and of every module that it imports, directly or not."""
    needed = [entry]
    for path in needed:
        imported = (_resolved(path, match[2]) for match in _SPECIFIER.finditer(modules()[path]))
        needed += [other for other in dict.fromkeys(imported) if other not in needed]
    return tuple(needed)


@cache
def bundle(entry: str) -> str:
    """The stylesheet, the modules and the script that starts `entry`, all `packed`."""
    return packed(
        ("style", {"textContent": stylesheet(in_app=False)}),
        ("script", {"type": "importmap", "textContent": json.dumps(import_map(entry))}),
        ("script", {"type": "module", "textContent": f'import "{entry}";'}),
    )


def packed(*elements: tuple[str, dict[str, str]]) -> str:
    """Markup that holds elements, each a tag and its properties, compressed to about a third."""
    zipped = gzip.compress(json.dumps(elements).encode(), mtime=0)
    return f'<script type="application/gzip">{base64.b64encode(zipped).decode()}</script>'


def import_map(entry: str) -> dict[str, dict[str, str]]:
    """An import map that holds the modules themselves, so that `import "<entry>"` makes no request."""
    return {"imports": {path: _data_url(path) for path in needed_by(entry)}}


def _data_url(path: str) -> str:
    """A data URL has no folder to resolve `./` against, so its imports name the import map's keys instead."""
    text = _SPECIFIER.sub(lambda match: f'{match[1]}"{_resolved(path, match[2])}"', modules()[path])
    text = _TYPES_AND_INDENTS.sub("", text)
    return f"data:text/javascript;charset=utf-8,{quote(text, safe=_SAFE_IN_DATA_URL)}"


def _resolved(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))
