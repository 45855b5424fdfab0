"""Saves the blocks that an audience pointed at in a quiz as a run."""

from collections.abc import Sequence
from dataclasses import dataclass

from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.targets import answerable_mentions
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.run import Run, RunInfo
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Pointed:
    dialogue: str
    mention: str
    labels: list[str]


def save_answers(
    workspace: Workspace, name: str, pointed: Sequence[Pointed], replace: bool = False
) -> Run[Answer]:
    """If a target is given twice, its last answer counts."""
    name = workspace.runs.check_name(name, replace=True)
    if workspace.runs.find(name) and not replace:
        raise MdcrError(f"There is already a run named '{name}'. Choose another name, or tick Replace.")
    snapshot = open_snapshot(workspace)
    answerable = set(answerable_mentions(snapshot))
    answers = {
        answer.key: answer
        for answer in (_answer(snapshot, answerable, each) for each in pointed if each.labels)
    }
    if not answers:
        raise MdcrError("There is nothing to save: no block has been pointed at.")
    run = Run(RunInfo(name, LABELS, "an audience, pointing at blocks in the quiz"), list(answers.values()))
    save_run(workspace, run, replace)
    return run


def _answer(snapshot: Snapshot, answerable: set[tuple[str, str]], pointed: Pointed) -> Answer:
    dialogue = snapshot.corpus.dialogue(pointed.dialogue)
    mention = dialogue.mention(pointed.mention)
    if (dialogue.id, mention.id) not in answerable:
        raise MdcrError(f"{mention.id} of {dialogue.id} has no gold blocks, so it cannot be answered.")
    labels = list(dict.fromkeys(pointed.labels))
    standing = {block.label for block in dialogue.blocks_in(mention.frame)}
    if unknown := [label for label in labels if label not in standing]:
        raise MdcrError(f"No block '{unknown[0][:20]}' stands at {mention.id} of {dialogue.id}.")
    return Answer(dialogue.id, mention.id, "answered", labels=labels, output=", ".join(labels))
