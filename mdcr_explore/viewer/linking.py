"""Joins a JavaScript module and all that it imports into one script, so that the browser makes one request.

It supports only the module syntax that the viewer uses: named imports, exported declarations, and no cycles.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";', re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"^export ((?:async function|function|class|const)\*? ([\w$]+))", re.MULTILINE)
_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_INDENT = re.compile(r"\n +")


def needed_by(entry: str, modules: Mapping[str, str]) -> list[str]:
    """The paths of `entry` and of all that it imports, directly or not. Each comes after its own imports."""
    imports: dict[str, list[str]] = {}
    waiting = [entry]
    for path in waiting:
        if path not in imports:
            imports[path] = [_resolved(path, match[2]) for match in _IMPORT.finditer(modules[path])]
            waiting += imports[path]
    return list(TopologicalSorter(imports).static_order())


def linked(entry: str, modules: Mapping[str, str], registry: str) -> str:
    """A module with the exports of `entry`, to be served at its path.

    Scripts that name the same global `registry` run a module that they have in common only once.
    """
    names = _exported(modules[entry])
    lines = [f'const $modules = (globalThis["{registry}"] ??= {{}});']
    lines += [_wrapped(path, modules[path], entry) for path in needed_by(entry, modules)]
    # Under its own name, an export would hide a global of that name from every module above.
    lines += [
        f'const $_{name} = $modules["{entry}"].{name}; export {{ $_{name} as {name} }};' for name in names
    ]
    return "\n".join(lines)


def _wrapped(path: str, text: str, entry: str) -> str:
    """Wraps the module in a function that returns its exports. Dropping JSDoc and indents saves a third."""

    def from_registry(match: re.Match[str]) -> str:
        return f'const {match[1].replace(" as ", ": ")} = $modules["{_resolved(path, match[2])}"];'

    def from_entry(match: re.Match[str]) -> str:
        return f'import("./{posixpath.relpath(_resolved(path, match[1]), posixpath.dirname(entry) or ".")}")'

    code = _IMPORT.sub(from_registry, _JSDOC.sub("", text))
    code = _INDENT.sub("\n", _EXPORT.sub(r"\1", _LATER_IMPORT.sub(from_entry, code)))
    return f'$modules["{path}"] ??= (() => {{\n{code}return {{ {", ".join(_exported(text))} }};\n}})();'


def _exported(text: str) -> list[str]:
    return [match[2] for match in _EXPORT.finditer(text)]


def _resolved(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))
