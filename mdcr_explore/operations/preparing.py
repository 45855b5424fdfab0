"""Reads dialogues and makes their rows, on two cores where that pays.

A worker process starts from the last dialogue while this one starts from the first, until they meet. Whatever the
worker has not sent is done here, so a worker that is slow or dies changes nothing but the time.
"""

import pickle
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass

from mdcr_explore.corpus.layout import Layout, discover
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.errors import FileError
from mdcr_explore.operations.build_worker import Worker
from mdcr_explore.scene.grounding import ground
from mdcr_explore.store.dialogue_columns import dialogue_columns
from mdcr_explore.store.dialogue_rows import TableRow, dialogue_rows, problem_row
from mdcr_explore.store.processes import collect_less_often
from mdcr_explore.store.records import Columns, columns_of

# With fewer dialogues, the build would be over before a worker had started.
_FEWEST_FOR_A_WORKER = 40


@dataclass(slots=True)
class Prepared:
    """A dialogue's part of each table, and what a build reports of it."""

    dialogue_id: str | None
    tables: dict[str, Columns]
    problems: list[Problem]
    is_read: bool = False
    targets: int = 0
    is_log_only: bool = False
    has_discourse: bool = False
    has_log: bool = False


def unreadable(dialogue_id: str | None, error: FileError) -> Prepared:
    problem = Problem("broken_file", str(error))
    return Prepared(dialogue_id, _as_columns([problem_row(dialogue_id, problem)]), [problem])


def prepare(layout: Layout, dialogue_id: str) -> Prepared:
    try:
        dialogue = read_dialogue(layout, dialogue_id)
    except FileError as error:
        return unreadable(dialogue_id, error)
    rows = list(dialogue_rows(dialogue, ground(dialogue)))
    rows += [
        ("internal.screenshots", {"dialogue_id": dialogue_id, **asdict(shot), "path": str(shot.path)})
        for shot in layout.screenshots.get(dialogue_id.lower(), [])
    ]
    return Prepared(
        dialogue_id,
        _as_columns(rows) | dict(dialogue_columns(dialogue)),
        dialogue.problems,
        is_read=True,
        targets=len(dialogue.targets),
        is_log_only=dialogue.is_log_only,
        has_discourse="discourse" in dialogue.layers,
        has_log="log" in dialogue.layers,
    )


def _as_columns(rows: Iterable[TableRow]) -> dict[str, Columns]:
    by_table = defaultdict(list)
    for table, record in rows:
        by_table[table].append(record)
    return {table: columns_of(table, records) for table, records in by_table.items()}


@contextmanager
def preparing(layout: Layout, worker: Worker | None = None) -> Iterator[Iterator[Prepared]]:
    """Yields all of the layout's dialogues, in order. `worker` is one that was started early on the same folders."""

    def in_order() -> Iterator[Prepared]:
        for dialogue_id in layout.all_ids:
            if worker and dialogue_id in worker.sent:
                worker.stop()
                yield pickle.loads(worker.sent.pop(dialogue_id))
            else:
                yield prepare(layout, dialogue_id)

    if not worker and len(layout.all_ids) >= _FEWEST_FOR_A_WORKER:
        worker = Worker(layout.root, layout.logs_root, layout.discourse_root, layout.all_dialogues)
    with worker or nullcontext():
        yield in_order()


def serve() -> None:
    """Runs in the worker's process. If the build is killed, the next write fails and ends it."""
    collect_less_often()
    corpus, logs, discourse, all_dialogues = pickle.load(sys.stdin.buffer)
    layout = discover(corpus, logs, discourse, all_dialogues=all_dialogues)
    for dialogue_id in reversed(layout.all_ids):
        pickle.dump({dialogue_id: pickle.dumps(prepare(layout, dialogue_id))}, sys.stdout.buffer)
        sys.stdout.buffer.flush()
