"""Runs made to order, and text that must stay text."""

from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.run import Run, RunInfo

MARKUP = "=1+1 <img src=x onerror=\"window.broken=1\"> **b** [l](x) :red[c] $x$ 'q'"


def save_run(workspace, name, answer_for, **info):
    """`answer_for` gives a target's Answer fields, or None to leave its row out."""
    answers = [
        Answer(target.dialogue_id, target.mention_id, **{"status": "answered", **fields})
        for target in workspace.snapshot().corpus.targets
        if (fields := answer_for(target)) is not None
    ]
    workspace.runs.save(Run(RunInfo(name, "xyxy", "test", **info), answers), replace=True)
    return workspace.snapshot()


def perfect(target):
    return {"boxes": target.boxes}
