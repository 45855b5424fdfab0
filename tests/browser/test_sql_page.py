"""The SQL page keeps what is being typed, and shows results as DuckDB gives them."""

from urllib.parse import urlencode

from playwright.sync_api import expect

IDLE = "[data-test-script-state=notRunning]"


def open_with(page, app, query):
    page.goto(f"{app.url}/sql?{urlencode({'q': query})}")
    page.locator(f"{IDLE} h1").wait_for()


def shows_cell(page, text):
    expect(page.locator(IDLE).get_by_role("cell", name=text, exact=True)).to_be_visible()


def test_only_a_new_query_replaces_the_one_being_typed(page, demo_app):
    first, typed = "SELECT 'row ' || range FROM range(60)", "SELECT 'half ' || 'typed'"
    open_with(page, demo_app, first)
    editor = page.get_by_label("Query")
    editor.fill(typed)
    page.get_by_role("combobox", name="Table to look up").click()
    page.get_by_role("option", name="tokens").click()
    expect(page.locator(IDLE).get_by_role("cell", name="n_blocks")).to_have_count(0)
    page.get_by_role("button", name="Page 2").click()
    shows_cell(page, "row 55")
    expect(editor).to_have_value(typed)

    page.get_by_role("button", name="Run", exact=True).click()
    shows_cell(page, "half typed")
    page.go_back()
    expect(editor).to_have_value(first)


def test_a_pivot_runs_and_its_sums_are_integers(page, demo_app):
    open_with(page, demo_app, "PIVOT (VALUES ('a', 4000), ('a', 321), ('b', 5)) t(k, n) ON k USING sum(n)")
    shows_cell(page, "4321")
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").first.click()
    assert download.value.path().read_text("utf-8-sig").split() == ["a,b", "4321,5"]
