"""Runs the unit tests in `js/` under `node --test`."""

import re
from pathlib import Path

import pytest

from tests.support.node import node

FILES = sorted((Path(__file__).parent / "js").glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_under_node(path):
    result = node("--test", "--test-reporter=tap", path)
    assert result.returncode == 0, result.stdout
    # Node counts a file that holds no test as one pass.
    assert int(re.search(r"^# pass (\d+)", result.stdout, re.MULTILINE)[1]) > 1
