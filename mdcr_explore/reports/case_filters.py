"""The filters on cases, each written `name:value`."""

from collections.abc import Iterable
from contextlib import suppress

from mdcr_explore.analysis.slicing import NOT_KNOWN, OUTCOMES
from mdcr_explore.analysis.spelling import respelled
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_tasks import BOX_CASES, LINK_CASES, task_of
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

_OTHER_TITLES = {
    "versus": "Against the second run",
    "every_run": "Every run",
    "tag": "Tag",
    "note": "Note",
    "case": "Case",
}
_TITLES = _OTHER_TITLES | {
    name: facet.title for task in (BOX_CASES, LINK_CASES) for name, facet in task.facets.items()
}
_OTHER_VALUES = {"versus": OUTCOMES, "every_run": ("fails",), "note": ("any",)}


def checked_filter(snapshot: Snapshot, run: str, comparing: bool, text: str) -> str:
    """The filter as the cases spell it. A value that this run merely lacks passes."""
    name, _, value = text.partition(":")
    task = task_of(snapshot, run)
    if name not in (names := [*task.facets, *_OTHER_TITLES]):
        raise MdcrError(f"There is no filter '{name[:40]}'. Filters: {', '.join(names)}.")
    if name == "dialogue":
        return f"dialogue:{snapshot.corpus.dialogue_id(value)}"
    if name == "versus" and not comparing:
        raise MdcrError("A 'versus' filter needs a second run to compare with.")
    allowed: tuple[str, ...] = _OTHER_VALUES.get(name, ())
    if facet := task.facets.get(name):
        present = task.cases(snapshot, run).facets[name].cat.categories
        if usual := facet.bins.names if facet.bins else facet.values:
            allowed = tuple(dict.fromkeys([*usual, *present, NOT_KNOWN]))
        value = respelled(value, {*allowed, *present})
    elif allowed:
        value = respelled(value, allowed)
    if allowed and value not in allowed:
        raise MdcrError(f"The filter '{name}' has no value '{value[:40]}'. Values: {', '.join(allowed)}.")
    return f"{name}:{value}" if value else text


def filters_that_apply(snapshot: Snapshot, run: str, filters: Iterable[str]) -> list[str]:
    """Of the filters on a run of the other task, those that this run can take over."""
    kept = []
    for text in filters:
        with suppress(MdcrError):
            kept.append(checked_filter(snapshot, run, comparing=False, text=text))
    return [text for text in kept if not text.startswith("case:")]


def filter_options(workspace: Workspace, snapshot: Snapshot, run: str, comparing: bool) -> list[str]:
    task = task_of(snapshot, run)
    facets = task.cases(snapshot, run).facets
    options = [
        f"{name}:{value}"
        for name in task.facets
        if name != "dialogue"
        for value in facets[name].cat.categories
    ]
    options += [f"versus:{outcome}" for outcome in OUTCOMES if comparing]
    options += ["every_run:fails", "note:any", *(f"tag:{tag}" for tag in workspace.notes.all_tags())]
    return options + [f"dialogue:{value}" for value in facets["dialogue"].cat.categories]


def filter_title(text: str) -> str | None:
    """None for a text that names no facet."""
    name, _, value = text.partition(":")
    title = _TITLES.get(name)
    return (
        f"{title}: {value.replace('_', ' ') if name in ('diagnosis', 'cause', 'act') else value}"
        if title and value
        else None
    )


def cases_matching(
    snapshot: Snapshot, run: str, notes: dict[str, Note], facet: str, values: list[str]
) -> list[str]:
    """For the filters that are no facet of `Cases`."""
    match facet:
        case "case":
            return values
        case "every_run":
            return task_of(snapshot, run).failed_by_every_run(snapshot)
        case "note":
            return [case for case, note in notes.items() if note.text]
        case _:
            return [case for case, note in notes.items() if not set(note.tags).isdisjoint(values)]
