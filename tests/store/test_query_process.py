"""Queries that DuckDB cannot stop by itself, and the process that they run in."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.console import query_rows
from tests.support.cli import started
from tests.support.needs import ROOT

HUGE_VALUE = "SELECT len(range(200000000))"
ENDLESS = "SELECT sum(hash(range)) FROM range(1000000000000)"
ENVIRONMENT = {"PYTHONPATH": str(ROOT)}

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def status_of(pid):
    """The fields of `/proc/PID/stat` from the state on. A process that is gone counts as a zombie."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return ["Z", "0"]


def eventually(find):
    deadline = time.monotonic() + 30
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@contextmanager
def endless_command():
    """The command and the id of its worker, once that has computed for a second."""

    def busy_child():
        for folder in Path("/proc").glob("[0-9]*"):
            status = status_of(folder.name)
            if int(status[1]) == command.pid and int(status[11]) > os.sysconf("SC_CLK_TCK"):
                return int(folder.name)

    with started("sql", ENDLESS, env=os.environ | ENVIRONMENT) as command:
        try:
            yield command, eventually(busy_child)
        finally:
            command.kill()


def test_one_huge_value_is_held_to_the_time_limit(demo_workspace):
    tables = demo_workspace.snapshot().tables
    query_rows(tables, "SELECT 1")
    start = time.monotonic()
    with pytest.raises(MdcrError, match=r"stopped after 0\.2 seconds"):
        query_rows(tables, HUGE_VALUE, seconds=0.2)
    assert time.monotonic() - start < 3
    assert query_rows(tables, "SELECT 1").rows == [(1,)]


@on_linux
def test_one_huge_value_is_held_to_the_memory_limit(demo_workspace, monkeypatch):
    monkeypatch.setattr(limits, "QUERY_MEMORY", 100 * limits.MEGABYTE)
    with pytest.raises(MdcrError, match=r"more than 0\.1 GB of memory"):
        query_rows(demo_workspace.snapshot().tables, HUGE_VALUE)


def test_a_result_may_be_larger_than_the_memory_limit(demo_workspace, monkeypatch):
    monkeypatch.setattr(limits, "QUERY_MEMORY", 100 * limits.MEGABYTE)
    sql = "SELECT repeat('x', 1000) || range FROM range(400000)"
    assert len(query_rows(demo_workspace.snapshot().tables, sql).rows) == 400_000


@on_linux
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_stops_the_command_with_a_plain_message(demo_workspace, name):
    with endless_command() as (command, worker):
        command.send_signal(signal.Signals[name])
        assert command.communicate(timeout=5)[1].endswith("\nThe query was interrupted.\n")
        assert (command.returncode, status_of(worker)[0]) == (130, "Z")


@on_linux
def test_a_query_does_not_outlive_a_killed_command(demo_workspace):
    with endless_command() as (command, worker):
        command.kill()
        assert eventually(lambda: status_of(worker)[0] == "Z")


@on_linux
def test_a_killed_worker_is_a_plain_failure(demo_workspace):
    with endless_command() as (command, worker):
        os.kill(worker, signal.SIGKILL)
        assert command.communicate(timeout=5)[1].endswith("ended unexpectedly.\n")


def test_a_script_needs_no_main_guard(demo_workspace, tmp_path):
    script = tmp_path / "script.py"
    script.write_text("import mdcr_explore\nprint(mdcr_explore.open_workspace().sql('SELECT 7 AS n').n[0])")
    done = subprocess.run([sys.executable, script], env=os.environ | ENVIRONMENT, capture_output=True)
    assert (done.stdout.split(), done.stderr) == ([b"7"], b"")
