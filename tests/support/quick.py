"""Chooses the tests of `make test-quick` by the fixtures that they take, so that no list has to be kept."""

from collections import defaultdict
from inspect import signature
from math import ceil

_IN_MEMORY = {"demo_dialogues"}
_ON_THE_DEMO = {"demo_workspace", "tmp_path", "monkeypatch"}
_SAMPLE_PER_FOLDER = 6


def quick_tests(items):
    """All tests that work in memory, and from each folder an even sample of those on the built demo."""
    on_the_demo = defaultdict(list)
    for item in items:
        if item.path.parent.name == "browser" or {"browser", "real_data"} & set(item.fixturenames):
            continue
        fixtures = _fixtures_taken_by(item)
        if fixtures <= _IN_MEMORY:
            yield item
        elif "demo_workspace" in fixtures and fixtures <= _ON_THE_DEMO:
            on_the_demo[item.path.parent].append(item)
    for tests in on_the_demo.values():
        yield from tests[:: ceil(len(tests) / _SAMPLE_PER_FOLDER)]


def _fixtures_taken_by(item):
    parametrised = item.callspec.params if hasattr(item, "callspec") else ()
    return set(signature(item.function).parameters).difference(parametrised)
