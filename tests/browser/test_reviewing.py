"""Correcting gold in the viewer, on a server of its own, since coders change what every page offers."""

import shutil

import pytest
from playwright.sync_api import expect

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.decisions import Antecedent, Decision
from mdcr_explore.export.html import to_html
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.review import decide
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.run import Run, RunInfo
from tests.browser.conftest import served
from tests.support.viewer import BELL, ViewerPage

WRONG_GOLD = {"id": "B31-A41-C25-1523029167770", "mention": "markable_57"}
A_GLANCE_MS = 500


@pytest.fixture(scope="module")
def app(tmp_path_factory, real_workspace_template):
    yield from served(shutil.copytree(real_workspace_template, tmp_path_factory.mktemp("review") / "real"))


@pytest.fixture
def viewer(page, app):
    return ViewerPage(page, f"{app.url}/dialogue")


def under_review(viewer, mention_id):
    expect(viewer[".review"]).to_have_attribute("data-subject", mention_id)


def saved(viewer, app, coder):
    viewer.page.evaluate("new Promise(requestAnimationFrame)")
    expect(viewer[".review .top .saved"]).to_have_text("Saved")
    return [entry.decision for entry in app.workspace.decisions.in_force(coder)]


def test_wrong_gold_is_mended_by_click_and_key_and_shown_as_corrected(viewer, app, page, from_disk):
    viewer.open(**WRONG_GOLD).press("i")
    page.get_by_label("Coder’s name").fill("me")
    viewer.press("Enter")
    under_review(viewer, "markable_57")
    assert viewer.fits_the_window()
    (x1, y1, x2, y2), *_ = (
        open_snapshot(app.workspace).corpus.dialogue(WRONG_GOLD["id"]).mention("57").gold_boxes
    )
    page.mouse.click(*viewer.on_screen((x1 + x2) / 2, (y1 + y2) / 2))
    viewer.press("1", "ArrowUp", "ArrowUp", "Space", "ArrowUp", "Space", "ArrowUp", "Space", "Escape")
    viewer.press("5", "r", "Enter", "8", *"seen", "Enter", "9", *"far", "Enter")
    [decision] = saved(viewer, app, "me")
    assert (decision.blocks, decision.reason) == (("a4", "a5", "a6"), "seen")
    assert [(link.kind, link.relation) for link in decision.links] == [("bridging", "poss")]
    expect(viewer[".review .remark"]).to_contain_text("no box, so this is no target")
    expect(viewer[".transcript .codes .tag"]).to_have_text("far")

    viewer.open(**WRONG_GOLD, review=1).has_in_url("coder", "me")
    under_review(viewer, "markable_57")
    viewer.press("i")
    viewer.has_in_url("gold", "me")
    expect(viewer[".details .decision"]).to_have_text("Decided by me blocks and links · “seen”")
    viewer.press("f")
    expect(viewer[".legend .flag"]).to_have_text("Gold corrected by me")
    file = from_disk(to_html(open_snapshot(app.workspace, gold="me"), [WRONG_GOLD["id"]])).open(**WRONG_GOLD)
    expect(file[".toolbar .flag"]).to_have_text("Gold corrected by me")
    expect(file["[data-command=review]"]).to_have_count(0)


def test_a_conflict_overwrites_nothing_and_leaving_loses_nothing(viewer, app, page):
    viewer.open(**BELL, coder="second")
    under_review(viewer, BELL["mention"])
    elsewhere = Decision(*BELL.values(), links=(Antecedent("markable_1"),))
    decide(app.workspace, "second", elsewhere)
    viewer.press("6")
    expect(viewer[".review .remark"]).to_contain_text("Nothing was overwritten")
    expect(viewer[".review .link-row [title^='markable_1:']"]).to_be_visible()
    assert [entry.decision for entry in app.workspace.decisions.history("second")] == [elsewhere]

    viewer.press("0", "6", "8", *"gone")
    viewer.open(**BELL, gold="second")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(viewer[".details .decision"]).to_contain_text("exclusion and links · “gone”")


def test_a_run_was_never_asked_about_an_added_target(viewer, app):
    snapshot = open_snapshot(app.workspace)
    answers = [Answer(BELL["id"], BELL["mention"], "answered", [Box(1, 1, 9, 9)])]
    app.workspace.runs.save(Run(RunInfo("earlier", "xyxy", "test"), answers), replace=False)
    dialogue = snapshot.corpus.dialogue(BELL["id"])
    bell = dialogue.mention(BELL["mention"])
    added = next(m for m in dialogue.mentions if m.frame == bell.frame and not m.gold)
    decide(app.workspace, "adder", Decision(dialogue.id, added.id, blocks=tuple(bell.gold_labels)))
    viewer.open(id=dialogue.id, mention=added.id, run=["earlier", "last-placed"])
    viewer[".gold-picker"].select_option("adder")
    expect(viewer[".details .result"]).to_contain_text(["never asked", "IoU"])
    viewer.press("x")
    with viewer.page.expect_download() as download:
        viewer.page.get_by_role("button", name="SVG").click()
    assert "corrected by adder" in download.value.path().read_text(encoding="utf-8")


def test_a_queue_is_worked_by_keys_and_blind_coding_is_sent_no_gold(viewer, app, page):
    viewer.open(coder="third", queue="chain")
    expect(viewer[".review .standing"]).to_contain_text("Suggestion, not gold")
    assert viewer.fits_the_window()
    page.wait_for_timeout(A_GLANCE_MS)
    viewer.press("Enter", "Enter")
    expect(viewer[".queue"]).to_contain_text("2 of")
    assert [decision.origin for decision in saved(viewer, app, "third")] == ["suggestion:chain"]
    viewer.press("Control+z")
    expect(viewer[".queue"]).to_contain_text("1 of")
    assert saved(viewer, app, "third") == []

    decide(app.workspace, "third", Decision(*BELL.values(), blocks=("a0",), reason="seen"))
    # The page that is being left may still be loading its own dialogue again.
    with page.expect_response("**/api/dialogue?*blind=1*") as sent:
        viewer.open(**BELL, coder="third", blind=1, run="last-placed")
    mentions = sent.value.json()["mentions"]
    assert not any(m["gold"] or m["secondReading"] or m["attributes"] or m["problems"] for m in mentions)
    under_review(viewer, BELL["mention"])
    expect(page.get_by_label("Block labels", exact=True)).to_have_value("")
    expect(viewer[".boxes path, .boxes rect, .lane.grounded, .details .result"]).to_have_count(0)
    viewer.press("1", "Space")
    assert [decision.origin for decision in saved(viewer, app, "third")] == ["blind"]


def test_the_list_of_dialogues_tells_a_blind_coder_nothing_of_targets(viewer, page):
    for blind, has_targets in ((0, True), (1, False)):
        viewer.open(**BELL, coder="fourth", blind=blind)
        with page.expect_response("**/api/dialogues?*") as sent:
            viewer.press("o")
        assert any(summary["n_targets"] for summary in sent.value.json()) == has_targets
        expect(viewer[".picker .choice"].first).to_be_visible()
        said = viewer[".picker"].text_content()
        assert ("grounded mention" in said, "Most targets" in said) == (has_targets, has_targets)
