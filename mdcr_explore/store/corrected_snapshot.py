"""A snapshot under a coder's gold.

The rows of each corrected dialogue, and each run's scores on it, are kept as Arrow tables and handed on to the
next snapshot. So one more decision costs one dialogue's work, however many there are already.
"""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

import pyarrow as pa

from mdcr_explore.progress import Progress
from mdcr_explore.runs.run import Run, RunInfo
from mdcr_explore.store import database
from mdcr_explore.store.corrected_corpus import CorrectedCorpus, CorrectedDialogue
from mdcr_explore.store.decisions import Entry
from mdcr_explore.store.records import Record
from mdcr_explore.store.snapshot import Correction, Snapshot
from mdcr_explore.store.tables import Replacement
from mdcr_explore.store.tasks import TASKS

_GOLD_TABLES = ("dialogues", "mentions", "links", "chains", "targets", "gold_boxes", "block_views")
_QUICK_DIALOGUES = 10
_GOLD = ""
"""The key of the gold's own rows, among the score keys of the runs."""

_Rows = dict[str, pa.Table]


class Corrector:
    """Makes one coder's snapshots of one built corpus. The caller must hold a lock."""

    def __init__(self, coder: str) -> None:
        self._coder = coder
        self._dialogues: dict[str, CorrectedDialogue] = {}
        self._rows: dict[CorrectedDialogue, dict[str, _Rows]] = {}
        self._latest: Snapshot | None = None

    def snapshot(self, published: Snapshot, entries: Sequence[Entry], progress: Progress) -> Snapshot:
        entries = [entry for entry in entries if entry.decision.decides_something]
        identity = published.version, self._coder, [entry.id for entry in entries]
        version = hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
        if self._latest and self._latest.version == version and self._latest.published is published:
            return self._latest
        self._correct(published, entries, progress)
        for info in published.runs.values():
            self._score(published, info)
        applied = sum(len(dialogue.applied) for dialogue in self._dialogues.values())
        self._latest = published.corrected(
            Correction(self._coder, applied, len(entries) - applied),
            version,
            CorrectedCorpus(published.corpus, self._dialogues),
            self._replacements(),
        )
        return self._latest

    def _correct(self, published: Snapshot, entries: Sequence[Entry], progress: Progress) -> None:
        by_dialogue = defaultdict(list)
        for entry in entries:
            by_dialogue[entry.decision.dialogue_id].append(entry)
        earlier = self._dialogues
        kept = {name: known for name, known in earlier.items() if known.entries == by_dialogue.get(name)}
        changed = [name for name in published.corpus.dialogue_ids if name in by_dialogue and name not in kept]
        example = published.corpus.dialogue(published.corpus.default_dialogue_id)
        for done, dialogue in enumerate(published.corpus.dialogues(changed), 1):
            known = earlier.get(dialogue.id)
            views = known.views if known else published.corpus.views(dialogue.id)
            kept[dialogue.id] = made = CorrectedDialogue(dialogue, by_dialogue[dialogue.id], views, example)
            self._rows[made] = {_GOLD: _as_arrow(made.rows, _GOLD_TABLES)}
            if len(changed) > _QUICK_DIALOGUES:
                progress("Applying decisions", done, len(changed))
        wanted = {_GOLD, *published.score_keys.values()}
        self._dialogues = kept
        self._rows = {
            made: {key: rows for key, rows in self._rows[made].items() if key in wanted}
            for made in kept.values()
        }

    def _score(self, published: Snapshot, info: RunInfo) -> None:
        task, key = TASKS[info.task], published.score_keys[info.id]
        unscored = [
            made
            for made, rows in self._rows.items()
            if key not in rows and any(map(task.is_affected_by, made.applied))
        ]
        baseline = task.answer_baseline if info in task.baselines else None
        saved = published.load_run(info.name) if unscored and not baseline else Run(info, [])
        for made in unscored:
            run = replace(saved, answers=baseline(made, info)) if baseline else saved
            self._rows[made][key] = _as_arrow(task.score(made, run), database.table_names(task.schema))

    def _replacements(self) -> dict[str, Replacement]:
        parts: dict[str, list[pa.Table]] = defaultdict(list)
        dialogue_ids: dict[str, set[str]] = defaultdict(set)
        for made, rows_by_key in self._rows.items():
            for rows in rows_by_key.values():
                for table, arrow in rows.items():
                    parts[table].append(arrow)
                    dialogue_ids[table].add(made.dialogue.id)
        return {
            table: Replacement(sorted(dialogue_ids[table]), pa.concat_tables(arrows).combine_chunks())
            for table, arrows in parts.items()
        }


def _as_arrow(rows: Mapping[str, Sequence[Record]], tables: Sequence[str]) -> _Rows:
    return {table: pa.Table.from_pylist(rows.get(table, []), _arrow_schemas()[table]) for table in tables}


@cache
def _arrow_schemas() -> dict[str, pa.Schema]:
    schema = "".join([database.read_sql("schema.sql"), *(task.schema for task in TASKS.values())])
    with database.connect() as connection:
        connection.execute(schema)
        return {
            name: connection.sql(f"FROM {name}").to_arrow_table().schema
            for name in database.table_names(schema)
        }
