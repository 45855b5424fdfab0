"""The targets of a snapshot, as questions for a model."""

from mdcr_explore.corpus.model import Dialogue, Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.runners.prompts import Prompt
from mdcr_explore.runs.runners.questions import ModelImage, Question
from mdcr_explore.store.snapshot import Snapshot

Target = tuple[Dialogue, Mention]


def targets_in(snapshot: Snapshot, dialogue_ids: list[str] | None = None) -> list[Target]:
    """In text order within each dialogue."""
    dialogues = {d.id: d for d in map(snapshot.dialogue, dialogue_ids or snapshot.dialogue_ids)}
    targets = [
        (dialogue, mention)
        for dialogue in dialogues.values()
        for mention in sorted(dialogue.targets, key=lambda mention: mention.positions[0])
    ]
    if not targets:
        raise MdcrError("No mention in these dialogues has gold blocks, so there are no targets.")
    return targets


def questions_about(
    snapshot: Snapshot, targets: list[Target], prompt: Prompt, *, labelled: bool
) -> tuple[list[Question], list[str]]:
    """The questions, and a warning if targets are left out: gold boxes fit the Builder's view alone."""
    questions = []
    for dialogue, mention in targets:
        screenshot = snapshot.screenshot(dialogue.id, mention.frame, labelled)
        if screenshot or dialogue.pose_in(mention.frame):
            picture = ModelImage(dialogue, mention.frame, labelled, screenshot)
            system, user = prompt.filled(dialogue, mention)
            questions.append(Question(dialogue.id, mention.id, mention.text, system, user, picture))
    lacking = f"neither a {'labelled' if labelled else 'blank'} screenshot nor a game log to draw from"
    if not questions:
        raise MdcrError(f"The targets have {lacking}. Build with --logs, or fetch the images.")
    left_out = len(targets) - len(questions)
    return questions, [
        f"Left out {left_out} of {len(targets)} targets, which have {lacking}."
    ] if left_out else []
