"""The command line, run as users run it."""

import json
import sys

from tests.support.forking import run_python

COMMAND = [sys.executable, "-m", "mdcr_explore"]


def cli(*arguments, check=True, **options):
    """The workspace is that of MDCR_WORKSPACE, which every test has set to a folder of its own."""
    done = run_python("import mdcr_explore.__main__", *arguments, **options)
    assert "Traceback" not in done.stderr, done.stderr
    assert not check or done.returncode == 0, done.stderr
    return done


def cli_json(*arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)
