"""Codes: a coder's tags on mentions and utterances, apart from any run."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from mdcr_explore.store.decisions import checked_coder
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.user_database import UserDatabase

Unit = Literal["mention", "utterance"]


class Code(NamedTuple):
    coder: str
    dialogue_id: str
    unit: Unit
    unit_id: str
    """A `mention_id` or an `utterance_id`."""
    code: str


class Codes:
    def __init__(self, database: UserDatabase) -> None:
        self._database = database

    def all(self, coder: str | None = None, dialogue_id: str | None = None) -> list[Code]:
        sql = (
            "SELECT * FROM codes WHERE coder = coalesce(?, coder) AND dialogue_id = coalesce(?, dialogue_id) "
            "ORDER BY coder, dialogue_id, unit, unit_id, code"
        )
        return [Code(*row) for row in self._database.rows(sql, coder, dialogue_id)]

    def add(self, codes: Iterable[Code]) -> list[Code]:
        """Adds all the codes or none. Returns those that were new, so that an undo can remove just those."""
        return self._each("INSERT OR IGNORE INTO codes VALUES (?, ?, ?, ?, ?)", codes)

    def remove(self, codes: Iterable[Code]) -> list[Code]:
        """Returns the codes that were actually removed."""
        sql = "DELETE FROM codes WHERE (coder, dialogue_id, unit, unit_id, code) = (?, ?, ?, ?, ?)"
        return self._each(sql, codes)

    def _each(self, sql: str, codes: Iterable[Code]) -> list[Code]:
        checked = [c._replace(coder=checked_coder(c.coder), code=checked_name(c.code, "code")) for c in codes]
        with self._database.transaction() as connection:
            return [code for code in checked if connection.execute(sql, code).rowcount]
