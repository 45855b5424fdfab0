"""Tells a query that only reads from any other SQL."""

import re

import duckdb

from mdcr_explore.errors import MdcrError
from mdcr_explore.store import database

_CHANGES = (b"copy", b"insert", b"update", b"delete", b"merge", b"truncate")
_RUNS_ANY_SQL = "json_execute_serialized_sql"
_WORD_OR_SIGN = re.compile(rb"\w+|.")


def checked_query(connection: database.Connection, sql: str) -> str:
    statements = connection.extract_statements(sql)
    if len(statements) != 1 or not _only_reads(connection, statements[0]):
        raise MdcrError("Only a single SELECT can be run: the tables are read-only.")
    return statements[0].query


def _only_reads(connection: database.Connection, statement: duckdb.Statement) -> bool:
    if _has_a_change_inside(statement.query) or _RUNS_ANY_SQL in statement.query.lower():
        return False
    # A PIVOT that must look its columns up has the same type as a change that holds such a PIVOT.
    return statement.type == duckdb.StatementType.SELECT or _can_be_a_subquery(connection, statement.query)


def _can_be_a_subquery(connection: database.Connection, query: str) -> bool:
    end = next((start for start, token in _tokens(query) if token == b";"), None)
    try:
        connection.extract_statements(f"FROM (\n{query.encode()[:end].decode()}\n)")
    except duckdb.ParserException:
        return False
    return True


def _has_a_change_inside(query: str) -> bool:
    """DuckDB takes `WITH x AS (COPY …) FROM x` for a SELECT."""
    tokens = [token for _, token in _tokens(query)]
    return any(
        before in (b"as", b"materialized") and bracket == b"(" and verb in _CHANGES
        for before, bracket, verb in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )


def _tokens(query: str) -> list[tuple[int, bytes]]:
    """Where each token starts, in bytes, and its first word or sign in lower case. Comments are left out."""
    text = query.encode().lower()
    return [
        (start, match[0])
        for start, kind in duckdb.tokenize(query)
        if kind != duckdb.token_type.comment and (match := _WORD_OR_SIGN.match(text, start))
    ]
