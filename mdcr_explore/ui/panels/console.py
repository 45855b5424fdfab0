"""The SQL page's parts."""

from collections.abc import Sequence

import streamlit as st

from mdcr_explore import limits
from mdcr_explore.errors import DamagedCorpusError, MdcrError
from mdcr_explore.export.csv import csv_file
from mdcr_explore.export.table_files import table_bytes
from mdcr_explore.reports import statistics
from mdcr_explore.store.console import query_rows
from mdcr_explore.store.queries import EXAMPLE_QUERIES
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import annotated, downloads, paging, tables, url, widgets
from mdcr_explore.ui.text import count_of

PAGE_SIZE = 50
_CELL_CHARACTERS = 300
_FAILED = "The query failed."
_URL_QUERY = "query-in-url"


def examples() -> None:
    def use() -> None:
        if title := st.session_state["example"]:
            st.session_state.update(query=EXAMPLE_QUERIES[title], example=None)
            url.write(q=EXAMPLE_QUERIES[title])

    st.selectbox(
        "Examples",
        list(EXAMPLE_QUERIES),
        index=None,
        key="example",
        on_change=use,
        placeholder="Start from an example…",
        label_visibility="collapsed",
        width=380,
    )


def editor() -> str:
    def run() -> None:
        # The user may be typing the next query while this one runs, so the field must not be reset.
        st.session_state[_URL_QUERY] = st.session_state["query"]
        url.write(q=st.session_state["query"])

    query = st.query_params.get("q") or next(iter(EXAMPLE_QUERIES.values()))
    # Setting the field replaces what is being typed, so only a change of the URL's query may do it.
    if "query" not in st.session_state or st.session_state.get(_URL_QUERY) != query:
        st.session_state["query"] = st.session_state[_URL_QUERY] = query
    with st.form("console", border=False):
        st.text_area("Query", key="query", height=150, label_visibility="collapsed")
        with st.container(horizontal=True, vertical_alignment="center"):
            st.form_submit_button("Run", type="primary", on_click=run)
            st.caption(
                "One SELECT in DuckDB's dialect. Ctrl+Enter runs it.",
                help=f"It may take {limits.QUERY_SECONDS:g} seconds and give {limits.QUERY_ROWS:,} rows, "
                "and has no access to files or the network.",
            )
    return query


def results(snapshot: Snapshot, query: str) -> None:
    try:
        columns, rows = query_rows(snapshot.tables, query, limits.QUERY_ROWS + 1, limits.QUERY_SECONDS)
    except DamagedCorpusError:
        raise
    except MdcrError as error:
        st.error(_FAILED)
        st.code(str(error).removeprefix(f"{_FAILED} "), language=None, wrap_lines=True)
        return
    if len(rows) > limits.QUERY_ROWS:
        rows = rows[: limits.QUERY_ROWS]
        st.warning(f"Only the first {limits.QUERY_ROWS:,} rows are kept. `mdcr-explore sql` has no limit.")
    file_name = "query-corrected-gold.csv" if snapshot.correction else "query.csv"
    shown, header = paging.header(count_of(len(rows), "row"), len(rows), PAGE_SIZE)
    with header:
        downloads.download("CSV", lambda: csv_file(columns, rows), file_name)
    _linked_rows(snapshot, columns, rows[shown])


def schema(snapshot: Snapshot) -> None:
    columns = statistics.schema(snapshot)
    table = widgets.select("Table to look up", "table", {name: name for name in columns}, "mentions")
    tables.table(["Column", "Type"], (column.split(" ", 1) for column in columns[table]))
    with st.container(horizontal=True):
        downloads.download("Parquet", lambda: table_bytes(snapshot, table, "parquet"), f"{table}.parquet")
        downloads.download("Table CSV", lambda: table_bytes(snapshot, table, "csv"), f"{table}.csv")


def _linked_rows(snapshot: Snapshot, columns: list[str], rows: Sequence[Sequence[object]]) -> None:
    known = set(snapshot.corpus.dialogue_ids)

    def cells(values: Sequence[object]) -> list[object]:
        named = list(zip(columns, values, strict=True))
        return [cell(dict(named), column, value) for column, value in named]

    def cell(row: dict[str, object], column: str, value: object) -> object:
        dialogue_id = row.get("dialogue_id")
        if isinstance(dialogue_id, str) and dialogue_id in known and isinstance(value, str):
            if column in ("mention_id", "antecedent_id", "chain_id"):
                return tables.link(value, url.viewer_href(dialogue_id, value))
            if column == "dialogue_id":
                link = tables.link(value, url.viewer_href(dialogue_id, step=row.get("step")))
                return annotated.dialogue_label(snapshot, dialogue_id, link)
        return (
            ""
            if value is None
            else str(round(value, 6) if isinstance(value, float) else value)[:_CELL_CHARACTERS]
        )

    tables.table(columns, map(cells, rows), {"dialogue_id": "tight"})
