"""Keys, addresses, history, the list of dialogues and case lists."""

import re

from playwright.sync_api import expect

from mdcr_explore.reports.case_selection import case_list
from tests.support.needs import BELL_DIALOGUE
from tests.support.viewer import BELL, LONGEST


def test_the_page_opens_on_a_grounded_mention_with_a_baseline(viewer):
    viewer.open()
    viewer.has_outline("gold")
    viewer.has_boxes(gold=0, predicted=1)


def test_a_held_key_loses_no_step_and_asks_nothing_of_the_server(viewer):
    viewer.open(id=LONGEST).shows(step=0)
    requests, entries = [], viewer.page.evaluate("history.length")
    viewer.page.on("request", lambda request: "/api/" in request.url and requests.append(request.url))
    for _ in range(70):
        viewer.page.keyboard.down("ArrowRight")
    viewer.page.keyboard.up("ArrowRight")
    viewer.has_in_url("step", 70)
    viewer.shows(step=70)
    expect(viewer[".line.current"]).to_be_in_viewport(ratio=0.99)
    assert viewer.page.evaluate("history.length") == entries
    assert requests == []
    viewer.page.reload()
    viewer.shows(dialogue=LONGEST, step=70)


def test_keys_reach_every_action_and_grounded_mention(viewer, real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    viewer.open(id=dialogue.id)
    for action in dialogue.actions[:4]:
        viewer.press(".")
        viewer.shows(frame=action.frame, step=dialogue.line_at(action.position).step)
    viewer.press(",", "ArrowLeft")
    viewer.shows(frame=dialogue.spoken_lines[8].frame, step=8)
    viewer.press("Home", "r")
    for target in dialogue.targets:
        viewer.press("n")
        viewer.shows(mention=target.id, frame=target.frame)
        viewer.has_boxes(gold=len(target.gold_boxes))
    viewer.press("p", "]")
    viewer.shows(mention=dialogue.mentions[dialogue.mentions.index(dialogue.targets[-2]) + 1].id)


def test_stepping_reaches_the_actions_after_the_last_utterance(viewer, real_dialogues):
    dialogue = next(d for d, _ in real_dialogues.values() if d.lines[-1].is_action)
    viewer.open(id=dialogue.id).press("End", "ArrowRight", "ArrowRight")
    viewer.has_in_url("action", len(dialogue.actions) - 1)
    viewer.shows(frame=dialogue.actions[-1].frame)


def test_buttons_and_the_timeline_step(viewer):
    viewer.open(id=BELL_DIALOGUE, step=5)
    viewer["[data-command=next]"].click()
    viewer.press(" ")
    viewer.shows(step=7)
    timeline = viewer[".timeline"]
    timeline.click(position={"x": timeline.bounding_box()["width"] * 22.5 / 44, "y": 10})
    viewer.shows(step=22)
    viewer.page.go_back()
    viewer.shows(step=7)


def test_a_short_mention_id_implies_its_step(viewer):
    viewer.open(id=BELL_DIALOGUE.lower(), mention="69").shows(
        dialogue=BELL_DIALOGUE, step=40, mention="markable_69"
    )


def test_wrong_parameters_give_a_message_and_a_working_view(viewer):
    viewer.open(id=BELL_DIALOGUE, step=999, mention="nope", run="gone", action="x", links="few", tour="lost")
    for named in ("999", "nope", "gone", "'x'", "few", "lost"):
        expect(viewer[".messages"]).to_contain_text(named)
    viewer.press("ArrowRight")
    viewer.shows(dialogue=BELL_DIALOGUE, step=1)
    expect(viewer[".messages"]).to_be_hidden()


def test_the_list_is_searched_and_back_returns(viewer, real_dialogues):
    viewer.open(**BELL).press("o")
    expect(viewer[".choice"]).to_have_count(len(real_dialogues))
    viewer.page.wait_for_function(
        """() => new Set(new Uint32Array(document.querySelector(".choice canvas[width]")
          ?.getContext("2d").getImageData(0, 0, 96, 80).data.buffer)).size > 20"""
    )
    expect(viewer.page.get_by_label("Split")).to_have_count(0)
    viewer.page.get_by_label("Layer").select_option("Reference")
    expect(viewer[".choice"]).to_have_count(sum(d.annotated for d, _ in real_dialogues.values()))
    viewer.page.get_by_label("Search dialogues").fill(LONGEST[-8:])
    viewer.press("Enter")
    viewer.shows(dialogue=LONGEST, step=0)
    viewer.page.go_back()
    viewer.shows(dialogue=BELL_DIALOGUE, mention=BELL["mention"])
    viewer.page.go_forward()
    viewer.shows(dialogue=LONGEST)


def test_the_keys_are_listed_and_rest_while_the_list_is_open(viewer):
    viewer.open(**BELL).press("?", "ArrowRight")
    expect(viewer["dialog"]).to_contain_text("Next grounded mention")
    viewer.press("Escape", "ArrowLeft")
    viewer.shows(step=39)


def test_a_card_opens_its_case_keys_move_through_the_list_and_back_keeps_the_gallery(viewer, real_app):
    page, query = viewer.page, "run=all-blocks"
    cases = case_list(real_app.workspace, real_app.workspace.snapshot(), query)
    page.goto(f"{real_app.url}/errors?{query}")
    expect(page.locator(".card .gold rect").first).to_be_attached()
    page.evaluate("window.isSameDocument = true")
    page.locator(".card > a:first-child").nth(1).click()
    expect(viewer[".place"]).to_have_text(f"Case 2 of {len(cases)}")
    viewer.press("j", "j", "j", "k")
    viewer.shows(dialogue=cases[3][0], mention=cases[3][1])
    viewer.has_in_url("mention", cases[3][1])
    expect(viewer[".trail a"]).to_have_attribute("href", re.compile(rf"^errors\?.*{query}"))
    page.go_back()
    expect(page.locator(".card").first).to_have_attribute("data-card-mention", cases[0][1])
    expect(viewer.root).to_have_count(0)
    viewer.press("ArrowRight", "f")
    assert query in page.url
    assert page.evaluate("window.isSameDocument && !document.fullscreenElement")
