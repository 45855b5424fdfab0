"""The audience's answers, trying a phrase, and a talk in which something goes wrong."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from mdcr_explore.export.html import to_html
from mdcr_explore.reports.phrases import resolve_phrase
from mdcr_explore.reports.scores import scores_in
from mdcr_explore.reports.tours import demo_tour
from mdcr_explore.store.tours import Stop, Tour
from tests.support.app import serving
from tests.support.pages import IDLE, double_click
from tests.support.viewer import MARKUP, ViewerPage

LIGHTHOUSE = "demo-C901-lighthouse"


@pytest.fixture
def targets(demo_workspace):
    """Two targets of several blocks, in different dialogues."""
    several = {t.dialogue_id: t for t in demo_workspace.snapshot().corpus.targets if len(t.labels) > 2}
    return list(several.values())[:2]


def view_of(target):
    return urlencode({"id": target.dialogue_id, "mention": target.mention_id, "run": "last-placed"})


def type_labels(viewer, labels):
    viewer.press("Enter")
    viewer.page.keyboard.type(", ".join(labels).upper())


def test_the_audience_points_through_a_tour_and_its_answers_become_a_run(page, own_app, targets):
    for target in targets:
        own_app.workspace.bookmarks.add(view_of(target), target.mention_id, "Quiz")
    viewer = ViewerPage(page, f"{own_app.url}/dialogue").open(tour="Quiz", present=1)
    first, second = targets
    label, box = max(first.view.visible.items(), key=lambda item: first.view.by_label[item[0]].visible_share)
    viewer.press("q")
    expect(viewer[".hint"]).to_have_text("Click the blocks")
    for count in (1, 0, 1):
        page.mouse.click(*viewer.on_screen(*box.centre))
        viewer.has_outline("audience", count)
    expect(viewer[".legend"]).not_to_contain_text("IoU")
    viewer.press("PageDown", "PageDown")
    shown = [viewer[".legend .entry:has-text('Audience') strong"].inner_text()]

    viewer.press("PageDown")
    viewer.shows(mention=second.mention_id, dialogue=second.dialogue_id)
    type_labels(viewer, second.labels)
    viewer.press("PageDown", "PageDown")
    shown.append(viewer[".legend .entry:has-text('Audience') strong"].inner_text())
    viewer.has_in_url("quiz", "gold")
    page.reload()
    expect(viewer[".tally"]).to_contain_text("Wins in 2 questions")

    page.get_by_role("button", name="Save as a run").click()
    double_click(page, page.get_by_role("button", name="Save", exact=True))
    expect(viewer["dialog"]).to_contain_text("Saved audience, which answers 2 of")
    comparison = page.get_by_role("link", name="Compare it on those").get_attribute("href")
    assert comparison == "errors?run=audience&versus=last-placed&filter=status%3Aanswered"
    viewer.press("Escape")
    page.get_by_role("button", name="Save as a run").click()
    page.get_by_label("Run name").fill("audience")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(viewer["dialog"]).to_contain_text("Choose another name, or tick Replace")
    page.get_by_label("Replace").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(viewer["dialog"]).to_contain_text("Saved audience")
    snapshot = own_app.workspace.snapshot()
    saved = [
        s for t in targets for s in scores_in(snapshot, t.dialogue_id, "audience") if s.status != "missing"
    ]
    assert [info.name for info in own_app.workspace.runs.infos()] == ["audience"]
    assert [score.picked for score in saved] == [[label], second.labels]
    assert [f"IoU {score.iou:.2f}" for score in saved] == shown


def test_the_quiz_works_by_keyboard_in_the_file(from_disk, demo_workspace, targets):
    tour = Tour("Quiz", [Stop("", view_of(target)) for target in targets])
    viewer = from_disk(to_html(demo_workspace.snapshot(), [], tour=tour)).open()
    later = viewer[".line.later"].first
    expect(later).to_be_visible()
    viewer.press("q")
    expect(later).to_be_hidden()
    type_labels(viewer, [*targets[0].labels, "zz"])
    expect(viewer[".hint"]).to_have_text("No block is zz")
    viewer.press("Enter", "ArrowRight", "ArrowRight")
    expect(viewer[".tally"]).to_contain_text("Audience 1 – 0last-placed")
    expect(viewer.page.get_by_role("button", name="Save as a run")).to_be_hidden()
    viewer.page.get_by_role("button", name="Start again").dblclick()
    expect(viewer[".tally"]).to_contain_text("1 question")
    viewer.page.wait_for_timeout(600)
    viewer.page.get_by_role("button", name="Clear them?").click()
    expect(viewer[".tally"]).to_be_empty()


def test_a_phrase_is_resolved_as_it_is_typed_and_kept_only_by_a_bookmark(page, own_app, from_disk):
    workspace, phrase = own_app.workspace, "the top of the left pillar"
    dialogue = workspace.snapshot().corpus.dialogue(LIGHTHOUSE)
    line = dialogue.spoken_lines[-1]
    reason = resolve_phrase(dialogue, line.start, line.frame, phrase).reason
    viewer = ViewerPage(page, f"{own_app.url}/dialogue").open(id=LIGHTHOUSE, step=line.step)
    viewer.press("w")
    page.keyboard.type(phrase)
    expect(viewer[".resolution"]).to_contain_text(reason)
    viewer.has_outline("slot-0")
    assert (workspace.runs.infos(), workspace.bookmarks.tour_names()) == ([], [])

    viewer[".trying [data-command=bookmark]"].click()
    page.get_by_label("Tour", exact=True).fill("Phrases")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(viewer[".messages"]).to_contain_text("Bookmarked")
    viewer[".trying input"].fill(MARKUP)
    viewer.press("Escape", "Escape")
    expect(viewer[".trying"]).to_be_hidden()
    assert page.locator(".injected").count() == 0

    tour = Tour("Phrases", [Stop("", stop.view) for stop in workspace.bookmarks.in_tour("Phrases")])
    offline = from_disk(to_html(workspace.snapshot(), [], tour=tour)).open()
    expect(offline[".resolution"]).to_contain_text(reason)


def test_a_files_tour_has_a_way_back_and_says_which_stops_are_missing(from_disk, demo_workspace, targets):
    views = [view_of(targets[0]), "id=gone&step=3", f"id={LIGHTHOUSE}&mention=999", view_of(targets[1])]
    tour = Tour("Talk", [Stop(f"Caption {number}", view) for number, view in enumerate(views, 1)])
    viewer = from_disk(to_html(demo_workspace.snapshot(), [], tour=tour)).open()
    for number, cause in [(2, "no dialogue 'gone'"), (3, "no mention '999'")]:
        viewer.press("PageDown")
        expect(viewer[".caption"]).to_have_text(f"Caption {number}")
        expect(viewer[".absence"]).to_contain_text(cause)
        expect(viewer[":is(.scene, .word, .details, .legend .entry):visible"]).to_have_count(0)
    viewer.press("PageDown")
    viewer.shows(mention=targets[1].mention_id)
    viewer.press("Home", "Backspace")
    viewer.shows(mention=targets[1].mention_id)
    viewer.page.get_by_role("button", name="Leave").click()
    viewer.press("o")
    viewer[".choice"].first.click()
    viewer.page.get_by_role("button", name="Back to the tour").click()
    expect(viewer[".caption"]).to_have_text("Caption 4")
    viewer.shows(dialogue=targets[1].dialogue_id, mention=targets[1].mention_id)


def test_play_the_tour_goes_full_screen_with_the_auto_camera(page, demo_app):
    page.goto(f"{demo_app.url}/tours?{urlencode({'tour': demo_tour().name})}")
    page.locator(IDLE).get_by_role("link", name="Play the tour").click()
    page.wait_for_function("document.fullscreenElement && document.querySelector('.presenting')")
    viewer = ViewerPage(page, "")
    viewer.press("PageDown")
    viewer.has_in_url("stop", 2)
    viewer.has_in_url("camera", "auto")
    viewer.press("Escape")
    page.wait_for_function("!document.fullscreenElement && !document.querySelector('.presenting')")


def test_the_keys_go_on_working_when_the_server_stops(page, demo_workspace):
    with serving(demo_workspace.root, forked=True) as url:
        viewer = ViewerPage(page, f"{url}/dialogue").open(id=LIGHTHOUSE, step=3)
    expect(viewer[".messages"]).to_contain_text("You can go on in this dialogue")
    viewer.press("ArrowRight")
    viewer.shows(step=4)
    viewer.press("End")
    page.go_back()
    viewer.shows(step=4)
    viewer.press("f", "n", "q", "ArrowRight", "ArrowRight")
    expect(viewer[".legend .run strong"]).to_contain_text("IoU")
