"""Finds the cases that pass some filters.

A case must pass every filter name. Where one name has several values, it must match one of them.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mdcr_explore.analysis.filters import group_filters, respelled
from mdcr_explore.analysis.wording import has_words
from mdcr_explore.reports.case_filters import ON_A_RUN, RUN_STATEMENTS, expand_saved, judging_runs
from mdcr_explore.reports.case_tasks import CaseTask
from mdcr_explore.reports.cases import Cases
from mdcr_explore.reports.codes import coded_mentions
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def passing(
    workspace: Workspace,
    snapshot: Snapshot,
    task: CaseTask,
    cases: Cases,
    filters: Sequence[str],
    runs: Sequence[str] = (),
) -> NDArray[np.bool_]:
    """Returns a mask of the cases that pass the filters, which must have been checked."""
    table, facets = cases
    groups, judges = group_filters(filters), judging_runs(filters, runs)
    is_own_run = groups.keys().isdisjoint(RUN_STATEMENTS)

    def passes(name: str, values: list[str]) -> ArrayLike:
        if name in facets and (is_own_run or name not in ON_A_RUN):
            return facets[name].isin(values).to_numpy()
        match name:
            case "saved":
                held = (expand_saved(workspace, snapshot, task, value) for value in values)
                return np.vstack([passing(workspace, snapshot, task, cases, each) for each in held]).any(
                    axis=0
                )
            case "subset":
                return table[task.subset_column].astype(bool) | ("all" in values)
            case "text":
                spellings = table[["text", "typed_text"]]
                texts = set(spellings.to_numpy().ravel())
                found = [text for text in texts if any(has_words(text, words) for words in values)]
                return spellings.isin(found).to_numpy().any(axis=1)
            case "case":
                return table.index.isin(values)
            case "every_run":
                return table.index.isin(task.failed_by_every_run(snapshot))
            case "code":
                coded = coded_mentions(snapshot)
                return table.index.isin(
                    [case for code in values for case in coded.get(respelled(code, coded), [])]
                )
            case _:
                return table.index.isin(_judged(workspace, snapshot, task, name, values, *map(str, judges)))

    keep = np.ones(len(table), bool)
    for name, values in groups.items():
        if name not in RUN_STATEMENTS:
            keep &= np.asarray(passes(name, values), bool)
    return keep


def tagged_cases(workspace: Workspace, snapshot: Snapshot, run: str) -> dict[str, list[str]]:
    tagged: dict[str, list[str]] = {}
    for case, note in _notes(workspace, snapshot, run).items():
        for tag in note.tags:
            tagged.setdefault(tag, []).append(case)
    return tagged


def _judged(
    workspace: Workspace,
    snapshot: Snapshot,
    task: CaseTask,
    name: str,
    values: list[str],
    run: str,
    versus: str,
) -> list[str]:
    """Lists the cases that pass a filter which depends on a run, such as `tag` or `diagnosis`."""
    match name:
        case "tag":
            tagged = tagged_cases(workspace, snapshot, run)
            return [case for tag in values for case in tagged.get(tag, [])]
        case "note":
            return [case for case, note in _notes(workspace, snapshot, run).items() if note.text]
        case "note_text":
            return [
                case
                for case, note in _notes(workspace, snapshot, run).items()
                if any(wanted.casefold() in note.text.casefold() for wanted in values)
            ]
        case _:
            cases = task.paired(snapshot, run, versus) if name == "versus" else task.cases(snapshot, run)
            return list(cases.facets.index[cases.facets[name].isin(values)])


def _notes(workspace: Workspace, snapshot: Snapshot, run: str) -> dict[str, Note]:
    notes = workspace.notes.of_run(snapshot.runs.named(run).id)
    return {f"{dialogue_id}/{mention_id}": note for (dialogue_id, mention_id), note in notes.items()}
