"""The viewer's modules and stylesheets, for the app to serve and for an export to embed."""

import hashlib
import json
import posixpath
import re
from functools import cache
from pathlib import Path

from mdcr_explore.scene import palette

STYLESHEET = "styles.css"

_STATIC = Path(__file__).parent / "static"
_STYLES_IN_ORDER = ("base", "viewer", "transcript", "presenting", "dialogs", "cards")
_IMPORT = re.compile(r'(?<=\bfrom ")\.[^"]+')


@cache
def files() -> dict[str, str]:
    """The text of each file by its path. The palette is made here, so that Python's is the only one."""
    found = {
        path.relative_to(_STATIC).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(_STATIC.rglob("*.js"))
    }
    styles = [(_STATIC / "styles" / f"{name}.css").read_text(encoding="utf-8") for name in _STYLES_IN_ORDER]
    return found | {"scene/palette.js": _palette_module(), STYLESHEET: "\n".join(styles)}


@cache
def fingerprint() -> str:
    """Part of each file's address, so that browsers can keep it for good."""
    return hashlib.sha256(json.dumps(files()).encode()).hexdigest()[:12]


@cache
def modules_of(entry: str) -> list[str]:
    """An entry module, then all that it imports at any depth."""
    paths = [entry]
    for path in paths:
        imported = (_resolved(path, specifier) for specifier in _IMPORT.findall(files()[path]))
        paths += [each for each in dict.fromkeys(imported) if each not in paths]
    return paths


def with_bare_imports(path: str) -> str:
    """A module's text, with each relative import replaced by the imported module's path."""
    return _IMPORT.sub(lambda match: _resolved(path, match[0]), files()[path])


def _resolved(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))


def _palette_module() -> str:
    colours = {
        "blocks": palette.BLOCK_COLOURS,
        "faceShades": palette.FACE_SHADES,
        "sky": palette.SKY,
        "floor": palette.FLOOR,
        "floorLine": palette.FLOOR_LINE,
        "ink": palette.INK,
        "halo": palette.HALO,
        "gold": palette.GOLD,
        "predicted": palette.PREDICTED,
        "predictedDashes": palette.PREDICTED_DASHES,
    }
    return f"export const palette = {json.dumps(colours)};\n"
