"""Checks the filters on cases, which are written `name:value`, and expands the saved ones."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from mdcr_explore import limits
from mdcr_explore.analysis.filters import group_filters, respelled
from mdcr_explore.analysis.slicing import NOT_KNOWN, OUTCOMES
from mdcr_explore.errors import FileError, MdcrError, NotFoundError
from mdcr_explore.reports.case_discourse import NO_DISCOURSE, has_discourse
from mdcr_explore.reports.case_tasks import CaseTask
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

RUN_STATEMENTS = ("run", "versus_run")
"""These filters select nothing. They name the runs on which the filters in `ON_A_RUN` are judged."""
ON_A_RUN = ("diagnosis", "cause", "status", "versus", "tag", "note", "note_text")

CORRECT_FILTERS = ("diagnosis:correct", "cause:correct")
"""They are valid, but the pages neither offer nor title them as causes of error."""

OTHER_FILTERS = {
    "versus": "Against the second run",
    "every_run": "Every run",
    "tag": "Tag",
    "note": "Note",
    "note_text": "Note contains",
    "case": "Case",
    "text": "Phrase has",
    "code": "Code",
    "subset": "Subset",
    "saved": "Saved",
    "run": "Judged on",
    "versus_run": "Second run",
}
_OTHER_VALUES = {"versus": OUTCOMES, "every_run": ("fails",), "note": ("any",)}


def name_of(text: str) -> str:
    return text.partition(":")[0]


def checked_filters(
    workspace: Workspace,
    snapshot: Snapshot,
    task: CaseTask,
    filters: Iterable[str],
    runs: Sequence[str] = (),
) -> list[str]:
    """Checks and respells the filters. `runs` are those that the page or command shows, which some filters need."""
    checked = list(dict.fromkeys(checked_filter(workspace, snapshot, task, text) for text in filters))
    run, versus = judging_runs(checked, runs)
    for text in checked:
        if name_of(text) in ON_A_RUN and not run:
            raise MdcrError(f"The filter '{text[:80]}' depends on a run. Name it with the filter run:NAME.")
        if name_of(text) == "versus" and not versus:
            raise MdcrError(
                "A 'versus' filter needs a second run to compare with, which the filter versus_run:NAME can name."
            )
    return checked


def checked_filter(workspace: Workspace, snapshot: Snapshot, task: CaseTask, text: str) -> str:
    """Respells one filter, or raises an error that says why it is invalid.

    A valid value is accepted even if no case has it.
    """
    name, _, value = text.partition(":")
    if name not in (names := [*task.facets, *OTHER_FILTERS]):
        raise MdcrError(f"There is no filter '{name[:40]}'. Filters: {', '.join(names)}.")
    if not value.strip():
        raise MdcrError(f"The filter '{name}' needs a value, as in {name}:VALUE.")
    if len(value) > limits.PATTERN_CHARACTERS:
        raise MdcrError(f"A filter's value can have at most {limits.PATTERN_CHARACTERS} characters.")
    if name == "discourse" and not has_discourse(snapshot):
        raise MdcrError(f"The filter 'discourse' cannot be used. {NO_DISCOURSE}")
    if name == "dialogue":
        value = snapshot.corpus.dialogue_id(value)
    elif name in RUN_STATEMENTS:
        value = snapshot.runs.of_task(task.name).named(value).name
    elif name == "saved":
        expand_saved(workspace, snapshot, task, value := respelled(value.strip(), saved_names(workspace)))
    else:
        value = _checked_value(snapshot, task, name, value)
    return f"{name}:{value}"


def _checked_value(snapshot: Snapshot, task: CaseTask, name: str, value: str) -> str:
    allowed: Sequence[str] = tuple(task.subsets) if name == "subset" else _OTHER_VALUES.get(name, ())
    present: Sequence[str] = ()
    if facet := task.facets.get(name):
        if value in (usual := facet.bins.names if facet.bins else facet.values):
            return value
        present = task.known_values(snapshot, name)
        if usual:
            allowed = tuple(dict.fromkeys([*usual, *present, NOT_KNOWN]))
    value = respelled(value, {*allowed, *present})
    if allowed and value not in allowed:
        raise MdcrError(f"The filter '{name}' has no value '{value[:40]}'. Values: {', '.join(allowed)}.")
    return value


def judging_runs(filters: Sequence[str], runs: Sequence[str] = ()) -> tuple[str | None, str | None]:
    """Returns the run and the second run that filters are judged on.

    `run:` and `versus_run:` name them, and `runs` is the fallback.
    """
    groups = group_filters(filters)
    for name in RUN_STATEMENTS:
        if len(set(groups.get(name, []))) > 1:
            raise MdcrError(f"The filter '{name}' can name only one run, not {' and '.join(groups[name])}.")
    run = next(iter(groups.get("run", runs)), None)
    others = [other for other in runs if other != run] or runs[1:]
    return run, next(iter(groups.get("versus_run", others)), None)


def with_runs_stated(filters: Sequence[str], runs: Sequence[str] = ()) -> list[str]:
    """Adds `run:` and `versus_run:` where the filters need them, so that they mean the same anywhere."""
    run, versus = judging_runs(filters, runs)
    names = set(map(name_of, filters))
    return [
        *(text for text in filters if name_of(text) not in RUN_STATEMENTS),
        *[f"run:{run}"] * bool(run and names.intersection(ON_A_RUN)),
        *[f"versus_run:{versus}"] * bool(versus and "versus" in names),
    ]


def saved_names(workspace: Workspace) -> list[str]:
    """Lists the saved filters' names, or none if they cannot be read, so that cases can still be studied."""
    with suppress(FileError):
        return list(workspace.saved_filters.all())
    return []


def expand_saved(workspace: Workspace, snapshot: Snapshot, task: CaseTask, name: str) -> list[str]:
    """Returns the filters that `saved:NAME` stands for, with the current names of their runs."""
    stored = workspace.saved_filters.named(name)
    try:
        filters = [_with_run_name(workspace, snapshot, text) for text in stored]
        return checked_filters(workspace, snapshot, task, filters)
    except MdcrError as error:
        raise MdcrError(f"The saved filter '{name}' cannot be used for {task.name}. {error}") from error


def _with_run_name(workspace: Workspace, snapshot: Snapshot, text: str) -> str:
    name, _, run_id = text.partition(":")
    if name not in RUN_STATEMENTS:
        return text
    if info := snapshot.runs.with_id(run_id):
        return f"{name}:{info.name}"
    raise NotFoundError(f"Its run '{workspace.run_names.all().get(run_id, run_id)}' has been deleted.")
