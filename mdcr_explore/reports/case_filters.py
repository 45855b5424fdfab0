"""The filters on cases, each written `name:value`."""

from mdcr_explore.analysis.boxes import slices
from mdcr_explore.analysis.spelling import respelled
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.cases import all_cases, failed_by_every_run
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
_OTHER_VALUES = {"versus": slices.OUTCOMES, "every_run": ("fails",), "note": ("any",)}


def checked_filter(snapshot: Snapshot, run: str, comparing: bool, text: str) -> str:
    """The filter as the cases spell it. A value that this run merely lacks passes."""
    name, _, value = text.partition(":")
    if name not in (names := [*slices.FACETS, *_OTHER_TITLES]):
        raise MdcrError(f"There is no filter '{name[:40]}'. Filters: {', '.join(names)}.")
    if name == "dialogue":
        return f"dialogue:{snapshot.corpus.dialogue_id(value)}"
    if name == "versus" and not comparing:
        raise MdcrError("A 'versus' filter needs a second run to compare with.")
    allowed: tuple[str, ...] = _OTHER_VALUES.get(name, ())
    if (facet := slices.FACETS.get(name)) and (usual := facet.bins.names if facet.bins else facet.values):
        present = all_cases(snapshot, run).facets[name].cat.categories
        allowed = tuple(dict.fromkeys([*usual, *present, slices.NOT_KNOWN]))
    if name in slices.FACETS:
        value = respelled(value, {*allowed, *all_cases(snapshot, run).facets[name].cat.categories})
    elif allowed:
        value = respelled(value, allowed)
    if allowed and value not in allowed:
        raise MdcrError(f"The filter '{name}' has no value '{value[:40]}'. Values: {', '.join(allowed)}.")
    return f"{name}:{value}" if value else text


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


def cases_matching(snapshot: Snapshot, notes: dict[str, Note], facet: str, values: list[str]) -> list[str]:
    """For the filters that are no facet of `Cases`."""
    match facet:
        case "case":
            return values
        case "every_run":
            return failed_by_every_run(snapshot)
        case "note":
            return [case for case, note in notes.items() if note.text]
        case _:
            return [case for case, note in notes.items() if not set(note.tags).isdisjoint(values)]
