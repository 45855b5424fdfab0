"""How long a coder waits for a decision to show in the scores, in milliseconds."""

import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser

from benchmarks import workspaces
from benchmarks.bench import Bench
from benchmarks.browsing import change_filter
from benchmarks.ratio import Ratio
from benchmarks.stopwatch import TWO_RUNS, lap, opened
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.review import checked_change, decide
from mdcr_explore.store.workspace import Workspace
from tests.support.app import serving
from tests.support.pages import CHART

CODER = "benchmark"
_LAPS = 11


def ratios(bench: Bench) -> Iterator[Ratio]:
    workspace = Workspace(bench.workspace("reviewed", 2, bench.corpus, bench.logs))
    decisions = review_all_but_a_few(workspace)
    with serving(workspace.root) as url:
        reference = change_filter(bench.browser, url)
        waits = {
            "in the viewer": in_the_viewer(bench.browser, url, decisions[0]),
            "on the leaderboard": on_the_leaderboard(bench.browser, url, workspace, decisions),
        }
    for place, wait in waits.items():
        yield Ratio(f"A decision to its scores {place} / a change of filter", wait, reference, "ms", 2)


def review_all_but_a_few(workspace: Workspace) -> list[Decision]:
    """Returns the decisions that are left to be timed."""
    snapshot = open_snapshot(workspace)
    decisions = workspaces.decisions(snapshot)
    workspace.decisions.record(CODER, [checked_change(snapshot.corpus, d) for d in decisions[_LAPS:]])
    return decisions[:_LAPS]


def in_the_viewer(browser: Browser, url: str, target: Decision) -> float:
    """From the key that takes back an exclusion to the runs' IoUs in the legend."""
    ious = ".legend .entry.run strong"
    address = f"{url}/dialogue?id={target.dialogue_id}&mention={target.mention_id}&coder={CODER}&{TWO_RUNS}"
    laps = []
    with opened(browser, address, ".review[data-subject]") as page:
        for _ in range(_LAPS):
            page.wait_for_selector(ious)
            page.keyboard.press("6")
            page.wait_for_selector(ious, state="detached")
            reading = f"document.querySelector('{ious}')?.textContent"
            laps.append(lap(page, "keydown", reading, lambda: page.keyboard.press("6"), rest_ms=1000))
    return median(laps)


def on_the_leaderboard(browser: Browser, url: str, workspace: Workspace, decisions: list[Decision]) -> float:
    """Saving a decision, and then the first rerun of the Runs page, which a change of metrics sets off."""
    laps = []
    with opened(browser, f"{url}/runs?gold={CODER}", CHART) as page:
        for number, decision in enumerate(decisions):
            start = time.perf_counter()
            decide(workspace, CODER, decision)
            saving = (time.perf_counter() - start) * 1000
            metrics = page.get_by_role("radio", name=("GREC", "REC")[number % 2], exact=True)
            reading = "document.querySelector('.mdcr-table')?.textContent"
            laps.append(saving + lap(page, "click", reading, metrics.click))
    return median(laps)
