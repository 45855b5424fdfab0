"""The Runs page with runs of both tasks."""

from playwright.sync_api import expect

from tests.support.pages import csv_rows, double_click, downloaded, go


def test_a_run_made_by_a_click_is_shown_on_its_own_leaderboard(page, own_app):
    go(page, own_app, "runs", metrics="Blocks", subset="paper")
    board = page.locator(".mdcr-table").first
    double_click(page, page.get_by_role("button", name="Run linker"))
    expect(board).to_contain_text("linker‡ gold mentions")
    assert page.url.endswith("/runs?task=links")
    assert set(own_app.workspace.snapshot().runs) == {"whole-image", "all-blocks", "last-placed", "linker"}
    expect(page.locator("[data-testid=stAlertContentWarning]")).to_have_count(0)
    assert [row["run"] for row in csv_rows(downloaded(page, "CSV"))] == ["linker"]

    page.go_back()
    expect(board).to_contain_text("Block F1")
    for task, heading in [("Links", "CoNLL"), ("Boxes", "mIoU"), ("Links", "CoNLL")]:
        page.get_by_role("radio", name=task, exact=True).click()
        expect(board).to_contain_text(heading)
