"""Kills, full disks and damage: the workspace still opens, with every run and note."""

import os
import shutil
import signal

import pytest

from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.workspace import Workspace
from tests.support.cli import cli, cli_json, started
from tests.support.faults import full_disk, posix_only
from tests.support.needs import ROOT
from tests.support.runs import perfect, save_run
from tests.support.upstream import make_upstream

TARGET = ("demo-C901-lighthouse", "markable_70")


@pytest.fixture
def used(demo_workspace):
    save_run(demo_workspace, "mine", perfect)
    demo_workspace.notes.write(demo_workspace.runs.id_of("mine"), *TARGET, "keep me")
    return demo_workspace


def assert_whole(workspace):
    assert cli_json("score", "mine")[0]["miou"] == 1
    assert Workspace(workspace.root).notes.get(workspace.runs.id_of("mine"), *TARGET).text == "keep me"


def stop_at(line_start, stop, *arguments):
    with started(*arguments, cwd=ROOT, start_new_session=True) as process:
        assert any(line.startswith(line_start) for line in process.stderr)
        os.killpg(process.pid, stop)
        said = process.stderr.read()
    assert process.returncode != 0
    return said


@posix_only
def test_a_killed_build(used, real_data):
    stop_at("Building: 4", signal.SIGKILL, "build", real_data / "mdc-r", "--logs", real_data / "mdc")
    assert_whole(used)
    cli("build")
    assert sorted(path.suffix for path in used.corpus.folder.iterdir()) == [".duckdb", ".json", ".json"]


@posix_only
@pytest.mark.parametrize(("stop", "stage"), [("SIGKILL", ""), ("SIGKILL", "Building"), ("SIGINT", "")])
def test_a_stopped_fetch_can_be_run_again(used, tmp_path, stop, stage):
    source, logs = make_upstream(tmp_path / "upstream")
    fetch = ("fetch", "--source", source, "--logs-source", logs)
    said = stop_at(stage, getattr(signal, stop), *fetch)
    assert stop == "SIGKILL" or ("interrupted" in said and "Traceback" not in said)
    assert used.snapshot().is_demo
    assert_whole(used)

    assert "Commit of the corpus: " in cli(*fetch).stdout
    snapshot = used.snapshot()
    assert not snapshot.is_demo and set(snapshot.origin.commits) == {"corpus", "logs"}
    assert snapshot.screenshots.file(
        TARGET[0], snapshot.corpus.dialogue(TARGET[0]).mention(TARGET[1]).frame
    ).is_file()
    assert len(list((used.root / "downloads").iterdir())) == 1
    assert_whole(used)


def test_a_refused_fetch_keeps_the_last_download(used, tmp_path):
    source, logs = make_upstream(tmp_path / "upstream")
    cli("fetch", "--source", source, "--logs-source", logs)
    refused = cli("fetch", "--source", source, "--logs-source", tmp_path / "nowhere", check=False)
    assert refused.returncode == 1 and "nowhere" in refused.stderr
    cli("build")
    assert not used.snapshot().is_demo
    assert_whole(used)


@posix_only
@pytest.mark.parametrize("verb", ["build", "runs rename mine other"])
def test_a_full_disk(used, verb):
    failed = cli(*verb.split(), check=False, preexec_fn=full_disk)
    assert failed.returncode == 1 and "cannot be written" in failed.stderr
    assert_whole(used)


@posix_only
def test_scores_do_not_need_their_cache(used):
    shutil.rmtree(used.root / "cache")
    assert "100.0" in cli("score", "mine", preexec_fn=lambda: full_disk(100)).stdout
    cli("score", "mine")
    for cached in (used.root / "cache").rglob("*.parquet"):
        cached.write_bytes(b"rubbish")
    assert_whole(used)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"rubbish"),
        lambda path: path.write_bytes(path.read_bytes()[:20_000]),
        lambda path: path.write_bytes((whole := path.read_bytes())[:13_000] + b"x" * (len(whole) - 13_000)),
        lambda path: path.unlink(),
        lambda path: path.with_name("current.json").write_text("{"),
    ],
)
def test_a_damaged_corpus_offers_a_rebuild(used, damage):
    damage(next(used.corpus.folder.glob("*.duckdb")))
    failed = cli("sql", "FROM tokens", check=False)
    assert failed.returncode == 1 and "mdcr-explore build" in failed.stderr
    cli("build")
    assert_whole(used)


@pytest.mark.parametrize("keep", [0, 10, 5000])
def test_a_damaged_run_is_named_and_the_others_load(used, keep):
    save_run(used, "hurt", perfect)
    path = used.runs.path_of(used.runs.id_of("hurt"))
    path.write_bytes(path.read_bytes()[:keep])
    done = cli("score", "--format", "csv")
    assert path.name in done.stderr
    assert "mine" in done.stdout and "hurt" not in done.stdout


def test_a_newer_workspace_is_refused_untouched(used):
    def contents():
        return {path: path.read_bytes() for path in used.root.rglob("*") if path.is_file()}

    (used.root / "workspace.json").write_text('{"format": 3, "more": true}')
    before = contents()
    for arguments in (["score"], ["build", DEMO_ROOT], ["serve"], ["runs", "delete", "mine"]):
        refused = cli(*arguments, check=False)
        assert refused.returncode == 1 and "newer" in refused.stderr
    assert contents() == before
    with pytest.raises(MdcrError, match="newer"):
        Workspace(used.root)
