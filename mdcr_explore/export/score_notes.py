"""Writes the notes under a table or figure of scores, whose reader cannot see the options that made it."""

from collections.abc import Iterable
from textwrap import wrap

from mdcr_explore.analysis.links import summary as links
from mdcr_explore.reports.entrants import Entrant
from mdcr_explore.reports.leaderboard import SUBSETS, count_targets
from mdcr_explore.reports.link_scores import scored_dialogues
from mdcr_explore.reports.run_details import differences_between
from mdcr_explore.reports.scope import Scope
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.snapshot import Snapshot

WORLD_STATE_MARK = "†"
GOLD_MENTIONS_MARK = "‡"
WORLD_STATE_NOTE = f"{WORLD_STATE_MARK} uses the world state, so it is not comparable with a vision model."
GOLD_MENTIONS_NOTE = f"{GOLD_MENTIONS_MARK} was given the gold mentions, and had only to link them."
GROUP_NOTE = (
    "A group has the mean ± sample standard deviation of its runs. Intervals and p-values take those runs as "
    "fixed: they allow for the choice of dialogues, and not for the variation between runs."
)

_LATEX_NOTE_WIDTH = 105


def marked(scope: Scope, entrant: Entrant) -> str:
    runs = [scope.runs[run] for run in entrant.runs]
    world_state = f" {WORLD_STATE_MARK}" * any(info.uses_world_state for info in runs)
    return entrant.name + world_state + f" {GOLD_MENTIONS_MARK}" * any(info.gold_mentions for info in runs)


def extent(scope: Scope) -> str:
    """Says how many targets or dialogues are scored."""
    if scope.task == LINKS:
        count = len(scored_dialogues(scope.snapshot, scope.dialogue_ids))
        return (
            f"{links.SUBSETS[scope.subset]} of {count:,} annotated dialogue{'s' * (count != 1)}, matched exactly. "
            f"Coreference is scored {'with' if scope.singletons else 'without'} singletons."
        )
    count = count_targets(scope.snapshot, scope.subset, scope.targets)
    return f"{subset_heading(scope)}{count:,} target{'s' * (count != 1)}."


def subset_heading(scope: Scope) -> str:
    return "" if scope.selection and scope.subset == "all" else f"{SUBSETS[scope.subset]}: "


def scope_notes(scope: Scope) -> list[str]:
    """Names the filter and the coder's gold, if either is in use."""
    notes = []
    if scope.selection:
        unit = "dialogues" if scope.task == LINKS else "targets"
        notes.append(f"Only the {unit} that pass the filter ({scope.selection.description}).")
    return notes + ([scope.snapshot.correction.note] if scope.snapshot.correction else [])


def run_notes(scope: Scope, runs: Iterable[str]) -> list[str]:
    """States the runs' thresholds, explains their marks, and names those that were fitted on the corpus."""
    infos = [scope.runs[run] for run in dict.fromkeys(runs)]
    notes = [
        f"{info.name}: boxes with a confidence of at least {scope.threshold_of(info.name):g}."
        for info in infos
        if info.has_scores
    ]
    notes += [WORLD_STATE_NOTE] * any(info.uses_world_state for info in infos)
    notes += [GOLD_MENTIONS_NOTE] * any(info.gold_mentions for info in infos)
    return notes + fitted_notes(scope.snapshot, [info.name for info in infos])


def mixed_group_notes(scope: Scope, entrants: Iterable[Entrant]) -> list[str]:
    """Warns if a group's runs differ in more than the seed, since readers take its deviation to be between seeds."""
    return [
        f"The runs of {entrant.name} were not asked alike. They differ in: {', '.join(differences)}."
        for entrant in entrants
        if (differences := differences_between([scope.runs[run] for run in entrant.runs]))
    ]


def in_lines(notes: Iterable[str], width: int = _LATEX_NOTE_WIDTH) -> list[str]:
    """Wraps the notes, because LaTeX does not break the rows under a table."""
    return [line for note in notes for line in wrap(note, width, break_on_hyphens=False)]


def fitted_notes(snapshot: Snapshot, runs: Iterable[str]) -> list[str]:
    return [
        f"{run} was fitted on MDC-R, which flatters its score there."
        for run in runs
        if snapshot.runs[run].is_fitted
    ]
