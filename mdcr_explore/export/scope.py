"""What a table or figure of scores says about how they were made, since it is read far from the options."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from mdcr_explore.reports.scope import Scope
from mdcr_explore.runs.run import LINKS, RunInfo

WORLD_STATE_MARK = "†"
GOLD_MENTIONS_MARK = "‡"
WORLD_STATE_NOTE = f"{WORLD_STATE_MARK} uses the world state, so it is not comparable with a vision model."
GOLD_MENTIONS_NOTE = f"{GOLD_MENTIONS_MARK} was given the gold mentions, and had only to link them."

_LATEX_NOTE_WIDTH = 105


def marked(name: str, runs: Sequence[RunInfo]) -> str:
    world_state = f" {WORLD_STATE_MARK}" * any(info.uses_world_state for info in runs)
    return name + world_state + f" {GOLD_MENTIONS_MARK}" * any(info.gold_mentions for info in runs)


def scope_notes(scope: Scope) -> list[str]:
    """Nothing, for all of the published gold."""
    notes = []
    if scope.selection:
        what = (
            "Whole dialogues with a mention that passes" if scope.task == LINKS else "Only targets that pass"
        )
        notes.append(f"{what} the filter: {scope.selection.description}.")
    return notes + ([scope.snapshot.correction.note] if scope.snapshot.correction else [])


def run_notes(scope: Scope, runs: Iterable[str]) -> list[str]:
    """Thresholds, what the marks mean, and which runs were fitted on the corpus."""
    infos = [scope.runs[run] for run in dict.fromkeys(runs)]
    notes = [
        f"{info.name}: boxes with a confidence of at least {scope.threshold_of(info.name):g}."
        for info in infos
        if info.has_scores
    ]
    notes += [WORLD_STATE_NOTE] * any(info.uses_world_state for info in infos)
    notes += [GOLD_MENTIONS_NOTE] * any(info.gold_mentions for info in infos)
    return notes + [fitted_note(info.name) for info in infos if info.is_fitted]


def fitted_note(run: str) -> str:
    return f"{run} was fitted on MDC-R, which flatters its score there."


def in_lines(notes: Iterable[str]) -> list[str]:
    """LaTeX does not break the rows under a table, and a long one would run off the page."""
    return [line for note in notes for line in wrap(note, _LATEX_NOTE_WIDTH, break_on_hyphens=False)]
