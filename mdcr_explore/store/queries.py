"""The named queries of `queries.sql`."""

import re

from mdcr_explore.store.database import read_sql

_, *_parts = re.split(r"^-- name: (\w+)\n", read_sql("queries.sql"), flags=re.MULTILINE)
QUERIES = {name: sql.strip().rstrip(";") for name, sql in zip(_parts[::2], _parts[1::2], strict=True)}
