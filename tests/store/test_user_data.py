import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from mdcr_explore import limits, open_workspace
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build import rebuild_corpus
from mdcr_explore.operations.manage_runs import rename_run
from mdcr_explore.reports.tours import find_tour
from mdcr_explore.store.tour_files import tour_from_json, tour_to_json
from mdcr_explore.store.tours import Stop, Tour
from mdcr_explore.store.workspace import Workspace
from tests.support.runs import MARKUP, perfect, save_run

CASE = ("mine", "demo-C901-lighthouse", "markable_70")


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


@pytest.mark.parametrize(
    ("base", "theirs", "ours", "expected"),
    [
        ("b", "bob wrote\nb", "bo", "bob wrote\nbo"),
        ("b", "b\nlater", "bo", "bo\nlater"),
        ("one\ntwo", "one!\ntwo", "one\ntwo?", "one!\ntwo?"),
        ("old", "old\ntheirs", "old\nours", "old\ntheirs\nours"),
        ("old", "theirs", "ours", "theirs\nours"),
        ("old\nkept", "kept", "old\nkept\n", "kept\n"),
        ("old", "", "older", "older"),
        ("old", "same", "same", "same"),
    ],
)
def test_two_edits_of_a_note_are_each_kept_once(demo_workspace, base, theirs, ours, expected):
    demo_workspace.notes.write(*CASE, theirs)
    assert demo_workspace.notes.write(*CASE, ours, base=base).text == expected


def test_writers_at_once(demo_workspace):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: Workspace(demo_workspace.root).notes.tag(*CASE, f"t{n}"), range(24)))
    assert len(demo_workspace.notes.get(*CASE).tags) == 24


def test_newer_or_damaged_notes_are_refused_by_name(demo_workspace):
    demo_workspace.notes.write(*CASE, "x")
    path = demo_workspace.root / "notes.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 3")
    with pytest.raises(MdcrError, match=r"notes\.sqlite.*newer"):
        demo_workspace.notes.write(*CASE, "y")
    path.write_bytes(b"rubbish" * 100)
    with pytest.raises(MdcrError, match=r"notes\.sqlite"):
        demo_workspace.notes.all()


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


def test_damaged_notes_stop_changes_to_notes_and_nothing_else(demo_workspace):
    save_run(demo_workspace, "mine", perfect)
    (demo_workspace.root / "notes.sqlite").write_bytes(b"rubbish" * 100)
    with pytest.warns(UserWarning, match=r"notes\.sqlite"):
        assert len(open_workspace(demo_workspace.root).cases("mine")) == 137
    with pytest.raises(MdcrError, match=r"notes\.sqlite"):
        demo_workspace.notes.write(*CASE, "x")
    rename_run(demo_workspace, demo_workspace.runs.id_of("mine"), "other")
    assert list(demo_workspace.snapshot().runs)[3:] == ["other"]


def test_a_clash_in_renaming_advises_only_what_can_be_done(demo_workspace):
    for name in ("mine", "other"):
        save_run(demo_workspace, name, perfect)
    with pytest.raises(MdcrError, match="already a run") as refusal:
        rename_run(demo_workspace, demo_workspace.runs.id_of("mine"), "other")
    assert "--replace" not in str(refusal.value)
