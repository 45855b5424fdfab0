"""The time and memory of a build, and of merely parsing its files."""

import json
import time
from pathlib import Path
from xml.etree import ElementTree

from benchmarks.commands import Cost, cost_of
from mdcr_explore.corpus.layout import Layout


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


def build_cost(workspace: Path, corpus: Path, logs: Path, *options: object) -> Cost:
    return cost_of(workspace, "build", corpus, "--logs", logs, *options)
