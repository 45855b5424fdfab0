"""A links run in the viewer: in the transcript, the details and the scene, in a talk and in a file."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mdcr_explore.export.html import to_html
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.store.tours import Stop, Tour
from mdcr_explore.store.workspace import Workspace
from tests.support.app import serving
from tests.support.flawed_links import REASON, TREE, flawed_answer
from tests.support.links import answers_in, gold_answer, save_links_run
from tests.support.pages import open_note
from tests.support.viewer import LONGEST, ViewerPage

DUCK = "demo-C905-duck"
SCRIPT = (Path(__file__).parent / "transcript_geometry.js").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def workspace(tmp_path_factory, demo_workspace_template):
    workspace = Workspace(shutil.copytree(demo_workspace_template, tmp_path_factory.mktemp("links") / "demo"))
    save_links_run(workspace, "perfect")
    save_links_run(workspace, "flawed", flawed_answer, gold_mentions=True)
    return workspace


@pytest.fixture
def offline(workspace, from_disk):
    tour = Tour("Talk", [Stop("", f"id={TREE}&run=flawed&mention={name}") for name in ("35", "144-144")])
    return from_disk(to_html(workspace.snapshot(), ["demo-C902-heart"], runs=["perfect"], tour=tour))


def test_it_is_chosen_like_a_box_run_and_its_spans_take_notes(workspace, page):
    with serving(workspace.root, forked=True) as url:
        viewer = ViewerPage(page, f"{url}/dialogue").open(id=TREE, step=0)
        page.get_by_label("Second run").select_option(label="flawed ‡")
        expect(viewer[".links-run"]).to_contain_text("4 errors")
        viewer.has_in_url("camera", "auto")
        viewer.press("z", "z")
        viewer.shows(mention="144-144")
        expect(viewer[".details .diagnosis"]).to_have_text("Spurious mention")
        open_note(page).fill("An interjection.")
        expect(viewer[".saved"]).to_have_text("Saved")

        viewer.open(id=TREE, run="flawed", mention="144-144")
        expect(page.get_by_placeholder("Note")).to_have_value("An interjection.")
        viewer['.word[data-position="58"] > span'].click()
        viewer.shows(mention="58-58")
        assert viewer.fits_the_window()

        viewer.open(id=TREE, run="flawed", mention=35)
        for side in ("gold", "run"):
            expect(viewer[f"[data-side={side}]"]).to_be_in_viewport(ratio=1)

        viewer.press("q", "x")
        with page.expect_request(re.compile("links=none")), page.expect_download():
            page.get_by_role("button", name="SVG").click()


def test_a_mention_shows_both_chains_and_both_antecedents(offline):
    viewer = offline.open(id=TREE, run=["flawed", "perfect"], mention=35, camera="overview")
    expect(viewer[".details .diagnosis"]).to_have_text(["Wrong antecedent", "Correct"])
    expect(viewer[".details .reason"]).to_contain_text(REASON)
    expect(viewer[".links text"]).to_have_text(["missed", "spurious"])
    expect(viewer[".links .spurious .cross"]).to_have_count(1)
    expect(viewer[".word.opens"]).to_have_count(4)
    viewer.has_outline("gold")
    viewer.has_outline("slot-0")
    gold, predicted = viewer[".legend .antecedent"].all()
    expect(gold).to_contain_text("“it”its gold blocks1 since removed")
    expect(predicted).to_contain_text("flawed ‡“the ripe one”")

    viewer["[data-side=run] button"].first.click()
    viewer.shows(mention="markable_20")
    viewer.page.get_by_text("Draw this one").click()
    expect(viewer[".links-run"].first).to_contain_text("perfectCoNLL F1 100.00 errors")

    viewer.open(id="demo-C902-heart", run="flawed")
    expect(viewer[".conll"]).to_have_text("no row here: counts as empty")


def test_a_presented_tour_keeps_both_antecedents_in_view(offline, workspace):
    offline.page.add_init_script(SCRIPT)
    viewer = offline.open(tour="Talk", present=1)
    dialogue = workspace.snapshot().corpus.dialogue(TREE)
    ends = [dialogue.mention(number).positions[0] for number in ("29", "33", "35")]
    found = viewer.page.evaluate("positions => survey(positions)", ends)
    assert (found["outOfView"], found["faults"], found["wires"]) == ([], [], 2)
    expect(viewer[".legend .cause"]).to_contain_text("Wrong antecedent")
    viewer.press("j")
    viewer.shows(mention="144-144")
    expect(viewer[".absence"]).to_be_hidden()


def test_a_quiz_gives_nothing_away_before_gold(offline):
    viewer = offline.open(tour="Talk", present=1, quiz="phrase")
    telling = viewer[
        ".links :is(.right, .missed, .spurious), .chained, .clustered, .boxes .gold, .legend .cause"
    ]
    expect(viewer[".prompt"]).to_have_text("Does it refer back?")
    expect(telling.or_(viewer[".links .link, .legend .antecedent, .boxes path"])).to_have_count(0)
    expect(viewer[".lane.error.chosen"].first).to_have_css("background-image", "none")
    viewer.press("ArrowRight")
    expect(viewer[".legend .antecedent"]).to_contain_text("“the ripe one”")
    expect(viewer[".links .link"]).to_have_count(1)
    viewer.has_outline("slot-0")
    expect(telling).to_have_count(0)
    viewer.press("ArrowRight")
    expect(viewer[".legend .cause"]).to_have_text("flawed: Wrong antecedent")
    viewer.press("ArrowRight")
    viewer.shows(mention="144-144")
    expect(viewer[".prompt"]).to_have_text("Does it refer back?")


def test_a_ghost_does_not_hide_the_block_that_took_its_place(demo_workspace, from_disk):
    def answer_for(dialogue):
        if dialogue.id != DUCK:
            return None
        it = dialogue.mention("34")
        porthole = [m for m in dialogue.mentions if m.text == "the porthole" and m.span < it.span][-1]
        return LinksAnswer(DUCK, clusters=[[porthole.span, it.span]])

    snapshot = save_links_run(demo_workspace, "run", answer_for)
    viewer = from_disk(to_html(snapshot, [DUCK], runs=["run"])).open(id=DUCK, mention=34)
    expect(viewer[".legend .antecedent"].first).to_contain_text("1 since removed")
    expect(viewer[".boxes .slot-0 path"]).to_have_attribute("d", re.compile("^M"))
    centre = viewer[".boxes .slot-0 path"].evaluate(
        "path => (({x, y, width, height}) => [x + width / 2, y + height / 2])(path.getBBox())"
    )
    ((red, _, blue),) = viewer.colours_at(centre)
    assert blue > 2 * red


def test_in_a_long_dialogue_no_link_crosses_a_word_and_no_step_moves_one(
    real_workspace, real_data, from_disk
):
    perturbed = answers_in(real_data / "coreference" / "perturbed.jsonl")[LONGEST]

    def answer_for(dialogue):
        if dialogue.id != LONGEST:
            return None
        bridges = gold_answer(dialogue).bridging
        perturbed.bridging = [*bridges[::2], *((anaphor, (0, 0)) for anaphor, _ in bridges[1::2])]
        return perturbed

    unannotated = "B1-A44-C16-1523036004645"
    snapshot = save_links_run(real_workspace, "run", answer_for)
    viewer = from_disk(to_html(snapshot, [LONGEST, unannotated], runs=["run"]))
    viewer.page.add_init_script(SCRIPT)
    found = viewer.open(id=LONGEST, links="all").page.evaluate("survey()")
    ((links,),) = snapshot.tables.rows("SELECT count(*) FROM link_verdicts WHERE dialogue_id = ?", [LONGEST])
    assert (found["faults"], found["wires"]) == ([], links)

    viewer.open(id=LONGEST, step=20)
    surveys = []
    for key in ("z", "ArrowRight") * 3:
        viewer.press(key)
        surveys.append(viewer.page.evaluate("survey()"))
    assert [fault for found in surveys for fault in found["faults"]] == []
    assert len({found["height"] for found in surveys}) == 1

    viewer.open(id=unannotated)
    expect(viewer[".conll"]).to_have_text("not scored: no annotation")
