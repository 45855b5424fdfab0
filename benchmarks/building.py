"""The time and memory of a build, and of merely parsing its files."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

from benchmarks.bench import Bench
from benchmarks.commands import Cost, cost_of
from benchmarks.ratio import Ratio
from mdcr_explore.corpus.layout import Layout, discover

_ROUNDS = 5


def ratios(bench: Bench) -> Iterator[Ratio]:
    """A build has two processes, and its peak memory is that of the larger. Twice the peak bounds both."""
    once, parse = _in_turns(bench.scratch / "builds", discover(bench.corpus, bench.logs))
    yield Ratio("Build / parsing alone", once.seconds, parse, "s", 4)
    yield Ratio("Twice its peak memory / 500 MB", 2 * once.megabytes, 500, "MB", 1)

    everything = discover(bench.corpus, bench.all_logs, bench.discourse, all_dialogues=True)
    whole, parse = _in_turns(bench.scratch / "whole-builds", everything)
    yield Ratio("Build of all 547 / parsing alone", whole.seconds, parse, "s", 4)
    yield Ratio("Twice its peak memory / 700 MB", 2 * whole.megabytes, 700, "MB", 1)

    tenfold = _build(bench.tenfold, discover(bench.copies, bench.copies, bench.discourse))
    yield Ratio("Build, tenfold / real", tenfold.seconds, once.seconds, "s", 12)
    yield Ratio("Its peak memory, tenfold / real", tenfold.megabytes, once.megabytes, "MB", 3)


def _in_turns(folder: Path, layout: Layout) -> tuple[Cost, float]:
    """The cost of a build into a new workspace, and the seconds of a parse."""
    pairs = [(_build(folder / str(number), layout), parse_seconds(layout)) for number in range(_ROUNDS)]
    seconds = median(build.seconds for build, _ in pairs)
    return Cost(seconds, max(build.megabytes for build, _ in pairs)), median(parse for _, parse in pairs)


def parse_seconds(layout: Layout) -> float:
    """With the standard library, and without the start of an interpreter."""
    xml_files = [path for path in layout.corpus.rglob("*") if path.suffix in (".xml", ".mmax")]
    json_files = [layout.logs[dialogue_id.lower()] for dialogue_id in layout.all_ids]
    json_files += layout.discourse_root.rglob("*.json") if layout.discourse_root else []
    start = time.perf_counter()
    for path in xml_files:
        ElementTree.parse(path)
    for path in json_files:
        json.loads(path.read_bytes())
    return time.perf_counter() - start


def _build(workspace: Path, layout: Layout) -> Cost:
    options = ["--discourse", layout.discourse_root] if layout.discourse_root else []
    options += ["--all-dialogues"] if layout.all_dialogues else []
    return cost_of(workspace, "build", layout.root, "--logs", layout.logs_root, *options)
