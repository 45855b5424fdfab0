"""Writes the constants that the browser shares with Python: `python -m tools.viewer_constants`."""

import json
from collections.abc import Iterable
from pathlib import Path

from mdcr_explore.scene import palette
from mdcr_explore.viewer.cards import CASES_PER_PAGE

MODULE = Path(__file__).parents[1] / "mdcr_explore" / "viewer" / "static" / "constants.js"
_HEADER = "// Written by `python -m tools.viewer_constants`. Make changes in Python, not here.\n"


def module_text() -> str:
    colours = {
        "blocks": palette.BLOCK_COLOURS,
        "faces": palette.SOFT_FACES,
        "edges": palette.SOFT_EDGES,
        "shadowOpacity": palette.SHADOW_OPACITY,
        "shadowSlant": palette.SHADOW_SLANT,
        "ghostOpacity": palette.GHOST_OPACITY,
        "sky": palette.SKY,
        "floor": palette.FLOOR,
        "floorLine": palette.FLOOR_LINE,
        "ink": palette.INK,
        "halo": palette.HALO,
        "gold": palette.GOLD,
        "goldCasing": palette.GOLD_CASING,
        "predicted": palette.PREDICTED,
        "predictedDashes": palette.PREDICTED_DASHES,
        "builder": palette.BUILDER,
        "warning": palette.WARNING,
    }
    link_styles = {
        kind: {"colour": style.colour, "colourOnDark": style.colour_on_dark, "dashes": style.dashes}
        for kind, style in palette.LINK_STYLES.items()
    }
    parts = [
        f"export const MOST_RUNS = {palette.MOST_RUNS};\n",
        f"export const CASES_PER_PAGE = {CASES_PER_PAGE};\n",
        _exported("PALETTE", colours.items()),
        _exported("LINK_STYLES", link_styles.items()),
        _exported("OUTCOME_DASHES", palette.OUTCOME_DASHES.items()),
    ]
    return "\n".join([_HEADER, *parts])


def _exported(name: str, members: Iterable[tuple[str, object]]) -> str:
    lines = "".join(f"  {key}: {json.dumps(value)},\n" for key, value in members)
    return f"export const {name} = {{\n{lines}}};\n"


if __name__ == "__main__":
    MODULE.write_text(module_text(), encoding="utf-8", newline="\n")
