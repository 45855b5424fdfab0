"""Measures each ratio that `docs/performance.md` records, and fails if one is over its limit."""

import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks import browsing, building, keys, reviewing, scoring, workspaces
from benchmarks.commands import cost_of
from mdcr_explore.corpus.layout import discover
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.workspace import Workspace
from tests.support.app import chromium_path, serving
from tests.support.needs import data_folder

TIMES = 10
RUNS = 50
LONG_OUTPUT_CHARACTERS = 20_000
STARTS = 5


class Ratio(NamedTuple):
    name: str
    ours: float
    reference: float
    unit: str
    limit: float

    @property
    def holds(self) -> bool:
        return self.ours / self.reference <= self.limit

    def __str__(self) -> str:
        digits = 2 if self.unit == "s" else 0
        figures = f"{self.ours:.{digits}f} / {self.reference:.{digits}f} {self.unit}"
        limit = f"{self.limit}{'' if self.holds else ' MISSED'}"
        return f"| {self.name} | {figures} | {self.ours / self.reference:.3f} | {limit} |"


def build_ratios(small: Path, large: Path, scratch: Path) -> list[Ratio]:
    corpus, logs = data_folder() / "mdc-r", data_folder() / "mdc"
    layout = discover(corpus, logs)
    parse = median(building.parse_seconds(layout) for _ in range(3))
    folders = (scratch / "first", scratch / "second", small)
    _, once, _ = sorted(building.build_cost(folder, corpus, logs) for folder in folders)
    workspaces.add_runs(Workspace(small), 2)
    copies = workspaces.multiply(layout, scratch / "copies", TIMES)
    building.build_cost(large, copies, copies)
    workspaces.add_runs(Workspace(large), RUNS)
    tenfold = building.build_cost(large, copies, copies)
    return [
        Ratio("Build / parsing alone", once.seconds, parse, "s", 10),
        Ratio("Build's peak memory / 500 MB", once.megabytes, 500, "MB", 1),
        Ratio("Build, large / real", tenfold.seconds, once.seconds, "s", 12),
        Ratio("Build's peak memory, large / real", tenfold.megabytes, once.megabytes, "MB", 3),
    ]


def whole_build_ratios(scratch: Path) -> list[Ratio]:
    """Builds and parses take turns, so that a slow spell of the machine falls on both."""
    corpus, logs, discourse = data_folder() / "mdc-r", scratch / "logs", data_folder() / "msdc"
    shutil.unpack_archive(data_folder() / "mdc-all.tar.xz", logs, filter="data")
    layout = discover(corpus, logs, discourse, all_dialogues=True)
    parses, builds = [], []
    for number in range(3):
        parses.append(building.parse_seconds(layout))
        builds.append(
            building.build_cost(
                scratch / str(number), corpus, logs, "--discourse", discourse, "--all-dialogues"
            )
        )
    return [
        Ratio(
            "Build of all 547 dialogues / parsing alone",
            median(b.seconds for b in builds),
            median(parses),
            "s",
            4,
        ),
        # The peak is that of the larger of two processes.
        Ratio("Twice its peak memory / 700 MB", 2 * max(b.megabytes for b in builds), 700, "MB", 1),
    ]


def score_ratios(workspace: Path) -> list[Ratio]:
    """The count goes first, so that nothing has been warmed for it."""
    building.build_cost(workspace, data_folder() / "mdc-r", data_folder() / "mdc")
    workspaces.add_runs(Workspace(workspace), RUNS, LONG_OUTPUT_CHARACTERS)
    pairs = [
        [cost_of(workspace, "sql", sql) for sql in ("SELECT count(*) FROM scores", "SELECT 1")]
        for _ in range(5)
    ]
    counting, trivial = (median(pair[side].seconds for pair in pairs) for side in (0, 1))
    return [
        Ratio("Counting `scores` / `SELECT 1`", counting, trivial, "s", 1.5),
        Ratio("Its peak memory / 400 MB", max(count.megabytes for count, _ in pairs), 400, "MB", 1),
    ]


def link_ratio(workspace: Path) -> Ratio:
    building.build_cost(workspace, data_folder() / "mdc-r", data_folder() / "mdc")
    return Ratio(
        "Scoring a links run / a box run", *scoring.links_and_boxes_seconds(Workspace(workspace)), "s", 2
    )


def interactions(
    browser: Browser, workspace: Path, longest: str, steps: int, others: list[str]
) -> dict[str, float]:
    starts = [
        browsing.start_to_paint(browser, workspace, "app.py", "/dialogue", browsing.VIEWER)
        for _ in range(STARTS)
    ]
    with serving(workspace) as url:
        laps, lost = keys.viewer_keys(browser, url, longest, steps)
        return {
            "Key press to paint, p95": keys.p95(laps),
            "Start to a painted Dialogue page": median(starts),
            "Opening another dialogue": browsing.open_dialogue(browser, url, others),
            "A search": browsing.search(browser, url),
            "A change of filter": browsing.change_filter(browser, url),
            "lost": lost,
        }


def browser_ratios(browser: Browser, small: Path, large: Path) -> list[Ratio]:
    snapshot = open_snapshot(Workspace(small))
    longest = max(
        map(snapshot.corpus.dialogue, snapshot.corpus.dialogue_ids),
        key=lambda dialogue: len(dialogue.spoken_lines),
    )
    steps, others = len(longest.spoken_lines) - 1, snapshot.corpus.dialogue_ids[1::6]
    png, jpeg = (
        keys.p95(keys.plain_keys(browser, small, longest.id, steps, kind)) for kind in ("PNG", "JPEG")
    )
    start = median(
        browsing.start_to_paint(browser, small, browsing.ONE_LINE, "/", "code") for _ in range(STARTS)
    )
    rerun = browsing.one_line_rerun(browser, small)
    real, tenfold = (
        interactions(browser, workspace, longest.id, steps, others) for workspace in (small, large)
    )

    ratios = [
        Ratio(
            "Steps lost to a held key / steps",
            real.pop("lost") + tenfold.pop("lost"),
            2 * (steps - 1),
            "steps",
            0,
        )
    ]
    references = [
        ("plain rerun with a PNG", png, 0.1),
        ("one-line app's", start, 2),
        *(("one-line rerun", rerun, limit) for limit in (3, 5, 5)),
    ]
    for (name, ours), (against, reference, limit) in zip(real.items(), references, strict=True):
        ratios.append(Ratio(f"{name} / {against}", ours, reference, "ms", limit))
    ratios.insert(2, Ratio("The same / plain rerun with a JPEG", ratios[1].ours, jpeg, "ms", 0.1))
    ratios += [Ratio(f"{name}, large / real", tenfold[name], real[name], "ms", 2) for name in real]
    with serving(small) as url:
        laps, _ = keys.viewer_keys(browser, url, longest.id, steps, keys.EVERY_LAYER)
        name = "The same with `auto` and all differences / with a JPEG"
        ratios.insert(3, Ratio(name, keys.p95(laps), jpeg, "ms", 0.1))
        for name, path in (("Overview", "/"), ("Errors", "/errors"), ("Chains", "/chains")):
            ratios.append(
                Ratio(
                    f"{name}: text / first chart", *browsing.text_before_charts(browser, url, path), "ms", 1
                )
            )
    return ratios + decision_ratios(browser, small)


def decision_ratios(browser: Browser, folder: Path) -> list[Ratio]:
    workspace = Workspace(folder)
    decisions = reviewing.review_all_but_a_few(workspace)
    with serving(folder) as url:
        reference = browsing.change_filter(browser, url)
        waits = {
            "viewer": reviewing.in_the_viewer(browser, url, decisions[0]),
            "leaderboard": reviewing.on_the_leaderboard(browser, url, workspace, decisions),
        }
    return [
        Ratio(f"A decision to its scores in the {place} / a change of filter", wait, reference, "ms", 2)
        for place, wait in waits.items()
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        small, large = Path(folder) / "real", Path(folder) / "large"
        ratios = build_ratios(small, large, Path(folder)) + whole_build_ratios(Path(folder) / "whole")
        ratios += score_ratios(Path(folder) / "wordy")
        ratios.append(link_ratio(Path(folder) / "links"))
        browser = playwright.chromium.launch(executable_path=chromium_path())
        ratios += browser_ratios(browser, small, large)
        machine = f"{os.cpu_count()} cores, {platform.machine()}"
        print(f"{machine}, Python {platform.python_version()}, Chromium {browser.version}")
    print("| Measure | Ours / reference | Ratio | Limit |", "|---|---|---|---|", *ratios, sep="\n")
    sys.exit(not all(ratio.holds for ratio in ratios))


main()
