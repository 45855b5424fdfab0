"""From a key press to the paint, in milliseconds: in the viewer, and in the pages that it is held against."""

import random
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Browser, Page

from benchmarks.bench import Bench
from benchmarks.ratio import Ratio, at_scale
from benchmarks.stopwatch import TWO_RUNS, VIEWER, lap, opened
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.workspace import Workspace
from tests.support.app import serving

PLAIN_VIEWER = Path(__file__).parent / "reference" / "plain_viewer.py"
CANVAS_ONLY = Path(__file__).parent / "reference" / "canvas_only.html"
EVERY_LAYER = "&camera=auto&differences=1"
_REPEAT_MS = 33
_TAP_MS = 70
_SETTLE_MS = 500
_ROUNDS = 2


def ratios(bench: Bench) -> Iterator[Ratio]:
    browser, corpus = bench.browser, open_snapshot(Workspace(bench.real)).corpus
    longest = max(map(corpus.dialogue, corpus.dialogue_ids), key=lambda dialogue: len(dialogue.spoken_lines))
    steps = len(longest.spoken_lines) - 1
    with serving(bench.real) as url:
        stage = stage_size(browser, url, longest.id)
        every_layer, _ = viewer_keys(browser, url, longest.id, steps, EVERY_LAYER)
    laps: dict[str, list[float]] = defaultdict(list)
    lost = 0
    for _ in range(_ROUNDS):
        laps["canvas"] += canvas_keys(browser, stage, steps)
        for size, folder in bench.sizes.items():
            with serving(folder) as url:
                more_laps, more_lost = viewer_keys(browser, url, longest.id, steps)
            laps[size] += more_laps
            lost += more_lost
    times = {name: p95(each) for name, each in laps.items()}
    plain = min(p95(plain_keys(browser, bench.real, longest.id, steps, kind)) for kind in ("PNG", "JPEG"))

    name = "Key press to paint, p95"
    yield Ratio(f"{name} / a page that only repaints a canvas", times["real"], times["canvas"], "ms", 1.25)
    yield Ratio(f"{name} / plain rerun", times["real"], plain, "ms", 0.1)
    yield Ratio("The same with `auto` and all differences", p95(every_layer), plain, "ms", 0.1)
    yield from at_scale(name, times)
    yield Ratio(
        "Steps lost to a held key / steps", lost, _ROUNDS * len(bench.sizes) * (steps - 1), "steps", 0
    )


def p95(laps: list[float]) -> float:
    return quantiles(laps, n=20, method="inclusive")[-1]


def _step_through(page: Page, reading: str, steps: int) -> list[float]:
    """Keys come at uneven times, as a steady beat could fall in with a timer's or a frame's.

    Each is held as long as a finger holds it, so that the driver's next calls do not compete with the paint.
    """
    chance = random.Random(0)
    tap = partial(page.keyboard.press, "ArrowRight", delay=_TAP_MS)
    return [lap(page, "keydown", reading, tap, chance.randint(20, 300)) for _ in range(steps)]


def _first_step(url: str, dialogue_id: str) -> str:
    return f"{url}/dialogue?id={dialogue_id}&step=0&{TWO_RUNS}&discourse=1"


def viewer_keys(
    browser: Browser, url: str, dialogue_id: str, steps: int, view: str = ""
) -> tuple[list[float], int]:
    """The laps with boxes, links, discourse, ghosts and two runs on, and the steps that a held key loses."""
    reading = f"document.querySelector('{VIEWER}')?.dataset.step"
    with opened(browser, _first_step(url, dialogue_id) + view, VIEWER) as page:
        if not page.locator(".layout.with-discourse").count():
            raise ValueError(f"{dialogue_id} has no discourse: build the workspace with --discourse.")
        page.wait_for_timeout(_SETTLE_MS)
        laps = _step_through(page, reading, steps)
        for _ in range(steps - 1):
            page.keyboard.down("ArrowLeft")
            page.wait_for_timeout(_REPEAT_MS)
        page.keyboard.up("ArrowLeft")
        page.wait_for_timeout(_SETTLE_MS)
        return laps, abs(int(page.evaluate(reading)) - 1)


def stage_size(browser: Browser, url: str, dialogue_id: str) -> tuple[int, int]:
    """The width and height of the canvas that `viewer_keys` repaints."""
    with opened(browser, _first_step(url, dialogue_id), VIEWER) as page:
        page.wait_for_timeout(_SETTLE_MS)
        width, height = page.locator("canvas.scene").evaluate("canvas => [canvas.width, canvas.height]")
        return width, height


def canvas_keys(browser: Browser, size: tuple[int, int], steps: int) -> list[float]:
    """The laps of a page that only repaints a canvas of this width and height."""
    address = f"{CANVAS_ONLY.resolve().as_uri()}?width={size[0]}&height={size[1]}"
    with opened(browser, address, "canvas[data-step]") as page:
        page.wait_for_timeout(_SETTLE_MS)
        return _step_through(page, "document.querySelector('canvas').dataset.step", steps)


def plain_keys(
    browser: Browser, workspace: Path, dialogue_id: str, steps: int, image_format: str
) -> list[float]:
    """The laps of a Streamlit page that reruns for each key."""
    image, caption = "document.querySelector('[data-testid=stImage] img')", "document.querySelector('code')"
    reading = f"{image}?.complete && {caption}?.textContent"
    path = f"/?id={dialogue_id}&format={image_format}&{TWO_RUNS}"
    with serving(workspace, script=PLAIN_VIEWER) as url, opened(browser, url + path, "code") as page:
        return _step_through(page, reading, steps)
