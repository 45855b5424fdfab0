"""Chooses the tests of `make test-quick` by the fixtures that they take, so that no list has to be kept."""

from collections import defaultdict
from inspect import signature
from math import ceil

from hypothesis import is_hypothesis_test

_IN_MEMORY = {"demo_dialogues"}
_ON_THE_DEMO = {"demo_workspace", "tmp_path", "monkeypatch"}
_SAMPLE_PER_FOLDER = 3


def quick_tests(items):
    """All examples that work in memory, and from each folder an even sample of the tests on the built demo."""
    on_the_demo = defaultdict(list)
    for item in items:
        if item.path.parent.name == "browser" or is_hypothesis_test(item.function):
            continue
        fixtures = set(signature(item.function).parameters) - _parameters_of(item)
        if fixtures <= _IN_MEMORY and "built_template" not in item.fixturenames:
            yield item
        elif "demo_workspace" in fixtures and fixtures <= _ON_THE_DEMO:
            on_the_demo[item.path.parent].append(item)
    for tests in on_the_demo.values():
        yield from tests[:: ceil(len(tests) / _SAMPLE_PER_FOLDER)]


def _parameters_of(item):
    named = [mark.args[0] for mark in item.iter_markers("parametrize") if not mark.kwargs.get("indirect")]
    return {name for names in named for name in ([names] if isinstance(names, str) else names)}
