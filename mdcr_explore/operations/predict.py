"""Runs a model on the workspace's targets and saves its answers as a run."""

import re

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build import open_snapshot
from mdcr_explore.operations.importing import Imported
from mdcr_explore.operations.model_run import run_model
from mdcr_explore.operations.predict_options import PredictOptions
from mdcr_explore.operations.questions import targets_in
from mdcr_explore.progress import Progress, silent
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.model import Run, RunInfo
from mdcr_explore.runs.runners.builtin import random_answer, resolver_answer
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

__all__ = ["PredictOptions", "predict"]

_RESOLVER_SOURCE = "built in, and tuned on part of MDC-R, which flatters its score there"


def predict(
    workspace: Workspace, model: str, options: PredictOptions, progress: Progress = silent
) -> Imported:
    """`model` is `random`, `resolver`, a name served at the endpoint, or a Hugging Face id or folder."""
    name = _default_name(model) if options.name is None else options.name
    workspace.runs.check_name(name, options.replace)
    options.check()
    snapshot = open_snapshot(workspace)
    if options.endpoint is not None or model not in ("random", "resolver"):
        return run_model(workspace, snapshot, model, name, options, progress)
    if options.boxes or options.prompt != "box" or options.threshold is not None:
        raise MdcrError(f"{model} is built in, and takes no --boxes, --prompt or --threshold.")
    if model == "random":
        imported = _random_run(snapshot, name, options)
    else:
        imported = _resolver_run(snapshot, name, options, progress)
    workspace.runs.save(imported.run, options.replace)
    return imported


def _default_name(model: str) -> str:
    last_part = re.split(r"[/\\]", model.rstrip("/\\"))[-1]
    return re.sub(r"[^\w.-]+", "-", last_part).strip("-._")[: limits.NAME_CHARACTERS]


def _random_run(snapshot: Snapshot, name: str, options: PredictOptions) -> Imported:
    targets = targets_in(snapshot)[: options.limit]
    answers = [random_answer(dialogue.id, mention.id, options.seed) for dialogue, mention in targets]
    return Imported(
        Run(RunInfo(name, "xyxy", "built in: a random box", settings={"seed": options.seed}), answers), []
    )


def _resolver_run(snapshot: Snapshot, name: str, options: PredictOptions, progress: Progress) -> Imported:
    targets = targets_in(snapshot)
    seen = [(dialogue, mention) for dialogue, mention in targets if dialogue.pose_in(mention.frame)]
    if not seen:
        raise MdcrError("The resolver needs the game logs: build the corpus with --logs, or run fetch.")
    chosen, answers = seen[: options.limit], []
    for done, (dialogue, mention) in enumerate(chosen, 1):
        answers.append(resolver_answer(dialogue, mention, snapshot.views(dialogue.id)[mention.frame]))
        progress("Resolving", done, len(chosen))
    left_out = len(targets) - len(seen)
    warnings = [f"Left out {left_out} of {len(targets)} targets, which have no game log."] if left_out else []
    return Imported(Run(RunInfo(name, LABELS, _RESOLVER_SOURCE, uses_world_state=True), answers), warnings)
