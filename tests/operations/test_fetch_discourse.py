"""`fetch` gets the discourse layer where it can, and every later build keeps it."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from mdcr_explore.corpus import origin
from mdcr_explore.corpus.layout import DISCOURSE_NAMES
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build import rebuild_corpus
from mdcr_explore.operations.fetch import add_discourse, fetch_corpus
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.workspace import Workspace
from tests.corpus.test_fetch import answering, blobs_downloaded, files_in
from tests.support.faults import no_room, posix_only, unwritable
from tests.support.upstream import STRANGER, commit_all, git, make_discourse_upstream, make_upstream

LEFT_OUT = "The discourse layer is left out. "


@pytest.fixture(scope="module")
def mirrors(tmp_path_factory):
    source, logs_source = make_upstream(tmp_path_factory.mktemp("upstream"))
    return {"source": source, "logs_source": logs_source}


@pytest.fixture
def msdc(tmp_path):
    return Path(make_discourse_upstream(tmp_path))


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def fetch(workspace, mirrors):
    return lambda **options: fetch_corpus(workspace, images="none", **mirrors | options)


@pytest.fixture
def as_upstream(mirrors, msdc, monkeypatch):
    """The local repositories stand at upstream's addresses, and MSDC has moved on from its pinned commit."""
    pinned = git(msdc, "rev-parse", "HEAD").strip()
    (msdc / "data" / DISCOURSE_NAMES[0]).write_text("later")
    commit_all(msdc)
    monkeypatch.setattr(origin, "MDCR_URL", mirrors["source"])
    monkeypatch.setattr(origin, "LOGS_URL", mirrors["logs_source"])
    monkeypatch.setattr(origin, "LOGS_COMMIT", "HEAD")
    monkeypatch.setattr(origin, "DISCOURSE_URL", str(msdc))
    monkeypatch.setattr(origin, "DISCOURSE_COMMIT", pinned)
    return SimpleNamespace(pinned=pinned)


def test_upstream_gives_the_layer_at_its_pinned_commit(workspace, as_upstream):
    report = fetch_corpus(workspace, images="none")
    assert (report.with_discourse, report.log_only, report.warnings, report.broken) == (4, 0, [], [])
    assert workspace.snapshot().origin.commits["discourse"] == as_upstream.pinned


@pytest.mark.parametrize("option", ["source", "logs_source"])
@pytest.mark.parametrize("by", ["option", "variable"])
def test_upstream_is_not_asked_once_a_mirror_is_named(
    workspace, mirrors, as_upstream, monkeypatch, option, by
):
    named = {option: Path(mirrors[option]).as_uri()}
    if by == "variable":
        monkeypatch.setenv(f"MDCR_{option.upper()}", named.pop(option))
    report = fetch_corpus(workspace, images="none", **named)
    assert (report.dialogues, report.with_discourse) == (6, 0)
    (warning,) = report.warnings
    assert warning.startswith(f"{LEFT_OUT}Mirrors are named") and "--discourse-source" in warning


def test_only_msdc_s_three_files_are_downloaded(workspace, fetch, msdc, monkeypatch):
    (msdc / "data" / "DEV_32_bert.json").write_text("[]")
    commit = commit_all(msdc)
    monkeypatch.setenv("MDCR_DISCOURSE_SOURCE", str(msdc))
    assert fetch().with_discourse == 4
    built = workspace.snapshot().origin
    assert {path.name for path in files_in(built.discourse)} == set(DISCOURSE_NAMES)
    assert (blobs_downloaded(built.discourse), built.commits["discourse"]) == (3, commit)


def test_a_mirror_may_name_its_files_otherwise(fetch, tmp_path):
    assert fetch(discourse_source=make_discourse_upstream(tmp_path, ["all.json"])).with_discourse == 4


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("missing", "Could not download"),
        ("refused", "403"),
        ("empty", "no JSON"),
        ("broken", "not MSDC's list"),
    ],
)
def test_a_layer_that_cannot_be_had_is_left_out_with_its_cause(
    workspace, fetch, msdc, monkeypatch, fault, cause
):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for path in (msdc / "data").iterdir():
        path.write_text("{") if fault == "broken" else path.unlink()
    commit_all(msdc)
    with answering(403) as address:
        places = {"missing": str(msdc / "nowhere"), "refused": f"http://alias:hush@{address}/msdc"}
        report = fetch(discourse_source=places.get(fault, str(msdc)))
    (warning,) = report.warnings
    assert warning.startswith(LEFT_OUT) and cause in warning and "hush" not in warning
    built = workspace.snapshot().origin
    assert (report.dialogues, built.discourse, set(built.commits)) == (6, None, {"corpus", "logs"})
    assert not list(workspace.root.glob("downloads/*/discourse"))


def test_an_interrupt_while_getting_the_layer_builds_nothing(demo_workspace, fetch, msdc):
    def progress(stage, done, total):
        if stage == "Downloading discourse":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch(discourse_source=str(msdc), progress=progress)
    assert demo_workspace.snapshot().is_demo
    assert not list((demo_workspace.root / "downloads").iterdir())


def test_all_dialogues_adds_the_other_logs_with_their_split(workspace, fetch):
    assert fetch(all_dialogues=True).log_only == 1
    stranger = workspace.snapshot().corpus.dialogue(STRANGER)
    assert (stranger.is_log_only, stranger.split) == (True, "train")


def test_a_moved_workspace_keeps_its_layers_through_a_failed_fetch_a_rebuild_and_an_upgrade(
    workspace, fetch, msdc, tmp_path
):
    fetch(discourse_source=str(msdc), all_dialogues=True)
    moved = Workspace(shutil.move(workspace.root, tmp_path / "moved"))
    with pytest.raises(MdcrError, match="Could not download"):
        fetch_corpus(moved, source=str(tmp_path / "none"), logs_source=str(tmp_path / "none"))
    report = rebuild_corpus(moved)
    assert (report.with_discourse, report.log_only) == (4, 1)
    pointer = moved.corpus.pointer()
    pointer.format -= 1
    (moved.corpus.folder / "current.json").write_bytes(msgspec.json.encode(pointer))
    upgraded = open_snapshot(Workspace(moved.root))
    assert upgraded.corpus.has_discourse and upgraded.corpus.log_only_ids == {STRANGER}
    assert set(upgraded.origin.commits) == {"corpus", "logs", "discourse"}


def test_the_layer_can_be_added_alone(workspace, fetch, msdc, monkeypatch):
    fetch(all_dialogues=True)
    before = workspace.snapshot().origin
    monkeypatch.setenv("MDCR_DISCOURSE_SOURCE", str(msdc / "nowhere"))
    with pytest.raises(MdcrError, match="nowhere"):
        add_discourse(workspace)
    monkeypatch.setenv("MDCR_DISCOURSE_SOURCE", str(msdc))
    add_discourse(workspace)
    after = workspace.snapshot().origin
    assert (after.corpus, after.logs, after.commits.keys() - before.commits.keys()) == (
        before.corpus,
        before.logs,
        {"discourse"},
    )
    report = rebuild_corpus(workspace)
    assert (report.with_discourse, report.log_only) == (4, 1)


@posix_only
def test_a_download_that_meets_a_fault_names_it_and_keeps_the_corpus(demo_workspace, fetch):
    def fetch_again_and_fill_the_disk(*_):
        with pytest.raises(MdcrError, match="Another download"):
            fetch()
        faults.enter_context(no_room())

    with pytest.raises(MdcrError, match="Could not download"), ExitStack() as faults:
        fetch(progress=fetch_again_and_fill_the_disk)
    with pytest.raises(MdcrError, match="lock: cannot be written"), unwritable(demo_workspace.root):
        fetch()
    assert demo_workspace.snapshot().is_demo and not any((demo_workspace.root / "downloads").iterdir())
