"""Kills, full disks and folders that cannot be written, in this process or in one of its own."""

import ctypes
import os
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path

import pytest

from tests.support.forking import run_python
from tests.support.needs import ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and resource limits")

_SQL_WRITES = ("BEGIN", "ALTER", "COMMIT")
_CAP_DAC_OVERRIDE = 1 << 1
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
    done = run_python(_KILL_AT_A_WRITE.format(number=number) + code, cwd=ROOT)
    assert done.returncode in (0, -9), done.stderr
    return done.returncode == -9


def full_disk(free=20_000):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (free, free))


@contextmanager
def before_each_write(hook):
    """Calls the hook before each step of this process that changes a file or a SQLite database."""
    plain_connect, in_hook = sqlite3.connect, threading.local()

    def announce():
        if not vars(in_hook):
            in_hook.is_set = True
            hook()
            del in_hook.is_set

    def announced(write):
        return lambda *arguments, **options: (announce(), write(*arguments, **options))[1]

    def connect(*arguments, **options):
        connection = plain_connect(*arguments, **options)
        connection.set_trace_callback(lambda sql: sql.startswith(_SQL_WRITES) and announce())
        return connection

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "rename", "unlink", "fsync"):
            patch.setattr(os, name, announced(getattr(os, name)))
        patch.setattr(Path, "write_bytes", announced(Path.write_bytes))
        patch.setattr(sqlite3, "connect", connect)
        yield


@contextmanager
def no_room():
    """No file of this process, or of one that it starts, can grow."""
    import resource

    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limit[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)


@contextmanager
def disk_filling_at(number):
    """The disk is full from this process's write of that number, from 0."""
    writes = count()
    with (
        ExitStack() as full,
        before_each_write(lambda: next(writes) == number and full.enter_context(no_room())),
    ):
        yield


def at_once(*actions):
    """Each waits at its first write for the other, unless that one is kept out by a lock."""
    both = threading.Barrier(2, timeout=0.1)

    def meet():
        with suppress(threading.BrokenBarrierError):
            both.wait()
        both.abort()

    with before_each_write(meet), ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda action: action(), actions))


@contextmanager
def unwritable(folder):
    """Takes the write permission from a folder and all in it."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        with _bound_by_permissions() if os.geteuid() == 0 else nullcontext():
            assert not os.access(folder, os.W_OK, effective_ids=True)
            yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def _bound_by_permissions():
    """Root may write anywhere, so this thread and those that it starts give up that Linux capability."""
    libc, header, sets = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~_CAP_DAC_OVERRIDE
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)
