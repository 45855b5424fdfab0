"""The viewer's scripts and stylesheet, for the app to serve and for an export to embed.

Fetching forty small modules one by one took a tenth of the app's start, so `script` joins them as they
are asked for. It knows only `import { names } from "./path"` and `export` before a declaration.
"""

import hashlib
import json
import posixpath
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

_STATIC = Path(__file__).parent / "static"
_STYLES_IN_ORDER = (
    "base",
    "viewer",
    "transport",
    "details",
    "transcript",
    "links",
    "presenting",
    "dialogs",
    "cards",
)
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)


@cache
def modules() -> dict[str, str]:
    """The text of each module by its path."""
    return {
        path.relative_to(_STATIC).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(_STATIC.rglob("*.js"))
    }


@cache
def stylesheet() -> str:
    return "\n".join(
        (_STATIC / "styles" / f"{name}.css").read_text(encoding="utf-8") for name in _STYLES_IN_ORDER
    )


@cache
def fingerprint() -> str:
    """Part of each file's address, so that browsers can keep it for good."""
    return hashlib.sha256(json.dumps([modules(), stylesheet()]).encode()).hexdigest()[:12]


@cache
def script(entry: str) -> str:
    """One module that does what `entry` does, with all that it imports inside it."""
    imports: dict[str, list[str]] = {}
    waiting = [entry]
    for path in waiting:
        if path not in imports:
            imports[path] = [_resolved(path, match[2]) for match in _IMPORT.finditer(modules()[path])]
            waiting += imports[path]
    *imported, _ = TopologicalSorter(imports).static_order()
    return "\n".join(["const modules = {};", *map(_in_its_own_scope, imported), _linked(entry)])


def _linked(path: str) -> str:
    return _IMPORT.sub(lambda m: f'const {m[1]} = modules["{_resolved(path, m[2])}"];', modules()[path])


def _in_its_own_scope(path: str) -> str:
    names = ", ".join(match[2] for match in _EXPORT.finditer(modules()[path]))
    body = _EXPORT.sub(r"\1", _linked(path))
    return f'modules["{path}"] = (() => {{\n{body}return {{ {names} }};\n}})();'


def _resolved(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))
