"""The command line, run as users run it."""

import json
import signal
import subprocess
import sys

from tests.support.forking import run_python

COMMAND = [sys.executable, "-m", "mdcr_explore"]


def cli(*arguments, check=True, **options):
    """The workspace is that of MDCR_WORKSPACE, which every test has set to a folder of its own."""
    done = run_python("import mdcr_explore.__main__", *arguments, **options)
    assert "Traceback" not in done.stderr, done.stderr
    assert not check or done.returncode == 0, done.stderr
    return done


def started(*arguments, **options):
    """The command as a process of its own, to send signals to. Its stderr is a pipe."""
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts background jobs with SIGINT ignored, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    )


def cli_json(*arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)
