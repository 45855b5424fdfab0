"""The analysis pages, used as a researcher uses them."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.ui.menu import PAGES
from tests.support.cli import cli
from tests.support.needs import BELL_DIALOGUE
from tests.support.pages import (
    CHART,
    IDLE,
    click_mark,
    csv_rows,
    downloaded,
    downloaded_chart,
    go,
    go_to_tab,
    open_note,
    wait_for_paint,
    walk_to,
)
from tests.support.runs import MARKUP, perfect, save_run
from tests.support.viewer import MARKED_UP, MARKED_UP_RUN
from tests.support.viewer import MARKUP as MARKED_UP_WORD


def test_from_a_score_to_a_case_in_three_clicks(page, real_app):
    go(page, real_app, "runs")
    page.get_by_role("link", name="last-placed").click()
    expect(page.get_by_text("342 cases")).to_be_visible()
    click_mark(page)
    expect(page).to_have_url(re.compile("filter=diagnosis%3Awrong_same_colour"))
    expect(page.locator(".card-title")).to_have_text(["Wrong block, same colour"] * 12)
    assert {row["diagnosis"] for row in csv_rows(downloaded(page, "Cases and notes"))} == {
        "wrong_same_colour"
    }
    assert b"<svg" in downloaded_chart(page, "SVG", "cases").read_bytes()
    mention = page.locator("article.card").first.get_attribute("data-card-mention")
    page.locator("article.card a").first.click()
    expect(page.locator(".mdcr-viewer")).to_have_attribute("data-mention", mention)
    page.go_back()
    expect(page.locator(".card-title")).to_have_text(["Wrong block, same colour"] * 12)
    page.go_back()
    expect(page.get_by_text("342 cases")).to_be_visible()


def test_comparing_slicing_and_picking_a_point(page, real_app):
    go(page, real_app, "errors", run="all-blocks", versus="last-placed", view="compare")
    expect(page.locator("article.card").first.locator(".run-name")).to_have_text(
        ["all-blocks", "last-placed"]
    )
    losses = page.get_by_role("link", name="Losses")
    count = losses.inner_text().split()[-1]
    losses.click()
    expect(page.get_by_text(f"{count} cases", exact=True)).to_be_visible()
    page.get_by_text("Measures", exact=True).click()
    page.get_by_text("IoU against").wait_for()
    page.locator(IDLE).wait_for()
    click_mark(page, mark=int(count) - 1)
    expect(page.locator("article.card")).to_have_count(1)


def test_a_note_in_the_gallery_can_be_filtered_on(page, real_app):
    go(page, real_app, "errors", "article.card", run="whole-image", page=3)
    card = page.locator("article.card").nth(1)
    mention = card.get_attribute("data-card-mention")
    expect(page.locator("article.card :is(textarea, input):visible")).to_have_count(0)
    open_note(card)
    with page.expect_response(lambda response: response.request.method == "POST"):
        card.get_by_placeholder("Add a tag").fill("from the gallery")
        page.keyboard.press("Enter")
    page.get_by_role("combobox", name="Filters").click()
    page.keyboard.type("from the gallery", delay=40)
    page.get_by_role("option", name="Tag: from the gallery").click()
    expect(page.locator("article.card")).to_have_count(1)
    expect(page.locator("article.card")).to_have_attribute("data-card-mention", mention)
    expect(page.locator("article.card .tag")).to_be_visible()


def test_a_chart_leads_to_its_mentions_and_the_switch_follows(page, real_app):
    go(page, real_app, "", CHART)
    page.get_by_text("Leave out the 20 unannotated").click()
    expect(page.get_by_text("61 dialogues are counted here")).to_be_visible()
    page.locator(IDLE).wait_for()
    click_mark(page, chart=5)
    expect(page.get_by_text("190 hits")).to_be_visible()
    expect(page.get_by_role("switch", name="Leave out the 20")).to_be_checked()
    assert len(csv_rows(downloaded(page, "CSV"))) == 190
    page.locator("article.hit a").first.click()
    expect(page.locator(".mdcr-viewer .boxes .gold rect")).to_have_count(1)


def test_search_flags_unannotated_dialogues_and_explains_a_bad_pattern(page, real_app):
    go(page, real_app, "search", reference="unmarked", page=3)
    expect(page.locator(".hit .flag").first).to_have_text("unannotated")
    page.get_by_role("button", name="More").click()
    page.get_by_text("Regular expression").click()
    page.get_by_label("Words or pattern").fill("(")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The pattern cannot be used")).to_be_visible()


def test_sql_rows_and_problems_link_to_their_place(page, real_app):
    go(page, real_app, "sql")
    page.get_by_label("Query").fill(f"FROM targets WHERE dialogue_id = '{BELL_DIALOGUE}' AND n_blocks = 12")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_text("1 row", exact=True)).to_be_visible()
    page.get_by_role("link", name="markable_69").click()
    expect(page.locator(".mdcr-viewer .legend")).to_contain_text("Gold12 blocks")
    go(page, real_app, "health")
    page.get_by_role("link", name="cannot be seen").click()
    expect(page.get_by_text("7 problems")).to_be_visible()
    page.locator(f"{IDLE} .mdcr-table").last.locator("a").first.click()
    expect(page.locator(".mdcr-viewer")).to_have_attribute("data-mention", re.compile("markable_"))


def test_a_mark_on_the_timeline_picks_the_film_strip(page, real_app):
    go(page, real_app, "chains", CHART, id=BELL_DIALOGUE)
    first = page.locator("article.card").first.get_attribute("data-card-mention")
    click_mark(page, mark=-1)
    expect(page).to_have_url(re.compile("chain=markable_"))
    expect(page.locator("article.card").first).not_to_have_attribute("data-card-mention", first)
    page.go_back()
    expect(page.locator("article.card").first).to_have_attribute("data-card-mention", first)
    page.locator(f"{IDLE} .lane:not(.chosen) a.label").last.press("Enter")
    expect(page.locator("article.card").first).not_to_have_attribute("data-card-mention", first)


def test_an_upload_is_asked_about_previewed_and_saved(page, demo_app, tmp_path):
    file = tmp_path / "uploaded.jsonl"
    file.write_text(
        json.dumps({"dialogue_id": "demo-C901-lighthouse", "mention_id": 70, "boxes": [[5, 5, 90, 90]]})
    )
    go_to_tab(page, demo_app, "Add a run")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("does not settle the box convention")).to_be_visible()
    convention = page.get_by_role("combobox", name="Box convention")
    convention.scroll_into_view_if_needed()
    # The list closes on a scroll event, which comes a frame after the scrolling.
    wait_for_paint(page)
    convention.click()
    page.get_by_role("option", name=re.compile("^xywh:")).click()
    expect(page.locator("article.card mark")).to_have_text("the little boat")
    assert not demo_app.workspace.runs.find("uploaded")
    page.get_by_role("button", name="Save run").click()
    expect(page.get_by_role("link", name="uploaded", exact=True)).to_be_visible()
    assert demo_app.workspace.snapshot().load_run("uploaded").answers[0].boxes == [(5, 5, 95, 95)]
    demo_app.workspace.runs.delete(demo_app.workspace.runs.id_of("uploaded"))


def test_a_tour_is_shared_and_added_again(page, demo_app):
    go(page, demo_app, "tours", tour="A tour of the demo")
    assert "demo-C904-bridge" in downloaded(page, "Offline HTML").read_text(encoding="utf-8")
    shared = downloaded(page, "Share").read_text(encoding="utf-8").replace("A tour of the demo", "Borrowed")
    page.locator("input[type=file]").set_input_files(
        {"name": "t.json", "mimeType": "text/plain", "buffer": shared.encode()}
    )
    expect(page).to_have_url(re.compile("tour=Borrowed"))
    page.get_by_role("link", name="Stop 8").wait_for()
    page.get_by_role("link", name="Play the tour").click()
    expect(page.locator(".mdcr-viewer.presenting")).to_be_visible()


def test_markup_stays_text_and_nothing_is_sent_out(page, marked_up_app):
    save_run(marked_up_app.workspace, MARKUP, perfect)
    hosts = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    views = [
        ("runs", {}, MARKUP),
        ("errors", {"run": MARKED_UP_RUN, "filter": "note:any"}, MARKED_UP_WORD),
        (
            "errors",
            {"run": MARKUP, "versus": MARKED_UP_RUN, "view": "compare"},
            "minus <b class=injected>run",
        ),
        ("errors", {"run": MARKUP[4:]}, "**b** [l](x)"),
        ("search", {"q": "injected"}, MARKED_UP_WORD),
        ("chains", {"id": MARKED_UP["id"], "everywhere": 1}, "Different expressions"),
        ("chains", {"structure": MARKED_UP["id"].split("-")[1], "all": 1}, MARKED_UP_WORD),
        ("sql", {"q": "FROM tokens WHERE text LIKE '%injected%'"}, MARKED_UP_WORD),
        ("tours", {"tour": MARKED_UP_RUN}, MARKED_UP_WORD),
        ("health", {}, "Data health"),
        ("", {}, "Blocks per referent"),
    ]
    for path, parameters, text in views:
        go(page, marked_up_app, path, **parameters)
        expect(page.locator("[data-testid=stMain]")).to_contain_text(text)
        expect(
            page.locator(".injected, img[src=x], a[href=x], .katex, [data-testid=stException]")
        ).to_have_count(0)
    assert hosts - {""} == {urlsplit(marked_up_app.url).netloc}


def test_the_open_app_follows_the_command_line_and_mends_a_damaged_corpus(page, own_app):
    go(page, own_app, "runs")
    cli("predict", "random")
    cli("build", DEMO_ROOT)
    page.get_by_text("GREC", exact=True).click()
    expect(page.locator(".mdcr-table a")).to_have_count(2)
    expect(page.get_by_role("link", name="random")).to_be_visible()

    next(own_app.workspace.corpus.folder.glob("*.duckdb")).write_bytes(b"rubbish")
    page.get_by_text("REC", exact=True).click()
    page.get_by_role("button", name="Rebuild the corpus").click()
    expect(page.get_by_role("link", name="random")).to_be_visible()


def test_a_rebuild_that_falls_back_on_the_demo_says_so(page, own_app):
    for record in own_app.workspace.corpus.folder.glob("*.json"):
        record.write_bytes(b"rubbish")
    page.goto(f"{own_app.url}/runs")
    page.get_by_role("button", name="Rebuild the corpus").click()
    expect(page.get_by_text("so the demo was built")).to_be_visible()


def test_the_demo_is_marked_on_every_page_beside_a_button_that_fetches(page, own_app):
    go(page, own_app, "")
    for title in PAGES.values():
        walk_to(page, title)
        expect(page.locator(".st-key-demo-strip")).to_contain_text("Model-written demo")
    walk_to(page, "Data health")
    page.get_by_role("button", name="Get the real corpus").click()
    page.get_by_text("that have only a game log").click()
    page.get_by_role("button", name="Download and build").click()
    expect(page.get_by_text("commit of the corpus")).to_be_visible()
    expect(page.get_by_text("The corpus is ready: 7 dialogues")).to_contain_text(
        "discourse layer is left out"
    )
    expect(page.locator(".st-key-demo-strip")).to_have_count(0)


def test_ten_sessions_at_once_keep_to_themselves(context, real_app):
    targets = real_app.workspace.snapshot().tables.rows(
        "SELECT dialogue_id, min(mention_id) FROM targets GROUP BY 1 LIMIT 10"
    )
    pages = [context.new_page() for _ in targets]
    for page, (dialogue_id, _) in zip(pages, targets, strict=True):
        page.set_default_timeout(120_000)
        page.goto(f"{real_app.url}/errors?run=all-blocks&filter=dialogue:{dialogue_id}", wait_until="commit")
    chosen = []
    for page, (dialogue_id, _) in zip(pages, targets, strict=True):
        page.locator(f"{IDLE} article.card").first.wait_for()
        expect(page.locator(f"article.card:not([data-card-dialogue='{dialogue_id}'])")).to_have_count(0)
        chosen.append((dialogue_id, page.locator("article.card").first.get_attribute("data-card-mention")))
    for page in pages:
        page.locator("article.card a").first.click()
    for page, (dialogue_id, mention_id) in zip(pages, chosen, strict=True):
        expect(page.locator(f".mdcr-viewer[data-dialogue='{dialogue_id}']")).to_have_attribute(
            "data-mention", mention_id
        )
        expect(page.get_by_test_id("stException")).to_have_count(0)
        page.close()


def test_a_search_of_mentions_leads_to_the_hits_in_whole_utterances(page, real_app):
    go(page, real_app, "search", q="gonna")
    page.get_by_role("link", name="11 hits in whole utterances").click()
    expect(page.locator("article.hit")).to_have_count(11)
