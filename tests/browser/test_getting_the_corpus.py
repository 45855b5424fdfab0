"""A download goes on beside the app, and every page says how far it is and how it ended."""

import os
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.app import serving
from tests.support.faults import posix_only
from tests.support.pages import go, walk_to
from tests.support.upstream import make_upstream


@pytest.fixture
def slow_app(demo_workspace, tmp_path, monkeypatch):
    """Its git waits until the file `gate` exists."""
    source, logs = make_upstream(tmp_path / "upstream")
    gate, git = tmp_path / "gate", tmp_path / "bin" / "git"
    git.parent.mkdir()
    wait = f"for _ in $(seq 600); do [ -e '{gate}' ] && break; sleep 0.1; done"
    git.write_text(f'#!/bin/sh\n{wait}\nexec {shutil.which("git")} "$@"\n')
    git.chmod(0o755)
    with monkeypatch.context() as patch:
        patch.setenv("MDCR_SOURCE", source)
        patch.setenv("MDCR_LOGS_SOURCE", logs)
        patch.setenv("PATH", f"{git.parent}{os.pathsep}{os.environ['PATH']}")
        with serving(demo_workspace.root, forked=True) as url:
            patch.undo()
            yield SimpleNamespace(url=url, gate=gate, source=Path(source), logs=Path(logs))


def start_and_walk_through(page, *titles):
    page.get_by_role("button", name="Get the real corpus").click()
    page.get_by_role("button", name="Download and build").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    for title in titles:
        walk_to(page, title)
        expect(page.get_by_role("progressbar")).to_be_visible()


@posix_only
def test_a_download_outlasts_its_dialog_and_says_how_it_ended(page, slow_app):
    hidden = slow_app.logs.rename(slow_app.logs.with_name("hidden"))
    go(page, slow_app, "runs")
    start_and_walk_through(page, "Search")
    slow_app.gate.touch()
    expect(page.get_by_text("The corpus was not replaced")).to_be_visible()

    slow_app.gate.unlink()
    hidden.rename(slow_app.logs)
    next(slow_app.source.rglob("demo-C902-heart_phrase.xml")).write_text("<markables><oops")
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    subprocess.run(["git", *author, "commit", "-qam", "Break a file"], cwd=slow_app.source, check=True)
    start_and_walk_through(page, "Tours", "Dialogue")
    slow_app.gate.touch()
    expect(page.get_by_text("1 dialogue could not be read: demo-C902-heart")).to_be_visible()
    expect(page.locator(".st-key-demo-strip")).to_have_count(0)
    page.get_by_role("button", name="Dismiss").first.click()
    expect(page.get_by_text("The corpus is ready")).to_have_count(0)
