"""Reads dialogues and makes their rows, on two cores where that pays.

A worker process starts from the last dialogue while this one starts from the first, until they meet. Whatever the
worker has not sent is done here, so a worker that is slow or dies changes nothing but the time.
"""

import os
import pickle
import sys
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from typing import IO, cast

from mdcr_explore.corpus.layout import Layout, discover
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.errors import FileError
from mdcr_explore.scene.grounding import ground
from mdcr_explore.store.database import Columns, columns_of
from mdcr_explore.store.dialogue_columns import dialogue_columns
from mdcr_explore.store.dialogue_rows import TableRow, dialogue_rows, problem_row
from mdcr_explore.store.processes import collect_less_often, start_serving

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
    )


def _as_columns(rows: Iterable[TableRow]) -> dict[str, Columns]:
    by_table = defaultdict(list)
    for table, record in rows:
        by_table[table].append(record)
    return {table: columns_of(table, records) for table, records in by_table.items()}


@contextmanager
def preparing(layout: Layout) -> Iterator[Iterator[Prepared]]:
    """All of the layout's dialogues, in order."""
    sent: dict[str, bytes] = {}

    def in_order(working: ExitStack) -> Iterator[Prepared]:
        for dialogue_id in layout.all_ids:
            if dialogue_id in sent:
                working.close()
                yield pickle.loads(sent.pop(dialogue_id))
            else:
                yield prepare(layout, dialogue_id)

    with ExitStack() as working:
        if len(layout.all_ids) >= _FEWEST_FOR_A_WORKER and (os.cpu_count() or 1) > 1:
            with suppress(OSError):
                working.enter_context(_worker(layout, sent))
        yield in_order(working)


@contextmanager
def _worker(layout: Layout, sent: dict[str, bytes]) -> Iterator[None]:
    def listen(replies: IO[bytes]) -> None:
        # A kill can cut a reply short anywhere, and unpickling then fails in many ways.
        with suppress(Exception):
            while True:
                sent.update(pickle.load(replies))

    with start_serving(__name__) as process:
        listener = threading.Thread(target=listen, args=[process.stdout], daemon=True)
        listener.start()
        try:
            with cast(IO[bytes], process.stdin) as requests:
                pickle.dump(
                    (layout.root, layout.logs_root, layout.discourse_root, layout.all_dialogues), requests
                )
            yield
        finally:
            process.kill()
            listener.join()


def serve() -> None:
    """The worker. If the build is killed, its next write fails and ends it."""
    collect_less_often()
    corpus, logs, discourse, all_dialogues = pickle.load(sys.stdin.buffer)
    layout = discover(corpus, logs, discourse, all_dialogues=all_dialogues)
    for dialogue_id in reversed(layout.all_ids):
        # Packed, a dialogue takes less room while it waits for its turn.
        pickle.dump({dialogue_id: pickle.dumps(prepare(layout, dialogue_id))}, sys.stdout.buffer)
        sys.stdout.buffer.flush()
