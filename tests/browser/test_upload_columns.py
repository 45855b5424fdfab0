from playwright.sync_api import expect

from tests.support.pages import IDLE, choose, go_to_tab, quick_click

TARGET = "demo-C901-lighthouse,70"


def upload(page, name, text):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    )


def test_the_save_button_stays_in_place_when_the_pictures_come(page, demo_app):
    # A request that its handler does not answer waits until the handler is removed.
    page.route("**/entries/cards.js", lambda _: None)
    go_to_tab(page, demo_app, "Add a run")
    upload(page, "slow.csv", f'dialogue_id,mention_id,output\n{TARGET},"(0,0),(500,1000)"\n')
    save, picture = page.get_by_role("button", name="Save run"), page.locator(".card canvas")
    page.locator(IDLE, has=save).wait_for()
    top = save.bounding_box()["y"] - page.get_by_text("Read as qwen2-vl").bounding_box()["y"]
    expect(picture).to_have_count(0)

    page.unroute_all()
    picture.wait_for()
    assert save.bounding_box()["y"] - page.get_by_text("Read as qwen2-vl").bounding_box()["y"] == top


def test_the_choice_of_columns_opens_when_it_is_needed(page, demo_app):
    answer = page.get_by_role("combobox", name="Answer column")
    go_to_tab(page, demo_app, "Add a run")
    upload(page, "odd.csv", f'game,mention_id,said\n{TARGET},"(0,0),(500,1000)"\n')
    expect(page.get_by_text("game, mention_id, said")).to_be_visible()
    choose(page, "Dialogue column", "game")
    choose(page, "Answer column", "said")
    expect(page.get_by_text("Read as qwen2-vl")).to_be_visible()
    quick_click(page.get_by_role("button", name="Save run"))
    expect(page.get_by_role("link", name="odd", exact=True)).to_be_visible()
    assert demo_app.workspace.snapshot().load_run("odd").answers[0].boxes == [(0, 0, 683, 745)]
    demo_app.workspace.runs.delete(demo_app.workspace.runs.id_of("odd"))

    go_to_tab(page, demo_app, "Add a run")
    upload(page, "clean.csv", f'dialogue_id,mention_id,output\n{TARGET},"(0,0),(500,1000)"\n')
    expect(page.get_by_text("Read as qwen2-vl")).to_be_visible()
    expect(answer).to_be_hidden()
    upload(page, "both.csv", f'dialogue_id,mention_id,pred,x1,y1,x2,y2\n{TARGET},"(0,0),(9,9)",1,2,30,40\n')
    expect(page.get_by_text("'pred' is ignored")).to_be_visible()
    choose(page, "Answer column", "pred")
    expect(page.get_by_text("Read as qwen2-vl")).to_be_visible()
    expect(page.get_by_text("'pred' is ignored")).to_be_hidden()
    expect(answer).to_be_visible()


def test_a_file_of_links_is_previewed_without_the_controls_for_boxes(page, demo_app):
    go_to_tab(page, demo_app, "Add a run")
    upload(page, "chains.csv", 'dialogue_id,mine\ndemo-C901-lighthouse,"[[[0, 1], [2, 4]]]"\n')
    choose(page, "The answer is", "Clusters, exclusive ends")
    expect(page.get_by_role("combobox", name="Mention column")).to_be_hidden()
    choose(page, "Answer column", "mine")
    expect(page.get_by_text("Read as links")).to_be_visible()
    expect(page.get_by_text("with no row, which count as empty")).to_be_visible()
    expect(page.get_by_role("combobox", name="Box convention")).to_be_hidden()
    quick_click(page.get_by_text("The model was given the gold mentions"))
    quick_click(page.get_by_role("button", name="Save run"))
    expect(page.get_by_text("Saved the run chains")).to_be_visible()
    expect(page.locator(".mdcr-table").first).to_contain_text("chains‡ gold mentions")
    runs = demo_app.workspace.runs
    run = runs.load(runs.id_of("chains"))
    runs.delete(run.info.id)
    assert (run.info.gold_mentions, run.answers[0].clusters) == (True, [[(0, 0), (2, 3)]])
