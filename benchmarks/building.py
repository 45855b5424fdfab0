"""The time and memory of a build, and of merely parsing its files."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from mdcr_explore.corpus.layout import Layout

_MAXRSS_PER_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024
# Peak memory passes from a parent to its child, so a small process in between does the measuring.
_MEASURE = (
    "import os, subprocess, sys; child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL); "
    "_, status, usage = os.wait4(child.pid, 0); print(usage.ru_maxrss); sys.exit(status != 0)"
)


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def parse_seconds(layout: Layout) -> float:
    """With the standard library, and without the start of an interpreter."""
    xml_files = [path for path in layout.corpus.rglob("*") if path.suffix in (".xml", ".mmax")]
    start = time.perf_counter()
    for path in xml_files:
        ElementTree.parse(path)
    for dialogue_id in layout.dialogue_ids:
        json.loads(layout.logs[dialogue_id.lower()].read_bytes())
    return time.perf_counter() - start


def build_cost(workspace: Path, corpus: Path, logs: Path) -> Cost:
    """Of the whole command, start-up included."""
    build = [sys.executable, "-m", "mdcr_explore", "build", str(corpus), "--logs", str(logs)]
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _MEASURE, *build],
        env=os.environ | {"MDCR_WORKSPACE": str(workspace)},
        capture_output=True,
        check=True,
    )
    return Cost(time.perf_counter() - start, int(done.stdout) / _MAXRSS_PER_MEGABYTE)
