"""Filters as a choice of targets, for the verbs that have no list of cases."""

import pytest

from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_selection import CaseQuery, select_cases
from mdcr_explore.reports.filter_options import filter_options
from mdcr_explore.reports.selection import select

LIGHTHOUSE, BOAT = "demo-C901-lighthouse", "markable_70"


def chosen(workspace, *filters, **options):
    return select(workspace, workspace.snapshot(), filters, **options)


def listed(workspace, query):
    table = select_cases(workspace, workspace.snapshot(), query).table
    return set(zip(table["dialogue_id"], table["mention_id"], strict=True))


def test_every_choice_of_the_errors_page_selects_the_cases_that_it_lists(demo_workspace):
    demo_workspace.notes.write("last-placed", LIGHTHOUSE, BOAT, "A Shadow")
    demo_workspace.notes.tag("last-placed", LIGHTHOUSE, BOAT, "dark")
    options = filter_options(demo_workspace, demo_workspace.snapshot(), "last-placed", comparing=True)
    one_of_each = {text.partition(":")[0]: text for text in options}
    queries = [
        *(CaseQuery("last-placed", "all-blocks", filters=(text,)) for text in one_of_each.values()),
        CaseQuery("last-placed", subset="paper", note_text="shadow"),
        CaseQuery("last-placed", filters=("text:boat", f"case:{LIGHTHOUSE}/{BOAT}")),
    ]
    for query in queries:
        assert chosen(demo_workspace, *query.as_filters).targets == listed(demo_workspace, query), query


def test_a_filter_that_depends_on_a_run_needs_one_and_says_which(demo_workspace):
    with pytest.raises(MdcrError, match=r"'diagnosis:correct' depends on a run.*run:NAME"):
        chosen(demo_workspace, "diagnosis:correct")
    with pytest.raises(MdcrError, match="second run"):
        chosen(demo_workspace, "versus:win", runs=["last-placed"])
    first = chosen(demo_workspace, "diagnosis:correct", runs=["last-placed", "all-blocks"])
    assert first.description == "Cause: correct; Judged on: last-placed"
    assert first == chosen(demo_workspace, "diagnosis:correct", "run:last-placed", runs=["all-blocks"])
    assert first.targets != chosen(demo_workspace, "diagnosis:correct", runs=["all-blocks"]).targets
    on_the_page = CaseQuery("all-blocks", filters=("diagnosis:correct", "run:last-placed"))
    assert listed(demo_workspace, on_the_page) == first.targets
    assert chosen(demo_workspace, "form:PRONOUN", "form:here", runs=["all-blocks"]).description == (
        "Form: pronoun or here"
    )


@pytest.mark.parametrize(
    ("filters", "task", "cause"),
    [
        (["text:%"], "boxes", r"No target passes the filters \(Phrase has: %\)"),
        (["text:.*"], "boxes", "No target passes"),
        (["text:"], "boxes", "needs a value"),
        (["fold:6"], "boxes", "Values: 1, 2, 3, 4, 5"),
        (["run:last-placed"], "boxes", "only names the run"),
        (["status:empty", "run:nobody"], "boxes", "no run named 'nobody'"),
        (["status:empty", "run:last-placed", "run:all-blocks"], "boxes", "only one run"),
        (["saved:nothing"], "boxes", "no saved filter 'nothing'"),
        (["form:pronoun"], "links", "whole dialogues"),
        (["structure:C1"], "links", "No annotated dialogue passes"),
    ],
)
def test_a_selection_that_cannot_be_made_says_why(demo_workspace, filters, task, cause):
    with pytest.raises(MdcrError, match=cause):
        chosen(demo_workspace, *filters, task=task)


def test_links_select_dialogues_by_what_their_ids_say(real_workspace):
    annotated = real_workspace.snapshot().corpus.annotated_ids
    folds = [chosen(real_workspace, f"fold:{fold}", task="links").dialogue_ids for fold in range(1, 6)]
    assert sorted(name for fold in folds for name in fold) == sorted(annotated)
    structures = [{name.split("-")[2] for name in fold} for fold in folds]
    assert sum(map(len, structures)) == len(set().union(*structures))
    builder, architect, structure, _ = annotated[0].split("-")
    for name, value in {"builder": builder, "architect": architect, "structure": structure}.items():
        found = chosen(real_workspace, f"{name}:{value.lower()}", task="links")
        assert found.dialogue_ids == {each for each in annotated if value in each.split("-")}
