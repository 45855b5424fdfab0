"""The difference between two runs' scores, as the Errors page shows it for either task."""

import streamlit as st

from mdcr_explore.analysis.bootstrap import Estimate
from mdcr_explore.export.comparison import p_sentence
from mdcr_explore.export.score_text import interval
from mdcr_explore.ui.text import plain


def show(title: str, difference: Estimate, p_value: float, remarks: str) -> None:
    st.metric(plain(title), f"{difference.mean * 100:+.1f}")
    bounds = interval(difference.low, difference.high) or "none from one dialogue"
    st.caption(f"Paired 95% interval: {bounds}. {p_sentence(p_value)}{remarks}")
