"""The named queries of `queries.sql` and `search.sql`, and the examples that the SQL console offers."""

import re

from mdcr_explore.store.database import read_sql


def _named_queries(file_name: str) -> dict[str, str]:
    _, *parts = re.split(r"^-- name: (.+)\n", read_sql(file_name), flags=re.MULTILINE)
    return {name: sql.strip().rstrip(";") for name, sql in zip(parts[::2], parts[1::2], strict=True)}


QUERIES = _named_queries("queries.sql") | _named_queries("search.sql")
EXAMPLE_QUERIES = _named_queries("examples.sql")
