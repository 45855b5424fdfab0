"""A run's settings, its group, and the prompt and image of a case."""

from playwright.sync_api import expect

from mdcr_explore import Explorer
from tests.support.pages import go, go_to_tab, quick_click


def test_from_the_runs_page_and_a_card_to_what_was_sent(page, own_app, tmp_path):
    (template := tmp_path / "template").write_text("<b>Be brief</b>\n---\n{dialogue}\nFind {mention}")
    explorer = Explorer(own_app.workspace.root)
    explorer.predict(
        lambda question: [0, 0, *question.image.size],
        name="mine",
        boxes="xyxy",
        prompt=template,
        history=2,
        limit=1,
    )
    go_to_tab(page, own_app, "Your runs")
    page.get_by_label("Group", exact=True).fill("seeds")
    quick_click(page.get_by_role("button", name="Set group"))
    expect(page.get_by_text("The run is in the group seeds.")).to_be_visible()
    expect(page.get_by_role("row").filter(has_text="history: 2")).to_contain_text("seeds")

    [answer] = own_app.workspace.snapshot().load_run("mine").answers
    go(page, own_app, "errors", "article.card", run="mine", filter="status:answered")
    page.locator("article.card a").first.click()
    page.get_by_role("button", name="Prompt", exact=True).click()
    sent = explorer.sent("mine", answer.dialogue_id, answer.mention_id)
    expect(page.locator("dialog.sent pre")).to_have_text(["<b>Be brief</b>", sent.prompt])
    expect(page.locator("dialog.sent img")).to_have_js_property("naturalWidth", 1366)
