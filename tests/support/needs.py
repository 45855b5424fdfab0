"""What a test may need of the machine. CI sets MDCR_REQUIRE_ALL, which turns a skip into a failure."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BELL_DIALOGUE = "B1-A3-C1-1522435497386"


def data_folder():
    return Path(os.environ.get("MDCR_TEST_DATA", ROOT.parent / "shared" / "data")).resolve()


def lacking(reason):
    if os.environ.get("MDCR_REQUIRE_ALL"):
        pytest.fail(reason)
    pytest.skip(reason)
