import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from mdcr_explore import limits, open_workspace
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build import open_snapshot, rebuild_corpus
from mdcr_explore.operations.manage_runs import rename_run
from mdcr_explore.reports.tours import find_tour
from mdcr_explore.store.tours import Stop, Tour, tour_from_json, tour_to_json
from mdcr_explore.store.workspace import Workspace
from tests.support.runs import MARKUP, perfect, save_run

CASE = ("mine", "demo-C901-lighthouse", "markable_70")


def test_a_workspace_of_format_1_opens_whole(tmp_path):
    workspace = Workspace(shutil.copytree(Path(__file__).parent / "workspace-format-1", tmp_path / "old"))
    snapshot = open_snapshot(workspace)
    assert snapshot.damaged_runs == []
    run = workspace.runs.load("first run")
    assert (run.info.threshold, run.info.has_scores, run.info.convention) == (0.5, True, "xyxy")
    assert [answer.status for answer in run.answers] == ["answered", "empty", "unparsable", "answered"]
    assert (run.answers[0].boxes, run.answers[0].scores) == (
        [(10, 20, 300, 400), (0, 0, 1366, 745)],
        [0.2, 0.9],
    )
    assert (run.answers[2].output, run.answers[3].labels) == ("no idea", ["a0"])
    assert sum(score.status != "missing" for score in snapshot.scores_in(CASE[1], "first run")) == 4
    note = workspace.notes.get("first run", *CASE[1:])
    assert (note.text, note.tags) == ("The box takes in the whole scene.", ["too wide"])
    stops = find_tour(workspace, snapshot, "First tour").stops
    assert [stop.caption for stop in stops] == ["The start", "The boat"]
    assert stops[1].view == "id=demo-C901-lighthouse&mention=markable_70&run=first+run"


def test_notes_survive_a_rebuild_and_a_restart(demo_workspace):
    demo_workspace.notes.write(*CASE, MARKUP)
    demo_workspace.notes.tag(*CASE, "odd")
    rebuild_corpus(demo_workspace)
    note = Workspace(demo_workspace.root).notes.get(*CASE)
    assert (note.text, note.tags) == (MARKUP, ["odd"])


def test_two_tabs_lose_nothing(demo_workspace):
    first, second = demo_workspace.notes, Workspace(demo_workspace.root).notes
    first.write(*CASE, "from one", base="")
    assert second.write(*CASE, "from two", base="").text == "from one\nfrom two"
    assert second.write(*CASE, "tidied", base="from one\nfrom two").text == "tidied"
    assert first.write(*CASE, "", base="from one").text == "tidied"


def test_writers_at_once(demo_workspace):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: Workspace(demo_workspace.root).notes.tag(*CASE, f"t{n}"), range(24)))
    assert len(demo_workspace.notes.get(*CASE).tags) == 24


def test_newer_or_damaged_notes_are_refused_by_name(demo_workspace):
    demo_workspace.notes.write(*CASE, "x")
    path = demo_workspace.root / "notes.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 2")
    with pytest.raises(MdcrError, match=r"notes\.sqlite.*newer"):
        demo_workspace.notes.write(*CASE, "y")
    path.write_bytes(b"rubbish" * 100)
    with pytest.raises(MdcrError, match=r"notes\.sqlite"):
        demo_workspace.notes.all()


def test_notes_and_bookmarks_follow_a_rename(demo_workspace):
    save_run(demo_workspace, "mine", perfect)
    save_run(demo_workspace, "taken", perfect)
    demo_workspace.notes.write(*CASE, "note")
    demo_workspace.bookmarks.add("id=x&run=mine&run=taken", "")
    with pytest.raises(MdcrError, match="already"):
        rename_run(demo_workspace, "mine", "taken")
    rename_run(demo_workspace, "mine", "../up")
    assert sorted(list(demo_workspace.snapshot().runs)[3:]) == ["../up", "taken"]
    assert demo_workspace.runs.path_of("../up").parent == demo_workspace.runs.folder
    assert [(note.run, note.text) for note in demo_workspace.notes.all()] == [("../up", "note")]
    assert demo_workspace.bookmarks.all()[0].view == "id=x&run=..%2Fup&run=taken"


def test_tours_keep_their_order_and_travel_as_files(demo_workspace):
    bookmarks = demo_workspace.bookmarks
    ids = [bookmarks.add(f"id=d{n}&present=1", f"stop {n}", "talk") for n in range(3)]
    bookmarks.move("talk", ids[2], -2)
    bookmarks.delete(ids[0])
    tour = find_tour(demo_workspace, demo_workspace.snapshot(), "talk")
    assert tour == Tour("talk", [Stop("stop 2", "id=d2"), Stop("stop 1", "id=d1")])
    shared = tour_from_json("t.json", tour_to_json(tour).decode().encode("utf-16"))
    assert bookmarks.add_tour(shared) == "talk (2)"
    assert [stop.view for stop in bookmarks.in_tour("talk (2)")] == ["id=d2", "id=d1"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[]", "not a tour"),
        (b'{"format": 2, "name": "x", "stops": []}', "newer"),
        (
            b'{"format": 1, "name": "x", "stops": [{"caption": "", "view": "javascript:x"}]}',
            "name a dialogue",
        ),
        (b"[" * 100, "nested"),
        (b" " * 3_000_000, "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_tour_files(content, cause):
    with pytest.raises(MdcrError, match=f"t.json: .*{cause}"):
        tour_from_json("t.json", content)


def test_a_text_that_is_only_part_of_a_word_is_kept(demo_workspace):
    demo_workspace.notes.write(*CASE, "no", base="")
    assert demo_workspace.notes.write(*CASE, "another reading", base="").text == "no\nanother reading"
    assert demo_workspace.notes.write(*CASE, "a\nno\nanother reading", base="").text.count("no\n") == 1


def test_a_merged_note_past_the_limit_can_be_edited(demo_workspace):
    for letter in "ab":
        merged = demo_workspace.notes.write(*CASE, letter * limits.NOTE_CHARACTERS, base="").text
    assert demo_workspace.notes.write(*CASE, merged[1:], base=merged).text == merged[1:]
    with pytest.raises(MdcrError, match="characters"):
        demo_workspace.notes.write(*CASE, merged * 2)


def test_damaged_notes_stop_changes_but_not_reading(demo_workspace):
    save_run(demo_workspace, "mine", perfect)
    (demo_workspace.root / "notes.sqlite").write_bytes(b"rubbish" * 100)
    with pytest.warns(UserWarning, match=r"notes\.sqlite"):
        assert len(open_workspace(demo_workspace.root).cases("mine")) == 137
    with pytest.raises(MdcrError, match=r"notes\.sqlite"):
        demo_workspace.notes.write(*CASE, "x")
    with pytest.raises(MdcrError, match=r"notes\.sqlite"):
        rename_run(demo_workspace, "mine", "other")
    assert list(demo_workspace.snapshot().runs)[3:] == ["mine"]


def test_a_clash_in_renaming_advises_only_what_can_be_done(demo_workspace):
    for name in ("mine", "other"):
        save_run(demo_workspace, name, perfect)
    with pytest.raises(MdcrError, match="already a run") as refusal:
        rename_run(demo_workspace, "mine", "other")
    assert "--replace" not in str(refusal.value)
