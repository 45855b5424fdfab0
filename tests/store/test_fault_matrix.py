"""Every change to users' data and every migration, against a kill, a full disk, two writers and no permission.

A change is made whole or not at all, and a refusal names the file.
"""

import os
import shutil
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.audience import Pointed, save_answers
from mdcr_explore.operations.flags import withdraw
from mdcr_explore.operations.manage_runs import rename_run
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.operations.review import add_codes, decide
from mdcr_explore.operations.review_files.importing import import_review
from mdcr_explore.operations.revising import revise
from mdcr_explore.runs.links.answer import CONVENTION, LinksAnswer
from mdcr_explore.runs.run import LINKS, Run, RunInfo
from mdcr_explore.runs.runners.journal import _journals_of
from mdcr_explore.store.codes import Code
from mdcr_explore.store.sent_files import SentArchive, SentPrompt
from mdcr_explore.store.tours import Stop, Tour
from mdcr_explore.store.workspace import Workspace
from tests.support.faults import at_once, before_each_write, disk_filling_at, no_room, posix_only, unwritable
from tests.support.reviewing import BOAT, LIGHTHOUSE

pytestmark = posix_only

REVIEW = f"dialogue_id,mention_id,blocks,codes\n{LIGHTHOUSE},9,a0,one\n{LIGHTHOUSE},70,a1,two".encode()
KEPT_CODE = Code("ada", LIGHTHOUSE, "mention", BOAT, "kept")


def save_with_prompt(workspace, name, prompt):
    sent = SentArchive()
    sent.add(SentPrompt(LIGHTHOUSE, BOAT, "", prompt), b"an image")
    workspace.runs.save(Run(RunInfo(name, "xyxy", prompt, created="2020-01-01"), []), replace=True, sent=sent)


def links_run(name):
    return Run(RunInfo(name, CONVENTION, "a file", task=LINKS), [LinksAnswer(LIGHTHOUSE, [[(0, 0), (3, 4)]])])


def link_the_first_words(question):
    return [[[0, 0], [1, 1]]]


def undo_deleting_a_tour(workspace):
    workspace.bookmarks.restore(DELETED["tour"])


DELETED = {}
"""What `in_use` has deleted, as a page would keep it for its Undo."""

CHANGES = {
    "save a links run": lambda w: w.runs.save(links_run("new")),
    "replace boxes with links": lambda w: w.runs.save(links_run("mine"), replace=True),
    "predict links": lambda w: predict(w, link_the_first_words, PredictOptions(task="links", limit=1)),
    "save an audience's answers": lambda w: save_answers(w, "hall", [Pointed(LIGHTHOUSE, BOAT, ["a0"])]),
    "replace a run and what it was sent": lambda w: save_with_prompt(w, "mine", "second prompt"),
    "rename a run": lambda w: w.runs.rename(w.runs.id_of("mine"), "ours"),
    "group a run": lambda w: w.runs.set_group(w.runs.id_of("mine"), "seeds"),
    "delete a run": lambda w: w.runs.delete(w.runs.id_of("mine")),
    "delete a run on a page": lambda w: w.runs.delete(w.runs.id_of("mine"), undoable=True),
    "restore a run": lambda w: w.runs.restore(next(k for k, v in w.run_names.all().items() if v == "gone")),
    "note a span": lambda w: w.notes.write(w.runs.id_of("mine"), LIGHTHOUSE, "3-4", "new", base=""),
    "tag a span": lambda w: w.notes.tag(w.runs.id_of("mine"), LIGHTHOUSE, "3-4", "new"),
    "decide": lambda w: revise(w, "ada", Decision(LIGHTHOUSE, BOAT), 1, [{"reason": "a"}, {"reason": "b"}]),
    "withdraw a decision": lambda w: withdraw(w, w.decisions.history("ada")[-1]),
    "undo a decision": lambda w: w.decisions.undo("ada", 1),
    "import a review": lambda w: import_review(w, open_snapshot(w).corpus, "bo", "bo.csv", REVIEW),
    "add codes": lambda w: w.codes.add([KEPT_CODE._replace(code=code) for code in "ab"]),
    "remove a code": lambda w: w.codes.remove([KEPT_CODE]),
    "save a filter": lambda w: w.saved_filters.save("new", ["fold:2"]),
    "replace a filter": lambda w: w.saved_filters.save("kept", ["fold:2"], replace=True),
    "delete a filter": lambda w: w.saved_filters.delete("kept"),
    "add a ready tour": lambda w: w.bookmarks.add_tour_once(Tour("new", [Stop("", "id=x&run=mine")] * 2)),
    "delete a bookmark": lambda w: w.bookmarks.delete(1),
    "delete a tour": lambda w: w.bookmarks.delete_tour("talk"),
    "restore a tour": undo_deleting_a_tour,
    "rename a tour": lambda w: w.bookmarks.rename_tour("talk", "lecture"),
}
MIGRATIONS = {
    "note in format 1": lambda w: w.notes.write("last-placed", LIGHTHOUSE, BOAT, "new"),
    "rename in format 1": lambda w: rename_run(w, w.runs.id_of("patchy"), "mended"),
    "code in format 1": lambda w: w.codes.add([KEPT_CODE]),
}
FIRST_CHANGES = {"make notes.sqlite": lambda w: w.saved_filters.save("first", ["fold:1"])}
EVERY_CHANGE = CHANGES | MIGRATIONS | FIRST_CHANGES


def user_data(root):
    """All that is the user's, as a process that starts now would find it, without new ids and times."""
    workspace = Workspace(root)
    every_run = [workspace.runs.load(path.stem) for path in workspace.runs.paths()]
    names = workspace.run_names.all() | {run.info.id: run.info.name for run in every_run}
    runs = [run for run in every_run if workspace.runs.find(run.info.name) == run.info.id]
    return {
        "runs": sorted(
            (info.name, info.task, info.source, info.group, answers, sent_to(workspace, info))
            for info, answers in ((run.info, run.answers) for run in runs)
        ),
        "notes": sorted(
            (names.get(n.run_id, ""), n.mention_id, n.text, n.tags) for n in workspace.notes.all()
        ),
        "tours": {name: workspace.bookmarks.in_tour(name) for name in workspace.bookmarks.tour_names()},
        "bookmarks": workspace.bookmarks.all(),
        "decisions": [
            (coder, entry.decision, bool(entry.undone))
            for coder in workspace.decisions.coders()
            for entry in workspace.decisions.history(coder)
        ],
        "codes": workspace.codes.all(),
        "filters": workspace.saved_filters.all(),
        # A links run's journal outlives a kill just after the run is saved, and then only repeats it.
        "unfinished": {
            reply for run in runs if run.info.task != LINKS for reply in unfinished_replies(root, run.info)
        },
    }


def unfinished_replies(root, info):
    """The replies that `predict` would find for a run, whether they are filed under its name or its id."""
    paths = [*_journals_of(root, info.name), *_journals_of(root, info.id)]
    return [line for path in paths for line in path.read_bytes().splitlines()]


def sent_to(workspace, info):
    return info.sent_file and workspace.runs.sent.read(info)


@pytest.fixture(scope="module")
def in_use(tmp_path_factory, demo_workspace_template):
    workspace = Workspace(shutil.copytree(demo_workspace_template, tmp_path_factory.mktemp("used") / "w"))
    for name in ("mine", "gone"):
        save_with_prompt(workspace, name, "first prompt")
        workspace.notes.write(workspace.runs.id_of(name), LIGHTHOUSE, BOAT, "kept")
    workspace.bookmarks.add("id=x&run=mine&run=gone", "kept", "talk")
    workspace.bookmarks.add_to_tour("old talk", [1])
    DELETED["tour"] = workspace.bookmarks.delete_tour("old talk")
    workspace.runs.delete(workspace.runs.id_of("gone"), undoable=True)
    decide(workspace, "ada", Decision(LIGHTHOUSE, BOAT, exclude=True))
    add_codes(workspace, [KEPT_CODE])
    workspace.saved_filters.save("kept", ["fold:1"])
    return workspace.root


def start_of(name, in_use):
    if name in FIRST_CHANGES:
        (empty := in_use.parent / "empty").mkdir(exist_ok=True)
        return Workspace(empty).root
    return in_use if name in CHANGES else Path(__file__).parent / "workspace-format-1-in-use"


def copy_of(root, folder):
    def copy_or_link(source, copy):
        """The corpus and the scores are never changed in place."""
        (os.link if source.endswith((".duckdb", ".parquet")) else shutil.copy2)(source, copy)

    return shutil.copytree(root, folder, copy_function=copy_or_link)


class Trial:
    """A change, copies of a workspace to try it on, and the user's data before and after it."""

    def __init__(self, name, start, folder):
        self._change, self._start = EVERY_CHANGE[name], start
        self._folders = (folder / str(number) for number in count())
        self.needs_no_room = name.startswith(("delete a run", "restore a run"))
        self.before = user_data(self.copy())
        self.change(Workspace(changed := self.copy()))
        self.after = user_data(changed)
        assert self.after != self.before

    def copy(self, root=None):
        return copy_of(root or self._start, next(self._folders))

    def change(self, workspace):
        """Returns the refusal, if there is one."""
        try:
            self._change(workspace)
        except MdcrError as error:
            return str(error)
        return None


@pytest.fixture(scope="module", params=list(EVERY_CHANGE))
def trial(request, in_use, tmp_path_factory):
    return Trial(request.param, start_of(request.param, in_use), tmp_path_factory.mktemp("trial"))


def test_a_kill_at_any_write_leaves_all_of_a_change_or_none(trial):
    """A kill leaves the files as they are at that moment, and so as a copy made then has them."""
    root, left = trial.copy(), []
    with before_each_write(lambda: left.append(trial.copy(root))):
        assert trial.change(Workspace(root)) is None
    found = list(map(user_data, left))
    for data in found:
        assert data in (trial.before, trial.after)
    latest_undone = left[found.count(trial.before) - 1]
    assert trial.change(Workspace(latest_undone)) is None
    assert user_data(latest_undone) == trial.after


def test_a_disk_that_fills_at_any_write_refuses_a_change_or_keeps_it(trial):
    """Each attempt gets one write further, on what the last one left."""
    workspace = Workspace(root := trial.copy())
    for number in count():
        with disk_filling_at(number):
            refusal = trial.change(workspace)
        if refusal is None:
            break
        assert str(root) in refusal and "cannot be" in refusal
        assert user_data(root) == trial.before
    assert user_data(root) == trial.after
    assert number > 0 or trial.needs_no_room


def test_two_writers_of_one_change_leave_what_one_does(trial):
    root = trial.copy()
    refusals = at_once(*(partial(trial.change, Workspace(root)) for _ in range(2)))
    assert None in refusals and not any(str(root) in refusal for refusal in filter(None, refusals))
    assert user_data(root) == trial.after


@pytest.mark.parametrize(
    "names",
    [
        ("replace a run and what it was sent", "group a run"),
        ("save a links run", "restore a run"),
        ("add codes", "remove a code"),
        ("decide", "import a review"),
        ("rename a run", "delete a bookmark"),
        ("note in format 1", "rename in format 1"),
    ],
)
def test_two_writers_of_different_changes_lose_neither(names, in_use, tmp_path):
    changes = [EVERY_CHANGE[name] for name in names]
    in_turn, together = (copy_of(start_of(names[0], in_use), tmp_path / name) for name in "ab")
    for change in changes:
        change(Workspace(in_turn))
    at_once(*(lambda change=change: change(Workspace(together)) for change in changes))
    assert user_data(together) == user_data(in_turn)


def test_a_new_bookmark_is_saved_with_its_runs_and_its_stop_or_not_at_all(in_use, tmp_path):
    """It is no row of `CHANGES`, because two writers rightly make two bookmarks."""
    folders = (tmp_path / str(number) for number in count())
    root, before, left = copy_of(in_use, next(folders)), user_data(copy_of(in_use, next(folders))), []
    add = partial(Workspace(root).bookmarks.add, "id=x&run=mine", "new", "talk")
    for fault in (no_room(), unwritable(root)):
        with pytest.raises(MdcrError, match="cannot be"), fault:
            add()
    with before_each_write(lambda: left.append(copy_of(root, next(folders)))):
        add()
    assert left and all(user_data(killed) == before for killed in left)
    at_once(add, add)
    assert [stop.caption for stop in user_data(root)["tours"]["talk"]] == ["kept", "new", "new", "new"]


def test_a_workspace_that_cannot_be_written_refuses_a_change_and_can_be_read(trial):
    with unwritable(root := trial.copy()):
        refusal = trial.change(Workspace(root))
        assert user_data(root) == trial.before
    assert str(root) in refusal and "cannot be" in refusal
