"""Under the slices by discourse: whether a run is worse in a correction or a clarification than elsewhere."""

import streamlit as st

from mdcr_explore.analysis.discourse_roles import ELSEWHERE, ROLES
from mdcr_explore.analysis.measure import Measure
from mdcr_explore.export.score_text import interval
from mdcr_explore.reports.cases import Cases
from mdcr_explore.ui import tables
from mdcr_explore.ui.panels.filter_links import filter_link

_DEFINITIONS = """
- **correction**: in words that correct something built or said.
- **clarification question**: in a question that asks what was meant.
- **after clarification**: in the answer to such a question.
- **elsewhere**: in none of these.
- **n/a**: in a dialogue with no discourse layer.

Each includes what its speaker adds to elaborate, continue or explain it, like "the other side" in "no, the other side".
Where several apply to a mention's words, the first in this list counts.

A difference is this slice's score minus the score elsewhere, with a 95% interval over dialogues. It is called better or
worse only if the interval leaves out 0. The slices also differ in their phrases and scenes, so this proves no cause.
"""


def show(cases: Cases, measure: Measure) -> None:
    gaps = measure.against(cases.table, cases.facets["discourse"], ROLES, ELSEWHERE)
    rows = [
        (
            tables.with_small(filter_link(gap.value.capitalize(), f"discourse:{gap.value}"), gap.verdict),
            tables.with_small(
                f"{gap.difference.mean * 100:+.1f}", interval(gap.difference.low, gap.difference.high)
            ),
        )
        for gap in gaps
    ]
    if rows:
        tables.table(["Against elsewhere", measure.title], rows, {measure.title: "right tight"})
    st.caption("What these slices mean", help=_DEFINITIONS)
