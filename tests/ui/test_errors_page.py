"""What the Errors and Runs pages offer, and what they tuck away."""

import re

import pytest
from lxml import etree

from mdcr_explore import Explorer
from mdcr_explore.ui import downloads
from tests.support.links import save_links_run
from tests.ui.test_link_errors_page import said
from tests.ui.test_pages import opened


def chart_of(app):
    return next(html.proto.body for html in app.get("html") if "mdcr-chart" in html.proto.body)


def test_correct_is_no_cause_and_the_costs_still_add_up(demo_workspace):
    cases = Explorer(demo_workspace.root).cases("last-placed")
    lost = (100 * (1 - cases["iou"]) / len(cases)).groupby(cases["diagnosis"] == "correct").sum()
    app = opened("errors", run="last-placed")
    total = next(caption.value for caption in app.caption if "Of 100 points" in caption.value)
    figures = list(map(float, re.findall(r"\d+\.\d", total)))
    assert figures == pytest.approx([100 * cases["iou"].mean(), lost[False], lost[True]], abs=0.05)

    app.menu_button(key="download-figure-causes").click("SVG").run()
    _, svg = downloads.take(app.session_state["latest-download"])
    words = " ".join(" ".join(etree.fromstring(svg).itertext()).split())
    assert "Correct (" not in words and "Of 100 points" in words
    for page in (app, opened("errors", run="last-placed", view="slices", by="diagnosis")):
        assert "wrong_same_colour" in chart_of(page) and "correct" not in chart_of(page).lower()


@pytest.mark.parametrize(("run", "text"), [("last-placed", "diagnosis:correct"), ("gold", "cause:correct")])
def test_the_filter_for_correct_cases_is_not_offered_but_works(demo_workspace, run, text):
    save_links_run(demo_workspace, "gold")
    assert not [
        title for title in opened("errors", run=run).multiselect[0].options if title.endswith("correct")
    ]

    cases = Explorer(demo_workspace.root).cases(run, filters=[text])
    assert set(cases[text.partition(":")[0]]) == {"correct"}
    demo_workspace.saved_filters.save("easy", [text, f"run:{demo_workspace.snapshot().runs[run].id}"])
    for given in (text, "saved:easy"):
        app = opened("errors", run=run, filter=given)
        assert not app.warning and app.multiselect[0].value == [given]
        assert f"**{len(cases):,} " in said(app)


def test_options_under_more_are_named_on_the_page_when_they_are_set(demo_workspace):
    text = said(opened("errors", order="best", whole="1", before="2", subset="paper"))
    assert "**the paper's subset** · **best first** · **whole scenes** · **2 turns before**" in text
    assert "best first" not in said(opened("errors"))
    assert "subset" in opened("runs", subset="paper").caption[0].value
