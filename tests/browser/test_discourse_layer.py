"""The discourse layer, as a user meets it in the app and in an exported file."""

import pytest
from playwright.sync_api import expect

from mdcr_explore.corpus.repairs import Mending, repairs_of
from mdcr_explore.export.html import to_html
from tests.support.needs import BELL_DIALOGUE
from tests.support.viewer import ViewerPage

CORRECTED = "B1-A4-C36-1522772574085"


@pytest.fixture
def repair(real_dialogues):
    first = repairs_of(real_dialogues[CORRECTED][0])[0]
    assert isinstance(first.outcome, Mending)
    return first


def test_a_click_selects_a_correction_which_plays_and_exports(viewer, repair):
    viewer.open(id=CORRECTED)
    expect(viewer[".unit-tag"]).to_have_count(0)
    viewer[".layers summary"].click()
    viewer["[data-command=discourse]"].click()
    viewer.press("Escape")
    expect(viewer[".layers"]).not_to_have_attribute("open", "")
    viewer[".transcript .relation-name[data-kind=correction]"].first.click()
    viewer.has_in_url("unit", repair.said[0].id)
    expect(viewer[".selected-relation"]).to_contain_text("corrects the Builder’s move")

    viewer["[data-command=playCorrection]"].click()
    viewer.has_in_url("correction", "after")
    viewer.shows(frame=repair.outcome.after)
    viewer["[data-side=before]"].click()
    viewer.shows(frame=repair.outcome.before)
    expect(viewer[".boxes .before path"]).to_have_count(1)

    viewer.press("x")
    for name in ("SVG", "GIF", "HTML"):
        with viewer.page.expect_download() as download:
            viewer["dialog"].get_by_role("button", name=name).first.click()
        assert download.value.path().stat().st_size > 1000


def test_an_exported_file_presents_a_correction(from_disk, real_workspace, repair):
    viewer = from_disk(to_html(real_workspace.snapshot(), [CORRECTED])).open(present=1)
    viewer.press(">", ";", ";")
    viewer.shows(frame=repair.outcome.after, picture="overview")
    expect(viewer["[data-side=after]"]).to_have_attribute("aria-pressed", "true")
    for unit in (repair.faulty, *repair.said, *repair.mends):
        expect(viewer[f".unit-tag[data-unit='{unit.id}']"].last).to_be_in_viewport()


def test_a_corpus_without_the_layer_has_no_control_and_says_so_if_asked(page, logless_app):
    viewer = ViewerPage(page, f"{logless_app.url}/dialogue").open(id=BELL_DIALOGUE)
    expect(viewer["[data-command=discourse]"]).to_have_attribute("hidden", "")
    expect(viewer.open(id=BELL_DIALOGUE, discourse=1)[".discourse-key"]).to_contain_text("no discourse layer")


def test_a_double_click_on_play_does_not_skip_the_before(viewer, repair):
    viewer.open(id=CORRECTED, unit=repair.said[0].id, correction="before")
    viewer["[data-side=after]"].dispatch_event("click", {"detail": 2})
    viewer.press("l")
    viewer.has_in_url("labels", 1)
    viewer.shows(frame=repair.outcome.before)
    expect(viewer["[data-command=camera]"]).to_have_text("Camera: overview")


def test_the_layer_names_its_key_only_while_it_has_it(viewer):
    button = viewer["[data-command=discourse]"]
    viewer.open(id=CORRECTED)
    expect(button).to_have_attribute("title", "Discourse relations (H)")
    viewer.open(id=CORRECTED, coder="ann")
    expect(button).to_have_attribute("title", "Discourse relations")


def test_overview_leads_to_a_correction(viewer):
    viewer.page.goto(viewer.address.removesuffix("dialogue"))
    viewer.page.get_by_role("link", name="See a correction").click()
    expect(viewer[".legend"]).to_contain_text("to be removed")
    viewer.press("ArrowRight")
    expect(viewer[".legend"]).to_contain_text("As mended")


def test_a_figure_has_the_side_on_show_and_all_of_the_mending(viewer, repair, real_dialogues):
    dialogue, _ = real_dialogues[CORRECTED]
    last_step = dialogue.line_at(repair.mends[-1].positions[-1]).step
    assert last_step > dialogue.line_at(repair.said[0].positions[0]).step
    viewer.open(id=CORRECTED, unit=repair.said[0].id, correction="before").press("x")
    with (
        viewer.page.expect_request(f"**/*&step={last_step}&*links=none*"),
        viewer.page.expect_download() as download,
    ):
        viewer["dialog"].get_by_role("button", name="SVG").click()
    figure = download.value.path().read_text("utf-8")
    assert "As first built" in figure and "(action)" in figure


def test_words_that_correct_both_an_instruction_and_a_move_play_the_move(viewer, real_dialogues):
    of_speech, of_a_move = repairs_of(real_dialogues[BELL_DIALOGUE][0])
    assert of_speech.said == of_a_move.said
    viewer.open(id=BELL_DIALOGUE, unit=of_speech.said[0].id, related=of_speech.faulty.id)
    viewer.press(";")
    viewer.shows(frame=of_a_move.outcome.after)
