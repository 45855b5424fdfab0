"""A run's cases, filtered and ordered as the Errors page's URL says."""

from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import parse_qs

import numpy as np
import pandas as pd

from mdcr_explore.analysis.boxes import slices
from mdcr_explore.corpus.box import Box
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.leaderboard import SUBSETS
from mdcr_explore.store.notes import Note
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

ORDERS = {"worst": "Worst first", "best": "Best first"}
_OTHER_TITLES = {
    "versus": "Against the second run",
    "every_run": "Every run",
    "tag": "Tag",
    "note": "Note",
    "case": "Case",
}
_OTHER_VALUES = {"versus": slices.OUTCOMES, "every_run": ("fails",), "note": ("any",)}

RunBoxes = tuple[str, list[Box], float]


@dataclass(frozen=True, slots=True)
class CaseQuery:
    run: str
    versus: str | None = None
    subset: str = "all"
    order: str = "worst"
    filters: tuple[str, ...] = ()
    """`facet:value` texts."""
    note_text: str = ""


class Cases(NamedTuple):
    """Rows of the two frames go together."""

    table: pd.DataFrame
    facets: pd.DataFrame


def default_run(snapshot: Snapshot) -> str:
    """The user's newest run, else the most telling baseline."""
    return max(reversed(snapshot.runs.values()), key=lambda info: info.created).name


def parse_query(snapshot: Snapshot, query: str) -> CaseQuery:
    parameters = parse_qs(query)
    last = {name: values[-1] for name, values in parameters.items()}
    return CaseQuery(
        run=last.get("run") or default_run(snapshot),
        versus=last.get("versus"),
        subset=last.get("subset", "all"),
        order=last.get("order", "worst"),
        filters=tuple(parameters.get("filter", [])),
        note_text=last.get("note", ""),
    )


def case_list(workspace: Workspace, snapshot: Snapshot, query: str) -> list[tuple[str, str]]:
    table = select_cases(workspace, snapshot, parse_query(snapshot, query)).table
    return list(zip(table["dialogue_id"], table["mention_id"], strict=True))


def all_cases(snapshot: Snapshot, run: str) -> Cases:
    """Worst first. Among equal IoUs, the farthest from gold leads, and those with no box to look at come last."""

    def load() -> Cases:
        snapshot.load_runs([run])
        table = snapshot.dataframe(QUERIES["cases"], {"run": run})
        table = table.sort_values(["iou", "miss_distance"], ascending=[True, False], kind="stable")
        table.index = pd.Index(
            table["dialogue_id"].astype(str) + "/" + table["mention_id"].astype(str), name="case"
        )
        return Cases(table, slices.facet_values(table))

    return snapshot.remember(("cases", run), load)


def checked_filter(snapshot: Snapshot, run: str, comparing: bool, text: str) -> str:
    """The filter as the cases spell it. A value that this run merely lacks passes."""
    name, _, value = text.partition(":")
    if name not in (names := [*slices.FACETS, *_OTHER_TITLES]):
        raise MdcrError(f"There is no filter '{name[:40]}'. Filters: {', '.join(names)}.")
    if name == "dialogue":
        return f"dialogue:{snapshot.dialogue_id(value)}"
    if name == "versus" and not comparing:
        raise MdcrError("A 'versus' filter needs a second run to compare with.")
    allowed: tuple[str, ...] = _OTHER_VALUES.get(name, ())
    if (facet := slices.FACETS.get(name)) and (usual := facet.bins.names if facet.bins else facet.values):
        present = all_cases(snapshot, run).facets[name].cat.categories
        allowed = tuple(dict.fromkeys([*usual, *present, slices.NOT_KNOWN]))
    if allowed and value not in allowed:
        raise MdcrError(f"The filter '{name}' has no value '{value[:40]}'. Values: {', '.join(allowed)}.")
    return text


def select_cases(workspace: Workspace, snapshot: Snapshot, query: CaseQuery) -> Cases:
    for what, value, allowed in (("subset", query.subset, SUBSETS), ("order", query.order, ORDERS)):
        if value not in allowed:
            raise MdcrError(f"There is no {what} '{value[:40]}'. Use one of: {', '.join(allowed)}.")
    table, facets = all_cases(snapshot, query.run)
    if query.versus:
        other = all_cases(snapshot, query.versus).table["iou"].reindex(table.index)
        table = table.assign(versus_iou=other)
        facets = facets.assign(versus=slices.outcomes_of(table["iou"], other))
    notes = {
        f"{dialogue}/{mention}": note
        for (dialogue, mention), note in workspace.notes.of_run(query.run).items()
    }
    keep = table["in_paper_subset"].to_numpy(bool) | (query.subset == "all")
    filters = [checked_filter(snapshot, query.run, bool(query.versus), text) for text in query.filters]
    for name, values in slices.group_filters(filters).items():
        if name in facets:
            keep &= facets[name].isin(values).to_numpy()
        else:
            keep &= table.index.isin(_cases_matching(snapshot, notes, name, values))
    if wanted := query.note_text.casefold():
        keep &= table.index.isin([case for case, note in notes.items() if wanted in note.text.casefold()])
    rows = np.flatnonzero(keep)[:: -1 if query.order == "best" else 1]
    return Cases(table.iloc[rows], facets.iloc[rows])


def with_notes(workspace: Workspace, run: str, table: pd.DataFrame) -> pd.DataFrame:
    notes = workspace.notes.of_run(run)
    found = [notes.get(key) for key in zip(table["dialogue_id"], table["mention_id"], strict=True)]
    tags = ["; ".join(note.tags) if note else "" for note in found]
    table = table.assign(tags=tags, note=[note.text if note else "" for note in found])
    first = ["run", "dialogue_id", "mention_id", "text", "iou", "diagnosis", "explanation", "tags", "note"]
    return table[first + [column for column in table if column not in first]].reset_index(drop=True)


def noted_cases(workspace: Workspace, snapshot: Snapshot) -> pd.DataFrame:
    """Every note, with its case where the run and the target are still there."""
    rows = [(n.run, n.dialogue_id, n.mention_id, "; ".join(n.tags), n.text) for n in workspace.notes.all()]
    notes = pd.DataFrame(rows, columns=["run", "dialogue_id", "mention_id", "tags", "note"])
    columns = ["run", "dialogue_id", "mention_id", "text", "iou", "diagnosis", "explanation"]
    known = [all_cases(snapshot, run).table[columns] for run in set(notes["run"]) if run in snapshot.runs]
    return (
        notes.merge(pd.concat(known), how="left") if known else notes.reindex(columns=[*notes, *columns[3:]])
    )


def filter_options(workspace: Workspace, snapshot: Snapshot, run: str, comparing: bool) -> list[str]:
    facets = all_cases(snapshot, run).facets
    options = [
        f"{name}:{value}"
        for name in slices.FACETS
        if name != "dialogue"
        for value in facets[name].cat.categories
    ]
    options += [f"versus:{outcome}" for outcome in slices.OUTCOMES if comparing]
    options += ["every_run:fails", "note:any", *(f"tag:{tag}" for tag in workspace.notes.all_tags())]
    return options + [f"dialogue:{value}" for value in facets["dialogue"].cat.categories]


def filter_title(text: str) -> str | None:
    """None for a text that names no facet."""
    name, _, value = text.partition(":")
    title = slices.FACETS[name].title if name in slices.FACETS else _OTHER_TITLES.get(name)
    return (
        f"{title}: {value.replace('_', ' ') if name in ('diagnosis', 'act') else value}"
        if title and value
        else None
    )


def failed_by_every_run(snapshot: Snapshot) -> list[str]:
    def load() -> list[str]:
        snapshot.load_runs()
        return [case for (case,) in snapshot.rows(QUERIES["failed_by_every_run"])]

    return snapshot.remember("failed_by_every_run", load)


def predicted_boxes(snapshot: Snapshot, runs: list[str], table: pd.DataFrame) -> list[list[RunBoxes]]:
    """For each of some cases, each run's boxes and IoU."""
    if table.empty:
        return []
    rows = snapshot.rows(QUERIES["case_boxes"], {"runs": runs, "dialogues": list(set(table["dialogue_id"]))})
    found = {(dialogue, mention, run): (boxes, iou) for dialogue, mention, run, boxes, iou in rows}
    return [
        [(run, [Box(*box) for box in found[*key, run][0]], found[*key, run][1]) for run in runs]
        for key in zip(table["dialogue_id"], table["mention_id"], strict=True)
    ]


def _cases_matching(snapshot: Snapshot, notes: dict[str, Note], facet: str, values: list[str]) -> list[str]:
    match facet:
        case "case":
            return values
        case "every_run":
            return failed_by_every_run(snapshot)
        case "note":
            return [case for case, note in notes.items() if note.text]
        case _:
            return [case for case, note in notes.items() if not set(note.tags).isdisjoint(values)]
