"""Checks the steps and the number of runs that an export is asked for."""

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import MdcrError
from mdcr_explore.scene import palette


def check_run_count(count: int) -> None:
    if count > palette.MOST_RUNS:
        raise MdcrError(f"A picture can show at most {palette.MOST_RUNS} runs, not {count}.")


def check_step(dialogue: Dialogue, step: int) -> None:
    steps = len(dialogue.spoken_lines)
    if not 0 <= step < steps:
        extent = f"its steps run from 0 to {steps - 1}" if steps else "nothing is said in it"
        raise MdcrError(f"Dialogue {dialogue.id} has no step {step}: {extent}.")
