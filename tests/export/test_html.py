import json
import re

import pytest

from mdcr_explore.corpus.credit import CREDIT, DEMO_CREDIT
from mdcr_explore.errors import MdcrError, NotFoundError
from mdcr_explore.export.html import to_html
from mdcr_explore.reports.tours import demo_tour
from tests.support.flawed_links import REASON, TREE, flawed_answer
from tests.support.links import save_links_run
from tests.support.runs import perfect, save_run


def content_of(html):
    return json.loads(re.search(r'id="content">(.*?)</script>', html)[1])


def test_the_largest_dialogues_are_each_under_500_kb_and_credited(real_workspace, real_dialogues):
    snapshot = real_workspace.snapshot()
    dialogues = [dialogue for dialogue, _ in real_dialogues.values()]
    for part in ("words", "mentions", "targets", "poses"):
        html = to_html(snapshot, [max(dialogues, key=lambda dialogue: len(getattr(dialogue, part))).id])
        assert len(html.encode()) < 500_000
        assert f"<footer>{CREDIT} Discourse (MSDC): Thompson, Hunter and Asher (2024)." in html


def test_a_links_run_goes_in_with_its_reasons_and_no_notes(demo_workspace):
    snapshot = save_links_run(demo_workspace, "flawed", flawed_answer)
    run_id = snapshot.runs["flawed"].id
    demo_workspace.notes.write(run_id, TREE, "144-144", "a private remark")
    html = to_html(snapshot, [TREE], runs=["flawed"])
    (entry,) = content_of(html)["dialogues"]
    assert REASON in [mention["reason"] for mention in entry["links"][run_id]["mentions"]]
    assert "a private remark" not in html
    assert content_of(to_html(snapshot, [TREE]))["dialogues"][0]["links"] == {}


def test_it_holds_what_was_chosen_and_no_notes_or_paths(demo_workspace):
    demo_workspace.notes.write("all-blocks", TREE, "markable_27", "a private remark")
    snapshot = demo_workspace.snapshot()
    html = to_html(snapshot, [TREE.upper(), TREE], runs=["all-blocks"])
    (entry,) = content_of(html)["dialogues"]
    assert (entry["dialogue"]["id"], list(entry["scores"])) == (TREE, ["all-blocks"])
    assert content_of(html)["catalogue"]["defaultRuns"] == ["all-blocks"]
    assert f"<footer>{DEMO_CREDIT}" in html
    assert "a private remark" not in html
    assert snapshot.origin.corpus not in html


def test_a_tour_brings_its_dialogues_and_runs(demo_workspace):
    tour = demo_tour()
    content = content_of(to_html(demo_workspace.snapshot(), [], runs=[], tour=tour))
    assert {entry["dialogue_id"] for entry in content["list"]} == {stop.dialogue_id for stop in tour.stops}
    assert {run["name"] for run in content["catalogue"]["runs"]} == {"last-placed", "all-blocks"}


@pytest.mark.parametrize(
    ("ids", "runs", "error"),
    [([], None, MdcrError), (["nope"], None, NotFoundError), ([TREE], ["nope"], NotFoundError)],
)
def test_what_is_not_there_is_refused(demo_workspace, ids, runs, error):
    with pytest.raises(error):
        to_html(demo_workspace.snapshot(), ids, runs=runs)


def test_a_users_runs_go_in_only_when_asked_for(demo_workspace):
    content = content_of(to_html(save_run(demo_workspace, "mine", perfect), [TREE]))
    assert list(content["dialogues"][0]["scores"]) == ["whole-image", "all-blocks", "last-placed"]
    assert content["catalogue"]["defaultRuns"] == ["last-placed"]
