"""Measures each ratio that `docs/performance.md` records, and fails if one is over its limit."""

import os
import platform
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from playwright.sync_api import sync_playwright

from benchmarks import browsing, building, keys, reviewing, scoring, visits
from benchmarks.bench import Bench

PARTS = {
    "build": building.ratios,
    "scores": scoring.ratios,
    "keys": keys.ratios,
    "start": visits.start_ratios,
    "cold": visits.cold_ratios,
    "browse": browsing.ratios,
    "review": reviewing.ratios,
}


def main(
    parts: Annotated[list[str] | None, typer.Argument(help=f"Any of {', '.join(PARTS)}.")] = None,
) -> None:
    if unknown := set(parts or ()) - PARTS.keys():
        raise typer.BadParameter(f"There is no part called {min(unknown)}.")
    all_hold = True
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        bench = Bench(Path(folder), playwright)
        machine = f"{os.cpu_count()} cores, {platform.machine()}"
        print(f"{machine}, Python {platform.python_version()}, Chromium {bench.browser.version}")
        print("| Measure | Ours / reference | Ratio | Limit |", "|---|---|---|---|", sep="\n")
        for part in parts or PARTS:
            for ratio in PARTS[part](bench):
                print(ratio, flush=True)
                all_hold &= ratio.holds
    raise typer.Exit(not all_hold)


typer.run(main)
