"""The paper's Tables 4 and 5 for the chosen run."""

import pandas as pd
import streamlit as st

from mdcr_explore.analysis.boxes.paper_tables import MOST_BLOCKS_CORRELATED, by_block_count, correlations
from mdcr_explore.export.tables import to_csv, to_latex
from mdcr_explore.reports.case_selection import CaseQuery
from mdcr_explore.reports.cases import Cases, with_gold_named
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import downloads, tables


def show(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    about = f"{query.description}: {len(cases.table):,} targets."
    left, right = st.columns(2, gap="large")
    with left:
        st.header("Table 4: by number of blocks", anchor=False)
        st.caption("Percent. The paper's columns are its Qwen2-VL on all 101 dialogues.")
        _exportable(snapshot, by_block_count(cases.table), "table-4", about, decimals=1)
    with right:
        st.header("Table 5: correlation with IoU", anchor=False)
        st.caption(
            f"As in the authors' notebook: answered targets of at most {MOST_BLOCKS_CORRELATED} blocks, actions "
            "counted as the Builder's utterances, and scene blocks as adds − removes + 1. The last six are ours."
        )
        _exportable(snapshot, correlations(cases.table), "table-5", about, decimals=2)


def _exportable(snapshot: Snapshot, table: pd.DataFrame, name: str, about: str, decimals: int) -> None:
    tables.dataframe_table(table, decimals)
    notes = [about, snapshot.correction.note] if snapshot.correction else [about]
    with st.container(horizontal=True):
        downloads.download("CSV", lambda: to_csv(with_gold_named(snapshot, table)), f"{name}.csv")
        downloads.download("LaTeX", lambda: to_latex(table, decimals, notes), f"{name}.tex")
