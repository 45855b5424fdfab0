"""Python in a process of its own, which may be killed or find the disk full."""

import subprocess
import sys

import pytest

from tests.support.needs import ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and resource limits")

_KILL_AT_A_WRITE = """
import itertools, os, pathlib, signal, sqlite3
writes = itertools.count()
def before_a_write(*_):
    if next(writes) == {number}:
        os.kill(os.getpid(), signal.SIGKILL)
def guarded(write):
    return lambda *arguments, **options: (before_a_write(), write(*arguments, **options))[1]
for name in ("replace", "rename", "unlink"):
    setattr(os, name, guarded(getattr(os, name)))
def connect(*arguments, plain=sqlite3.connect, **options):
    connection = plain(*arguments, **options)
    connection.set_trace_callback(lambda sql: sql.startswith(("ALTER", "COMMIT")) and before_a_write())
    return connection
sqlite3.connect = connect
"""


def killed_at_write(number, code):
    """Runs the code until its write of that number, from 0. False if it ended before there was one."""
    command = [sys.executable, "-c", _KILL_AT_A_WRITE.format(number=number) + code]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode in (0, -9), done.stderr
    return done.returncode == -9


def full_disk(free=20_000):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (free, free))
