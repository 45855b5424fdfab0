import select
import socket

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.store import database
from mdcr_explore.store.console import query_dataframe, query_rows
from mdcr_explore.store.queries import EXAMPLE_QUERIES


@pytest.mark.parametrize(
    "sql",
    [
        "COPY tokens TO '{folder}/out.csv'",
        "SELECT 1; COPY tokens TO '{folder}/out.csv'",
        "EXPLAIN ANALYZE COPY tokens TO '{folder}/out.csv'",
        "ATTACH '{folder}/out.db'",
        "FROM read_text('{folder}/secret.csv')",
        "FROM '{folder}/secret.csv'",
        "FROM glob('{folder}/*')",
        "FROM read_csv('http://127.0.0.1:{port}/x.csv')",
        "SET enable_external_access = true",
        "DELETE FROM scores",
        "CREATE TABLE t AS PIVOT scores ON status",
        "PIVOT scores ON status; DELETE FROM scores",
        "COPY (FROM (PIVOT scores ON status)) TO '{folder}/out.csv'",
        "SELECT nonsense",
        "",
    ],
)
def test_only_reading_the_tables_is_allowed(demo_workspace, tmp_path, sql):
    (tmp_path / "secret.csv").write_text("a\n1\n")
    with socket.create_server(("127.0.0.1", 0)) as server:
        with pytest.raises(MdcrError):
            query_rows(
                demo_workspace.snapshot().tables, sql.format(folder=tmp_path, port=server.getsockname()[1])
            )
        assert select.select([server], [], [], 0)[0] == []
    assert not list(tmp_path.glob("out.*"))


def test_time_and_row_limits(demo_workspace):
    snapshot = demo_workspace.snapshot()
    assert len(query_rows(snapshot.tables, "FROM range(1000000000000)", rows=7).rows) == 7
    with pytest.raises(MdcrError, match=r"stopped after 0\.2 seconds"):
        query_rows(snapshot.tables, "SELECT sum(hash(range)) FROM range(1000000000000)", seconds=0.2)


@pytest.mark.parametrize(
    "sql",
    [
        "WITH x AS (COPY (SELECT 1) TO '{path}' (USE_TMP_FILE false)) FROM x",
        "FROM json_execute_serialized_sql(json_serialize_sql("
        "$$WITH x AS (COPY (SELECT 1) TO '{path}' (USE_TMP_FILE false)) FROM x$$))",
        "COPY (FROM (PIVOT scores ON status)) TO '{path}' (USE_TMP_FILE false)",
    ],
)
def test_the_score_files_that_a_query_may_read_cannot_be_written(demo_workspace, sql):
    snapshot = demo_workspace.snapshot()
    path = next(iter(snapshot.score_stamps))
    before = path.read_bytes()
    with pytest.raises(MdcrError, match="read-only"):
        query_rows(snapshot.tables, sql.format(path=path))
    assert path.read_bytes() == before


def test_a_change_that_is_put_together_at_run_time_writes_nothing_either(demo_workspace):
    snapshot = demo_workspace.snapshot()
    path = next(iter(snapshot.score_stamps))
    before = path.read_bytes()
    with pytest.raises(MdcrError, match="The query failed"):
        query_rows(snapshot.tables, f"FROM query('WITH x AS (CO' || $$PY (SELECT 1) TO '{path}') FROM x$$)")
    assert path.read_bytes() == before


@pytest.mark.parametrize("sql", ["{pivot}", "{pivot}; -- é;", "/* é; */ FROM ({pivot})"])
@pytest.mark.parametrize("rows", [None, 5])
def test_a_pivot_runs(demo_workspace, sql, rows):
    pivot = "PIVOT (SELECT run FROM scores WHERE run LIKE '%l%-%d') ON run USING count(*)"
    found = query_rows(demo_workspace.snapshot().tables, sql.format(pivot=pivot), rows)
    assert found == (["last-placed"], [(137,)])


@pytest.mark.parametrize("count", [0, 3, 30_000])
def test_a_data_frame_is_the_same_however_many_batches_it_takes(demo_workspace, count):
    tables = demo_workspace.snapshot().tables
    values = ["range", "range::TEXT", "range % 2 = 0", "range / 2", "[range]", "DATE '2020-01-02'"]
    late = ", ".join(f"if(range > 20000, {value}, NULL) AS c{n}" for n, value in enumerate(values))
    early = ", ".join(f"if(range < 10000, {value}, NULL) AS d{n}" for n, value in enumerate(values))
    sql = f"SELECT range, {late}, {early} FROM range({count})"
    pd.testing.assert_frame_equal(query_dataframe(tables, sql), tables.dataframe(sql))


@pytest.mark.parametrize("title", EXAMPLE_QUERIES)
def test_examples_find_something(real_workspace, title):
    if "link_mentions" in EXAMPLE_QUERIES[title]:
        predict(real_workspace, "same-string", PredictOptions())
    assert query_rows(real_workspace.snapshot().tables, EXAMPLE_QUERIES[title]).rows


def test_the_example_of_clarification_questions_finds_their_answers(demo_workspace):
    sql = EXAMPLE_QUERIES["Clarification questions, with their answers"]
    answers = [answer for *_, answer in query_rows(demo_workspace.snapshot().tables, sql).rows]
    assert "one above," in answers


@given(st.text(), st.binary(), st.floats(allow_nan=False, allow_infinity=False))
def test_any_value_goes_in_and_comes_out_unchanged(text, blob, number):
    with database.connect() as connection:
        connection.execute("CREATE TABLE t (a TEXT, b BLOB, c DOUBLE, d TEXT[])")
        database.insert(connection, "t", [{"d": [text], "c": number, "b": blob, "a": text}])
        found = connection.execute("FROM t WHERE a = ?", [text]).fetchall()
    assert found == [(text, blob, number, [text])]


@pytest.mark.parametrize("record", [{"a": 1}, {"a": 1, "b": 2, "c": 3}, {"a": 1, "c": 2}])
def test_a_row_must_have_exactly_its_tables_columns(record):
    with database.connect() as connection:
        connection.execute("CREATE TABLE t (a INT, b INT)")
        with pytest.raises(ValueError, match="differ in"):
            database.insert(connection, "t", [{"a": 0, "b": 0}, record])


def test_a_column_named_checksum_is_no_sign_of_damage(demo_workspace):
    with pytest.raises(MdcrError, match="The query failed"):
        query_rows(demo_workspace.snapshot().tables, "SELECT checksum FROM runs")
