"""Python in a process of its own, without the second that its imports take.

On Linux the process is a fork of one that has imported the package and done nothing else. Tests of starting up
and of signals use `subprocess` instead.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CAN_FORK = sys.platform == "linux"


def run_python(code, *arguments, **options):
    """Runs `python -c CODE ARGUMENTS`. With any option of `subprocess.run` but `cwd`, Python starts afresh."""
    command = [sys.executable, "-c", code, *map(str, arguments)]
    if not CAN_FORK or options.keys() - {"cwd"}:
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL, **options
        )
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        process = Fork(code, command[3:], outputs, os.environ, options.get("cwd", Path.cwd()))
        try:
            status = process.wait()
        finally:
            process.kill()
        return subprocess.CompletedProcess(command, status, *(path.read_text("utf-8") for path in outputs))


class Fork:
    """As much of `Popen` as tests use. The process appends its standard output and error to `outputs`."""

    def __init__(self, code, arguments, outputs, environment, cwd):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.preloaded"])
        self._process = context.Process(target=_run, args=(code, arguments, outputs, dict(environment), cwd))
        self._process.start()

    def poll(self):
        return self._process.exitcode

    def wait(self):
        self._process.join()
        return self.poll()

    def kill(self):
        self._process.kill()


def _run(code, arguments, outputs, environment, cwd):
    for stream, path in zip((sys.stdout, sys.stderr), outputs, strict=True):
        with path.open("ab") as file:
            os.dup2(file.fileno(), stream.fileno())
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    sys.argv = ["-c", *arguments]
    exec(code, {"__name__": "__main__"})
