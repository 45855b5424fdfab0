import pytest

from mdcr_explore import Explorer
from mdcr_explore.errors import ConflictError, MdcrError
from mdcr_explore.reports.selection import select
from tests.support.cli import cli, cli_json
from tests.support.faults import full_disk, killed_at_write, posix_only
from tests.support.runs import perfect, save_run


def targets(workspace, *filters, **options):
    return select(workspace, workspace.snapshot(), filters, **options).targets


def test_a_saved_filter_holds_its_run_through_a_rename_and_names_a_deleted_one(demo_workspace):
    explorer = Explorer(demo_workspace.root)
    save_run(
        demo_workspace, "first", lambda t: perfect(t) if "heart" in t.dialogue_id else {"status": "empty"}
    )
    explorer.save_filter("a & b: é", ["status:answered", "run:first"])
    explorer.rename_run("first", "second")
    save_run(demo_workspace, "first", perfect)
    hearts = targets(demo_workspace, "structure:C902")
    assert targets(demo_workspace, "saved:a & b: é", runs=["first"]) == hearts
    found = select(demo_workspace, demo_workspace.snapshot(), ["saved:A & B: É"])
    assert found.description == "Saved: a & b: é (Answer: answered; Judged on: second)"

    explorer.delete_run("second")
    assert explorer.saved_filters()["filters"][0] == ["status:answered", "run:second (deleted)"]
    with pytest.raises(MdcrError, match="Its run 'second' has been deleted"):
        targets(demo_workspace, "saved:a & b: é")


def test_a_saved_filter_narrows_others_and_is_copied_into_one_saved_with_it(demo_workspace):
    explorer = Explorer(demo_workspace.root)
    explorer.save_filter("short", ["form:pronoun", "form:here"])
    assert targets(demo_workspace, "saved:short", "form:pronoun") == targets(demo_workspace, "form:pronoun")
    with pytest.raises(MdcrError, match="its own 'form' filter"):
        explorer.save_filter("shorter", ["saved:short", "form:pronoun"])
    with pytest.raises(ConflictError):
        explorer.save_filter("short", "blocks:1")
    explorer.save_filter("short", ["saved:short", "blocks:1"], replace=True)
    assert demo_workspace.saved_filters.all() == {"short": ("blocks:1", "form:pronoun", "form:here")}
    with pytest.raises(MdcrError, match="cannot be used for links"):
        targets(demo_workspace, "saved:short", task="links")


@pytest.mark.parametrize(
    ("name", "filters", "cause"),
    [(" ", ["fold:1"], "filter name"), ("a", [], "no filter to save"), ("a", ["tag:x"], "depends on a run")],
)
def test_what_cannot_be_saved(demo_workspace, name, filters, cause):
    with pytest.raises(MdcrError, match=cause):
        Explorer(demo_workspace.root).save_filter(name, filters)
    assert demo_workspace.saved_filters.all() == {}


def test_the_command_line_saves_lists_and_deletes(demo_workspace):
    cli("filters", "save", "red", "--filter", "text:red block")
    assert cli_json("filters", "list") == [{"name": "red", "filters": ["text:red block"]}]
    cli("filters", "delete", "red")
    assert demo_workspace.saved_filters.all() == {}


@posix_only
@pytest.mark.parametrize(
    ("change", "after"),
    [('save("kept", ["fold:2"], replace=True)', {"kept": ("fold:2",)}), ('delete("kept")', {})],
)
def test_a_kill_leaves_a_saved_filter_as_it_was(demo_workspace, change, after):
    demo_workspace.saved_filters.save("kept", ["fold:1"])
    code = f"from mdcr_explore.store.workspace import Workspace\nWorkspace().saved_filters.{change}"
    assert killed_at_write(0, code)
    assert demo_workspace.saved_filters.all() == {"kept": ("fold:1",)}
    assert not killed_at_write(1, code)
    assert demo_workspace.saved_filters.all() == after


@posix_only
def test_a_full_disk_refuses_to_delete_a_filter_and_keeps_it(demo_workspace):
    demo_workspace.saved_filters.save("kept", ["fold:1"])
    failed = cli("filters", "delete", "kept", check=False, preexec_fn=lambda: full_disk(0))
    assert failed.returncode == 1 and "notes.sqlite" in failed.stderr
    assert demo_workspace.saved_filters.all() == {"kept": ("fold:1",)}
