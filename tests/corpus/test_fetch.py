import os
import shutil
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from mdcr_explore.corpus import git as git_module
from mdcr_explore.corpus import origin
from mdcr_explore.corpus.fetch import download
from mdcr_explore.corpus.layout import discover
from mdcr_explore.errors import MdcrError
from mdcr_explore.progress import silent
from tests.support.upstream import STRANGER, commit_all, git, make_upstream


@pytest.fixture(scope="module")
def upstream(tmp_path_factory):
    return make_upstream(tmp_path_factory.mktemp("upstream") / "dépôts publics")


@pytest.fixture
def fetch(tmp_path, upstream, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def run(images="none", source=upstream[0], logs_source=upstream[1], progress=silent, into="téléchargé"):
        return download(
            tmp_path / into, images=images, source=source, logs_source=logs_source, progress=progress
        )

    return run


def blobs_downloaded(clone):
    return git(clone, "cat-file", "--batch-all-objects", "--batch-check=%(objecttype)").split().count("blob")


def files_in(folder):
    return {p.relative_to(folder) for p in Path(folder).rglob("*") if p.is_file() and ".git" not in p.parts}


@contextmanager
def answering(status):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("WWW-Authenticate", 'Basic realm="git"')
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_only_the_screenshots_of_target_frames_are_downloaded(fetch, demo_dialogues):
    result = fetch("targets")
    layout = discover(result.corpus, result.logs)
    for dialogue_id, (_, views) in demo_dialogues.items():
        found = {(shot.frame, shot.labelled) for shot in layout.screenshots[dialogue_id.lower()]}
        assert found == {(frame, labelled) for frame in views for labelled in (True, False)}
    assert blobs_downloaded(result.corpus) == len(files_in(result.corpus))


@pytest.mark.parametrize("images", ["none", "all"])
def test_no_images_or_all(fetch, upstream, images):
    result = fetch(images)
    expected = {path for path in files_in(upstream[0]) if images == "all" or path.suffix.lower() != ".png"}
    assert files_in(result.corpus) == expected
    assert blobs_downloaded(result.corpus) == len(expected)


def test_only_the_corpus_s_logs_are_downloaded_and_commits_are_recorded(fetch, upstream):
    result = fetch()
    expected = {p for p in files_in(upstream[1]) if STRANGER not in p.parts and p.name != "train.py"}
    assert files_in(result.logs) == expected
    assert blobs_downloaded(result.logs) == len(expected)
    heads = [git(source, "rev-parse", "HEAD").strip() for source in upstream]
    assert result.commits == {"corpus": heads[0], "logs": heads[1]}


def test_the_known_logs_are_pinned(fetch, upstream, tmp_path, monkeypatch):
    logs = shutil.copytree(upstream[1], tmp_path / "moved on")
    pinned = git(logs, "rev-parse", "HEAD").strip()
    (logs / "later.txt").write_text("later")
    latest = commit_all(logs)
    assert fetch(logs_source=str(logs), into="unpinned").commits["logs"] == latest
    monkeypatch.setattr(origin, "LOGS_URL", str(logs))
    monkeypatch.setattr(origin, "LOGS_COMMIT", pinned)
    assert fetch(logs_source=str(logs)).commits["logs"] == pinned


def test_a_relative_source_that_looks_like_an_option_is_a_path(fetch, upstream, tmp_path, monkeypatch):
    shutil.copytree(upstream[0], tmp_path / "--depth=2")
    monkeypatch.chdir(tmp_path)
    assert discover(fetch(source="--depth=2").corpus).dialogue_ids


def test_a_server_that_cannot_filter_still_gives_only_the_wanted_files(fetch, upstream):
    result = fetch(source=Path(upstream[0]).as_uri())
    assert files_in(result.corpus) == {p for p in files_in(upstream[0]) if p.suffix.lower() != ".png"}


def test_links_are_not_taken_and_a_broken_dialogue_costs_only_its_screenshots(fetch, upstream, tmp_path):
    source = shutil.copytree(upstream[0], tmp_path / "source")
    (source / "link.txt").symlink_to(tmp_path)
    (source / "corpus/basedata/demo-C902-heart_words.xml").write_text("<words>")
    commit_all(source)
    result = fetch("targets", source=str(source))
    assert not (result.corpus / "link.txt").exists()
    assert len(discover(result.corpus).screenshots) == 5


@pytest.mark.parametrize("images", ["targets", "all"])
def test_an_older_copy_beside_the_corpus_is_not_downloaded(fetch, upstream, tmp_path, images):
    source = shutil.copytree(upstream[0], tmp_path / "source")
    older = shutil.copytree(source / "corpus", source / "2024-10-01")
    (older / "B99-A1-C7-1.mmax").write_text("<mmax_project/>")
    commit_all(source)
    assert files_in(fetch(images, source=str(source)).corpus) == files_in(fetch(images, into="alone").corpus)


def test_progress_counts_the_objects_of_each_stage(fetch):
    reports = []
    fetch("targets", progress=lambda *report: reports.append(report))
    assert all(0 <= done <= total for _, done, total in reports)
    counted = {stage for stage, _, total in reports if total > 1}
    assert counted >= {"Downloading annotations", "Downloading game logs", "Downloading screenshots"}


def test_wrong_sources_are_named(fetch, upstream, tmp_path):
    with pytest.raises(MdcrError, match=r"Could not download .*nowhere.*does not appear to be a git"):
        fetch(source=str(tmp_path / "nowhere"), into="a")
    with pytest.raises(MdcrError, match="dialogue-models is not MDC-R"):
        fetch(source=upstream[1], into="b")
    with pytest.raises(MdcrError, match="MDC-R holds no postprocessed"):
        fetch(logs_source=upstream[0], into="c")


def test_missing_git_is_explained(fetch, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MdcrError, match="needs git"):
        fetch()


@pytest.mark.parametrize(
    ("version", "is_refused"), [("2.9.5", True), ("2.28.0.windows.1", True), ("2.29.0", False)]
)
def test_a_git_that_is_too_old_is_named(fetch, tmp_path, monkeypatch, version, is_refused):
    script = f'[ "$1" = --version ] && exec echo git version {version}\nexec "{shutil.which("git")}" "$@"\n'
    (tmp_path / "git").write_text(f"#!/bin/sh\n{script}")
    (tmp_path / "git").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    if is_refused:
        with pytest.raises(MdcrError, match=f"needs git 2.29 or newer, and this is git {version[:3]}"):
            fetch()
    else:
        assert discover(fetch().corpus).dialogue_ids


def test_a_login_is_never_asked_for(fetch):
    with answering(401) as address, pytest.raises(MdcrError, match="needs a login"):
        fetch(source=f"http://{address}/private")


def test_a_refusal_does_not_show_credentials(fetch):
    with answering(403) as address, pytest.raises(MdcrError, match="403") as refusal:
        fetch(source=f"http://alias:hush@{address}/private")
    assert "hush" not in str(refusal.value)
    assert "alias" not in str(refusal.value)


def test_a_silent_server_is_given_up_and_hung_up_on(fetch, monkeypatch):
    monkeypatch.setattr(git_module, "STALLED_AFTER_SECONDS", 2)
    with socket.create_server(("127.0.0.1", 0)) as server:
        with pytest.raises(MdcrError, match="nothing arrived for 2 seconds"):
            fetch(source=f"http://127.0.0.1:{server.getsockname()[1]}/slow")
        server.settimeout(10)
        connection, _ = server.accept()
        connection.settimeout(10)
        with connection, connection.makefile("rb") as request:
            assert request.read().startswith(b"GET /slow")


def test_ctrl_c_stops_git(fetch, monkeypatch):
    processes, messages = [], git_module._messages

    def interrupted(process):
        if "fetch" in process.args:
            processes.append(process)
            raise KeyboardInterrupt
        return messages(process)

    monkeypatch.setattr(git_module, "_messages", interrupted)
    with socket.create_server(("127.0.0.1", 0)) as server, pytest.raises(KeyboardInterrupt):
        fetch(source=f"http://127.0.0.1:{server.getsockname()[1]}/slow")
    assert [process.returncode not in (None, 0) for process in processes] == [True]
