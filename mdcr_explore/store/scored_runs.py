"""Finds each run's stored scores, and first writes those that are missing or out of date."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import stamp_of
from mdcr_explore.progress import Progress
from mdcr_explore.runs.run import Run, RunInfo
from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.database import read_sql
from mdcr_explore.store.run_catalogue import RunCatalogue
from mdcr_explore.store.run_files import RunFiles
from mdcr_explore.store.run_format import read_header
from mdcr_explore.store.score_files import ScoreFiles
from mdcr_explore.store.tables import RunTables, Tables
from mdcr_explore.store.tasks import TASKS, baseline_infos, is_baseline


@dataclass(slots=True)
class ScoredRuns:
    catalogue: RunCatalogue
    tables: RunTables
    faults: list[str]
    """A message for each run file that cannot be used."""
    keys: dict[str, str]
    """Maps each run's id to the key of its stored scores."""


def scored_runs(
    tables: Tables, corpus: Corpus, run_files: RunFiles, score_files: ScoreFiles, progress: Progress
) -> ScoredRuns:
    infos, faults = listed_runs(run_files, corpus.has_logs)
    gold = {task: tables.rows(TASKS[task].gold_digest) for task in {info.task for info in infos}}
    keys = {info.id: _key(info, gold[info.task], run_files.path_of(info.id)) for info in infos}
    stored = {info.id: score_files.find(keys[info.id]) for info in infos}
    run_tables = RunTables("".join([*(task.schema for task in TASKS.values()), read_sql("run_schema.sql")]))

    unscored = [info for info in infos if stored[info.id] is None]
    for done, info in enumerate(unscored):
        progress("Scoring runs", done, len(unscored))
        try:
            run = load_run(corpus, run_files, info)
        except MdcrError as error:
            if is_baseline(info.name):
                raise
            infos.remove(info)
            faults.append(str(error))
            continue
        task = TASKS[info.task]
        scores = task.score(corpus, run)
        with tables.cursor() as cursor:
            stored[info.id] = score_files.write(keys[info.id], task.schema, scores, cursor)
        for table, records in scores.items() if stored[info.id] is None else ():
            run_tables.in_memory[table] += records
    if unscored:
        progress("Scoring runs", len(unscored), len(unscored))

    catalogue = RunCatalogue(infos)
    run_tables.in_memory["runs"] = catalogue.records()
    for info in catalogue.values():
        for table, path in (stored[info.id] or {}).items():
            run_tables.files[table].append(path)
    return ScoredRuns(catalogue, run_tables, faults, keys)


def listed_runs(run_files: RunFiles, has_logs: bool) -> tuple[list[RunInfo], list[str]]:
    """Lists the baselines and the saved runs, with a message for each unusable file. It reads only headers."""
    infos, faults = {info.name: info for info in baseline_infos(has_logs)}, []
    saved = run_files.infos()
    for info in saved:
        if info.name in infos or is_baseline(info.name):
            cause = f"another run is named '{info.name}' too. Rename that one, and this will be listed"
            faults.append(str(FileError(run_files.path_of(info.id), cause)))
        else:
            infos[info.name] = info
    for path in sorted(set(run_files.paths()) - {run_files.path_of(info.id) for info in saved}):
        try:
            read_header(path)
        except FileError as error:
            faults.append(str(error))
    return list(infos.values()), faults


def load_run(corpus: Corpus, run_files: RunFiles, info: RunInfo) -> Run[Any]:
    """Reads a saved run's answers from its file, or computes a baseline's."""
    task = TASKS[info.task]
    if task.answer_baseline and info in task.baselines:
        return Run(info, task.answer_baseline(corpus, info))
    return Run(info, run_files.load(info.id).answers)


def _key(info: RunInfo, gold: object, path: Path) -> str:
    depends_on = TASKS[info.task].rules_version, gold, info, stamp_of(path)
    return hashlib.sha256(repr(depends_on).encode()).hexdigest()[:32]
