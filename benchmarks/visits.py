"""The first visit to a server that has just started, in milliseconds."""

import json
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.bench import Bench
from benchmarks.ratio import Ratio, at_scale, medians_in_turns
from benchmarks.stopwatch import ONE_LINE, VIEWER, opened
from tests.support.app import serving
from tests.support.pages import CHART

_STARTS = 7
_VISITS = 3
# Each page's path, and the kinds of widget in its first row of controls.
_PAGES = {
    "Overview": ("/", ["stCheckbox"]),
    "Errors": ("/errors", ["stSelectbox", "stMultiSelect", "stPopover"]),
    "Chains": ("/chains", ["stButtonGroup", "stSelectbox", "stPopover"]),
    "Runs": ("/runs", ["stButtonGroup", "stMultiSelect", "stPopover"]),
}


class Paints(NamedTuple):
    text: float
    controls: float
    chart: float


def start_ratios(bench: Bench) -> Iterator[Ratio]:
    starts = {"one line": partial(start_to_paint, bench.browser, bench.real, ONE_LINE, "/", "code")}
    for size, folder in bench.sizes.items():
        starts[size] = partial(start_to_paint, bench.browser, folder, "app.py", "/dialogue", VIEWER)
    times = medians_in_turns(starts, _STARTS)
    name = "Start to a painted Dialogue page"
    yield Ratio(f"{name} / one-line app's", times["real"], times["one line"], "ms", 1.3)
    yield from at_scale(name, times)


def start_to_paint(browser: Browser, workspace: Path, script: Path | str, path: str, ready: str) -> float:
    start = time.perf_counter()
    with serving(workspace, script=script) as url, opened(browser, url + path, ready):
        return (time.perf_counter() - start) * 1000


def cold_ratios(bench: Bench) -> Iterator[Ratio]:
    for name, (path, widgets) in _PAGES.items():
        rounds = [
            {size: cold_visit(bench.browser, folder, path, widgets) for size, folder in bench.sizes.items()}
            for _ in range(_VISITS)
        ]
        paints = {
            size: Paints(*map(median, zip(*(each[size] for each in rounds), strict=True)))
            for size in bench.sizes
        }
        real = paints["real"]
        yield Ratio(f"{name}: controls / text", real.controls, real.text, "ms", 1.1)
        yield Ratio(f"{name}: first chart / text", real.chart, real.text, "ms", 1.5)
        yield from at_scale(f"{name}: first chart", {size: each.chart for size, each in paints.items()})


def cold_visit(browser: Browser, workspace: Path, path: str, widgets: list[str]) -> Paints:
    selectors = ["h1", CHART, *(f"[data-testid={widget}]" for widget in widgets)]
    watch = f"watchPaints({json.dumps(selectors)})"
    with serving(workspace) as url, opened(browser, url + path, "body", watch) as page:
        text, chart, *controls = page.evaluate("paints")
        return Paints(text, max(controls), chart)
