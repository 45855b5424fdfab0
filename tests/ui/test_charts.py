"""The charts that are drawn without Plotly."""

import math
import subprocess
import sys

from lxml import html

from mdcr_explore.export.chart import Bridge, Lane, MentionMark, Timeline, number_axis
from mdcr_explore.ui import charts
from mdcr_explore.ui.charts.rows import rows_html
from mdcr_explore.ui.charts.timeline import timeline_html
from tests.support.needs import ROOT

MARKUP = '"><u class=injected>'


def test_bars_start_at_zero_on_either_side_and_an_unknown_value_has_none():
    chart = charts.bars(["up", "down", "unknown"], [30, -10, math.nan], "abc", texts=["+30", "-10", "–"])
    rows = html.fromstring(rows_html(chart)).findall("a")
    assert [[bar.get("style") for bar in row.find_class("bar")] for row in rows] == [
        ["left:19.23%;width:57.69%"],
        ["left:0.00%;width:19.23%"],
        [],
    ]
    assert [row.get("href") for row in rows] == ["a", "b", "c"]


def test_a_row_says_its_interval_if_it_has_one():
    bounds = ([40, math.nan], [61.25, math.nan])
    chart = charts.bars(["many", "one"], [50, 20], "ab", texts=["50.0", "20.0"], bounds=bounds)
    rows = html.fromstring(rows_html(chart)).findall("a")
    assert [(row.get("aria-label"), len(row.find_class("interval"))) for row in rows] == [
        ("many: 50.0 (95% interval 40.0 to 61.2)", 1),
        ("one: 20.0", 0),
    ]


def test_text_stays_text():
    bars = charts.bars([MARKUP], [1], [MARKUP], texts=[MARKUP], axis_title=MARKUP)
    marks = [MentionMark(x, MARKUP, MARKUP, MARKUP, False, [Bridge(1, 0, True)]) for x in (1, 2)]
    lanes = [Lane(MARKUP, others, marks, True, False) for others in (0, 1)]
    for markup in (rows_html(bars), timeline_html(Timeline(lanes, number_axis(0, 5, MARKUP)))):
        page = html.fromstring(markup)
        assert not page.find_class("injected")
        assert MARKUP in page.text_content()
        assert {link.get("href") for link in page.iter("a")} == {MARKUP}


def test_overview_and_chains_draw_their_charts_without_pandas_or_plotly(demo_workspace):
    script = """
import sys
from streamlit.testing.v1 import AppTest
for page in sys.argv[1:]:
    app = AppTest.from_file(page, default_timeout=60).run()
    assert not app.exception and not app.get("plotly_chart")
    assert any("mdcr-chart" in html.proto.body for html in app.get("html"))
assert "pandas" not in sys.modules
"""
    pages = [ROOT / "pages" / f"{name}.py" for name in ("overview", "chains")]
    subprocess.run([sys.executable, "-c", script, *pages], cwd=ROOT, check=True)
