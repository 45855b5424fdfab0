"""A run's id never changes, and its notes, tags and bookmarks hang on it."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from mdcr_explore import MdcrError, open_workspace
from mdcr_explore.operations.manage_runs import delete_run, restore_run
from mdcr_explore.store import run_files
from mdcr_explore.store.workspace import Workspace
from tests.support.cli import cli
from tests.support.faults import killed_at_write, posix_only
from tests.support.runs import perfect, save_run

TARGET = ("demo-C901-lighthouse", "markable_70")


@pytest.fixture
def explorer(demo_workspace):
    return open_workspace(demo_workspace.root)


@pytest.fixture
def mine(demo_workspace):
    """The id of a run named mine, which has a note, a tag and a bookmark."""
    run_id = save_run(demo_workspace, "mine", perfect, threshold=0.5).runs["mine"].id
    demo_workspace.notes.write(run_id, *TARGET, "note")
    demo_workspace.notes.tag(run_id, *TARGET, "tag")
    demo_workspace.bookmarks.add("id=x&run=mine&run=last-placed", "")
    return run_id


@pytest.fixture
def file(tmp_path):
    row = {
        "dialogue_id": TARGET[0],
        "mention_id": TARGET[1],
        "x1": 1,
        "y1": 2,
        "x2": 30,
        "y2": 40,
        "score": 0.4,
    }
    (tmp_path / "new.jsonl").write_text(json.dumps(row))
    return tmp_path / "new.jsonl"


def own_runs(workspace):
    return {name: info.id for name, info in list(workspace.snapshot().runs.items())[3:]}


def noted(explorer):
    return explorer.notes()[["run", "note", "tags", "run_deleted"]].to_numpy().tolist()


def test_notes_and_bookmarks_follow_a_rename(demo_workspace, explorer, mine):
    explorer.rename_run("mine", "../up")
    assert own_runs(demo_workspace) == {"../up": mine}
    assert noted(explorer) == [["../up", "note", "tag", False]]
    assert demo_workspace.bookmarks.all()[0].view == "id=x&run=..%2Fup&run=last-placed"
    assert (
        explorer.sql("SELECT DISTINCT run FROM scores WHERE iou = 1 AND run LIKE '%up'")["run"][0] == "../up"
    )


def test_a_deleted_runs_notes_pass_to_no_other_and_are_still_exported(demo_workspace, explorer, mine):
    save_run(demo_workspace, "other", perfect)
    explorer.delete_run("mine")
    assert demo_workspace.bookmarks.all()[0].view == "id=x&run=mine&run=last-placed"
    explorer.rename_run("other", "mine")
    assert set(explorer.cases("mine")["note"]) == set(explorer.cases("mine")["tags"]) == {""}
    assert noted(explorer) == [["mine", "note", "tag", True]]
    assert explorer.notes()["iou"].isna().all()
    assert demo_workspace.bookmarks.all()[0].view == "id=x&run=mine+%28deleted%29&run=last-placed"


def test_a_bookmark_from_a_stale_tab_means_the_run_that_was_on_show(demo_workspace, explorer, mine):
    explorer.rename_run("mine", "ours")
    save_run(demo_workspace, "mine", perfect)
    demo_workspace.bookmarks.add("id=x&run=mine", "", run_ids={"mine": mine})
    assert demo_workspace.bookmarks.all()[-1].view == "id=x&run=ours"


@pytest.mark.parametrize(
    ("option", "threshold"), [([], 0.5), (["--threshold", 0], 0), (["--threshold", 0.3], 0.3)]
)
def test_a_replacing_import_keeps_the_id_the_notes_and_the_threshold(
    demo_workspace, explorer, mine, file, option, threshold
):
    said = cli("import", file, "--name", "mine", "--replace", *option).stdout
    assert f"{int(threshold < 0.4)} answered" in said
    assert own_runs(demo_workspace) == {"mine": mine}
    assert explorer.score("mine")["threshold"][0] == threshold
    assert noted(explorer) == [["mine", "note", "tag", False]]


@pytest.mark.parametrize("kept_bytes", [0, 5000])
def test_a_damaged_run_can_be_replaced_and_keeps_its_notes(demo_workspace, explorer, mine, file, kept_bytes):
    path = demo_workspace.runs.path_of(mine)
    path.write_bytes(path.read_bytes()[:kept_bytes])
    explorer.import_run(file, "mine", replace=True)
    assert (own_runs(demo_workspace), demo_workspace.snapshot().damaged_runs) == ({"mine": mine}, [])


def test_an_import_during_a_rename_is_not_lost(demo_workspace, explorer, mine, file, monkeypatch):
    write_info, imports = run_files.write_info, []

    def start_an_import_and_write(*arguments):
        imports.append(
            pool.submit(open_workspace(demo_workspace.root).import_run, file, "mine", replace=True)
        )
        with pytest.raises(TimeoutError):
            imports[0].result(timeout=1)
        write_info(*arguments)

    monkeypatch.setattr(run_files, "write_info", start_an_import_and_write)
    with ThreadPoolExecutor() as pool:
        explorer.rename_run("mine", "ours")
    imports[0].result()
    assert explorer.score("ours", "mine").set_index("run")["answered"].to_dict() == {"ours": 137, "mine": 1}
    assert noted(explorer) == [["ours", "note", "tag", False]]


@posix_only
def test_a_kill_during_a_rename_leaves_one_run_with_its_notes(demo_workspace, explorer, mine):
    code = f"from mdcr_explore.store.workspace import Workspace; Workspace().runs.rename('{mine}', 'ours')"
    names = set()
    for write in count():
        was_killed = killed_at_write(write, code)
        ((name, run_id),) = own_runs(demo_workspace).items()
        assert (run_id, noted(explorer)) == (mine, [[name, "note", "tag", False]])
        assert f"run={name}&" in demo_workspace.bookmarks.all()[0].view
        if not was_killed:
            break
        names.add(name)
        if name == "ours":
            explorer.rename_run("ours", "mine")
    assert names == {"mine", "ours"}


def test_a_run_copied_in_under_a_name_in_use_is_reported_until_one_is_renamed(demo_workspace, mine, tmp_path):
    other = Workspace(shutil.copytree(demo_workspace.root, tmp_path / "other"))
    other.runs.delete(mine)
    theirs = save_run(other, "mine", perfect, created="2999-01-01").runs["mine"].id
    shutil.copy(other.runs.path_of(theirs), demo_workspace.runs.folder)
    assert own_runs(demo_workspace) == {"mine": mine}
    assert "another run is named 'mine'" in demo_workspace.snapshot().damaged_runs[0]
    open_workspace(demo_workspace.root).rename_run("mine", "ours")
    assert own_runs(demo_workspace) == {"mine": theirs, "ours": mine}


def test_a_change_to_a_deleted_run_touches_no_other(demo_workspace, mine):
    demo_workspace.runs.delete(mine)
    save_run(demo_workspace, "mine", perfect)
    with pytest.raises(MdcrError, match="has been deleted"):
        demo_workspace.runs.delete(mine)
    assert list(own_runs(demo_workspace)) == ["mine"]


def test_a_deletion_can_be_undone_until_the_trash_is_emptied(demo_workspace, explorer, mine, monkeypatch):
    delete_run(demo_workspace, mine, undoable=True)
    save_run(demo_workspace, "mine", perfect)
    with pytest.raises(MdcrError, match="Rename that one"):
        restore_run(demo_workspace, mine)
    explorer.rename_run("mine", "other")
    restore_run(demo_workspace, mine)
    assert (own_runs(demo_workspace)["mine"], noted(explorer)) == (mine, [["mine", "note", "tag", False]])

    monkeypatch.setattr(run_files, "TRASH_KEPT_SECONDS", 0)
    delete_run(demo_workspace, mine, undoable=True)
    assert len(list(demo_workspace.runs.folder.rglob("*.jsonl"))) == 1
    with pytest.raises(MdcrError, match="no longer"):
        restore_run(demo_workspace, mine)
