"""Workspaces that releases wrote, beside this file, open whole. Never regenerate one."""

import csv
import json
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from mdcr_explore import MdcrError, open_workspace
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.reports.scores import scores_in
from mdcr_explore.reports.tours import find_tour
from mdcr_explore.store.workspace import Workspace
from tests.support.chat_server import chat_server
from tests.support.cli import cli, cli_json
from tests.support.faults import at_once, full_disk, killed_at_write, no_room, posix_only, unwritable
from tests.support.needs import ROOT
from tests.support.runs import perfect, save_run

TARGET = ("demo-C901-lighthouse", "markable_70")
IN_USE = ["workspace-format-1-in-use", "workspace-format-2"]
NOTES = [
    ("Détecteur 1", "wide", "Too wide, é.", False),
    ("gone", "", "On a run that was deleted.", True),
    ("last-placed", "baseline", "", False),
]


@pytest.fixture
def root(tmp_path):
    return tmp_path / "workspace"


def lay_out(fixture, root):
    shutil.rmtree(root, ignore_errors=True)
    return shutil.copytree(Path(__file__).parent / fixture, root)


def record_a_corpus_of_format_1(root, folder, is_demo=False):
    origin = {"corpus": str(folder), "logs": str(folder), "is_demo": is_demo, "commits": {"corpus": "abc"}}
    (root / "corpus").mkdir()
    (root / "corpus" / "corpus-0123456789ab.duckdb").write_bytes(b"never read")
    pointer = {"format": 1, "version": "0123456789ab", "origin": origin}
    (root / "corpus" / "current.json").write_text(json.dumps(pointer))


def own_corpus(folder):
    shutil.copytree(DEMO_ROOT, folder)
    (folder / "corpus" / "MODEL-WRITTEN-DEMO.txt").unlink()
    return folder


def notes_of(root):
    return list(open_workspace(root).notes()[["run", "tags", "note", "run_deleted"]].itertuples(index=False))


def runs_of_the_tour(root):
    workspace = Workspace(root)
    return find_tour(workspace, open_snapshot(workspace), "Talk").runs


def assert_whole(root):
    runs = open_workspace(root).table("runs")
    assert list(zip(runs["run"], runs["threshold"], strict=True))[3:] == [("Détecteur 1", 0.5), ("patchy", 0)]
    assert notes_of(root) == NOTES
    assert runs_of_the_tour(root) == ["Détecteur 1", "last-placed", "gone", "awaited"]
    assert [bookmark.caption for bookmark in Workspace(root).bookmarks.all()][::3] == [
        "The boat",
        "In no tour",
    ]


def test_a_first_run_of_format_1(root):
    workspace = Workspace(lay_out("workspace-format-1", root))
    snapshot = open_snapshot(workspace)
    assert snapshot.damaged_runs == []
    run = snapshot.load_run("first run")
    assert (run.info.threshold, run.info.has_scores, run.info.convention) == (0.5, True, "xyxy")
    assert [answer.status for answer in run.answers] == ["answered", "empty", "unparsable", "answered"]
    assert run.answers[0].boxes == [(10, 20, 300, 400), (0, 0, 1366, 745)]
    assert run.answers[0].scores == [0.2, 0.9]
    assert (run.answers[2].output, run.answers[3].labels) == ("no idea", ["a0"])
    assert sum(score.status != "missing" for score in scores_in(snapshot, TARGET[0], "first run")) == 4
    note = workspace.notes.get(run.info.id, *TARGET)
    assert (note.text, note.tags) == ("The box takes in the whole scene.", ["too wide"])
    stops = find_tour(workspace, snapshot, "First tour").stops
    assert [stop.caption for stop in stops] == ["The start", "The boat"]
    assert stops[1].view == "id=demo-C901-lighthouse&mention=markable_70&run=first+run"


@pytest.mark.parametrize("fixture", IN_USE)
def test_runs_notes_and_tours_are_there_and_hang_on_ids(fixture, root):
    assert_whole(lay_out(fixture, root))
    explorer = open_workspace(root)
    explorer.rename_run("Détecteur 1", "gone")
    explorer.rename_run("patchy", "Détecteur 1")
    save_run(Workspace(root), "awaited", perfect)
    explorer.rename_run("awaited", "arrived")
    assert sorted(notes_of(root)) == sorted([("gone", *NOTES[0][1:]), *NOTES[1:]])
    assert explorer.cases("gone").query("note != ''")["note"].tolist() == ["Too wide, é."]
    assert runs_of_the_tour(root) == ["gone", "last-placed", "gone (deleted)", "arrived"]


@pytest.mark.filterwarnings("ignore:Replies kept")
@pytest.mark.parametrize("fixture", IN_USE)
def test_unfinished_model_runs_go_on(fixture, root):
    explorer = open_workspace(lay_out(fixture, root))
    explorer.rename_run("patchy", "mended")
    with chat_server() as server:
        explorer.predict("stopped", endpoint=server.url, limit=4)
        assert len(server.requests) == 2
        explorer.predict("patchy", name="mended", endpoint=server.url, limit=3, replace=True)
        assert len(server.requests) == 3
    assert explorer.score("stopped", "mended").set_index("run")["missing"].to_dict() == {
        "stopped": 133,
        "mended": 134,
    }


def test_an_older_corpus_is_rebuilt_from_its_folders(root, tmp_path):
    record_a_corpus_of_format_1(lay_out(IN_USE[0], root), own_corpus(tmp_path / "mine"))
    done = cli("sql", "SELECT count(DISTINCT run) AS runs FROM scores", "--format", "csv")
    assert done.stdout == "runs\n5\n"
    assert "Upgrading the workspace: scoring runs: 5/5" in done.stderr
    assert open_snapshot(Workspace(root)).origin.commits == {"corpus": "abc"}
    assert len(list((root / "corpus").glob("*.duckdb"))) == 1
    assert_whole(root)


def test_a_demo_is_rebuilt_though_its_installation_has_gone(root, tmp_path):
    record_a_corpus_of_format_1(lay_out(IN_USE[0], root), tmp_path / "old installation", is_demo=True)
    assert_whole(root)
    assert not open_workspace(root).table("discourse_relations").empty


def test_a_download_moves_with_its_workspace(root, tmp_path):
    own_corpus(lay_out(IN_USE[0], root) / "downloads" / "fetch-0123abcd" / "corpus")
    record_a_corpus_of_format_1(root, tmp_path / "former place" / "downloads" / "fetch-0123abcd" / "corpus")
    assert not open_workspace(root).is_demo


def test_folders_that_are_gone_are_named_and_the_rest_stays_whole(root, tmp_path):
    record_a_corpus_of_format_1(lay_out(IN_USE[0], root), tmp_path / "mine")
    failed = cli("score", check=False)
    assert failed.returncode == 1 and f"{tmp_path / 'mine'}: there is no such folder" in failed.stderr
    assert [run["run"] for run in cli_json("runs", "list")][-2:] == ["Détecteur 1", "patchy"]
    with pytest.warns(UserWarning, match="there is no such folder"):
        assert open_workspace(root).run_settings("patchy")["run"] == "patchy"
    cli("export", "notes", "-o", tmp_path / "notes.csv")
    with (tmp_path / "notes.csv").open(encoding="utf-8-sig") as file:
        assert [row["note"] for row in csv.DictReader(file)] == [note[2] for note in NOTES]
    cli("export", "tour", "--tour", "Talk", "-o", tmp_path / "tour.json")
    own_corpus(tmp_path / "mine")
    assert_whole(root)


@posix_only
def test_a_migration_of_notes_that_is_killed_can_be_run_again(root, demo_workspace_template):
    code = "from mdcr_explore.store.workspace import Workspace; Workspace().notes.all()"
    for write in count():
        lay_out(IN_USE[0], root)
        shutil.copytree(demo_workspace_template / "corpus", root / "corpus")
        was_killed = killed_at_write(write, code)
        assert_whole(root)
        if not was_killed:
            break
    assert write >= 4


@posix_only
@pytest.mark.parametrize("write", [2, 12])
def test_an_upgrade_of_the_corpus_that_is_killed_can_be_run_again(root, tmp_path, write):
    record_a_corpus_of_format_1(lay_out(IN_USE[0], root), own_corpus(tmp_path / "mine"))
    assert killed_at_write(write, "import mdcr_explore; mdcr_explore.open_workspace().is_demo")
    assert Workspace(root).corpus.pointer().format == 1
    assert_whole(root)


@posix_only
@pytest.mark.parametrize("fixture", IN_USE)
def test_notes_are_exported_from_a_workspace_that_cannot_be_written_to(fixture, root):
    lay_out(fixture, root)
    # The limit is on files, so the notes go through a pipe.
    code = "import mdcr_explore; print(mdcr_explore.open_workspace().notes()['note'].tolist())"
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", code],
        cwd=ROOT,
        capture_output=True,
        preexec_fn=lambda: full_disk(0),
    )
    assert done.stdout.decode().strip() == str([note[2] for note in NOTES]), done.stderr.decode()
    assert_whole(root)


@posix_only
def test_an_upgrade_of_the_corpus_waits_for_room_and_permission_and_is_made_once(root):
    record_a_corpus_of_format_1(lay_out(IN_USE[0], root), DEMO_ROOT, is_demo=True)
    for fault in (unwritable(root), no_room()):
        with pytest.raises(MdcrError) as refusal, fault:
            open_snapshot(Workspace(root))
        said = str(refusal.value)
        assert str(root) in said and "cannot be written" in said and "folders back" not in said
        assert Workspace(root).corpus.pointer().format == 1
    first, second = at_once(*[lambda: open_snapshot(Workspace(root))] * 2)
    assert first.corpus_version == second.corpus_version
    assert_whole(root)
