import select
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.errors import MdcrError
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
    assert len(query_dataframe(snapshot.tables, "FROM range(1000000000000)", rows=7)) == 7
    with pytest.raises(MdcrError, match=r"stopped after 0\.2 seconds"):
        query_dataframe(snapshot.tables, "SELECT sum(hash(range)) FROM range(1000000000000)", seconds=0.2)


@pytest.mark.parametrize("title", EXAMPLE_QUERIES)
def test_examples_find_something(real_workspace, title):
    assert query_rows(real_workspace.snapshot().tables, EXAMPLE_QUERIES[title]).rows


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
