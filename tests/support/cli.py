"""The command line, run as users run it."""

import json
import os
import subprocess
import sys

from tests.support.needs import ROOT

COMMAND = [sys.executable, "-m", "mdcr_explore"]


def cli(*arguments, check=True, **options):
    """The workspace is that of MDCR_WORKSPACE, which every test has set to a folder of its own."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        stdin=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert not check or done.returncode == 0, done.stderr
    return done


def cli_json(*arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)
