"""The dialogues and targets of one built corpus."""

import threading
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from typing import Any

import duckdb

from mdcr_explore.analysis.links.gold import LinkGold
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import NotFoundError
from mdcr_explore.scene.frame_view import FrameView
from mdcr_explore.scene.target import Target
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.stored_dialogues import read_dialogues, read_for_links, read_targets, read_views
from mdcr_explore.store.tables import Tables

_DIALOGUES_KEPT = 128


class Corpus:
    """Safe to share between threads. Callers must not change what it gives them."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        try:
            summary = tables.records(QUERIES["dialogue_summary"])
        except duckdb.Error as error:
            raise tables.damage(error) from error
        self.dialogue_ids: list[str] = [row["dialogue_id"] for row in summary]
        self.annotated_ids: list[str] = [row["dialogue_id"] for row in summary if row["annotated"]]
        self.mdcr_ids: list[str] = [row["dialogue_id"] for row in summary if not row["log_only"]]
        self.log_only_ids = frozenset(self.dialogue_ids).difference(self.mdcr_ids)
        self.has_logs = any(row["has_log"] for row in summary)
        self.has_discourse = any(row["has_discourse"] for row in summary)
        self.default_dialogue_id: str = max(summary, key=lambda row: row["richness"])["dialogue_id"]
        self._ids = {dialogue_id.lower(): dialogue_id for dialogue_id in self.dialogue_ids}
        self._recent: dict[str, Dialogue] = {}
        self._reading = threading.Lock()

    def has_dialogue(self, text: str) -> bool:
        return text.strip().lower() in self._ids

    def dialogue_id(self, text: str) -> str:
        try:
            return self._ids[text.strip().lower()]
        except KeyError:
            raise NotFoundError(f"There is no dialogue '{text[:80]}' in this corpus.") from None

    def dialogue(self, dialogue_id: str) -> Dialogue:
        return self.dialogues([dialogue_id])[0]

    def dialogues(self, dialogue_ids: Iterable[str] | None = None) -> list[Dialogue]:
        """Returns each dialogue once, by default all. Asking for several together is much quicker than one by one."""
        ids = self.dialogue_ids if dialogue_ids is None else list(map(self.dialogue_id, dialogue_ids))
        with self._reading:
            found = {name: self._recent.pop(name, None) for name in dict.fromkeys(ids)}
            unread = [name for name, dialogue in found.items() if dialogue is None]
            found |= {dialogue.id: dialogue for dialogue in read_dialogues(self._tables, unread)}
            dialogues = list(filter(None, found.values()))
            self._recent |= {dialogue.id: dialogue for dialogue in dialogues}
            for oldest in list(islice(self._recent, max(len(self._recent) - _DIALOGUES_KEPT, 0))):
                del self._recent[oldest]
        return dialogues

    def annotated_dialogues(self) -> list[Dialogue]:
        return self.dialogues(self.annotated_ids)

    def read_ahead(self, dialogue_ids: Iterable[str]) -> None:
        """Reads the dialogues in one query, so that asking for them one by one afterwards is quick."""
        self.dialogues(dialogue_ids)

    def views(self, dialogue_id: str) -> dict[int, FrameView]:
        """Returns the view of each frame that has a target."""
        return read_views(self._tables, dialogue_id)

    @cached_property
    def targets(self) -> list[Target]:
        return read_targets(self._tables, self.mdcr_ids)

    @cached_property
    def link_gold(self) -> dict[str, LinkGold]:
        """The gold links of the annotated dialogues, by dialogue id."""
        return {
            dialogue.id: LinkGold(dialogue) for dialogue in read_for_links(self._tables, self.annotated_ids)
        }

    @cached_property
    def words(self) -> dict[str, list[str]]:
        """The words of every dialogue, by id. They are much quicker to read than whole dialogues."""
        return dict(self._tables.rows(QUERIES["words"]))

    @cached_property
    def dialogue_list(self) -> list[dict[str, Any]]:
        """Each dialogue's counts, opening words and structure."""
        return self._tables.records(QUERIES["dialogue_list"])
