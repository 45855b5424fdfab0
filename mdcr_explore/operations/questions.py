"""The targets or the dialogues of a corpus, as questions for a runner."""

from dataclasses import replace

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.boxes.resolver import situation_of
from mdcr_explore.runs.links.conversation import conversation_of
from mdcr_explore.runs.runners.images import ModelImage
from mdcr_explore.runs.runners.prompts import Prompt
from mdcr_explore.runs.runners.protocol import Profile, Question
from mdcr_explore.store.snapshot import Snapshot


def link_questions(snapshot: Snapshot, limit: int | None = None) -> list[Question]:
    """One for each annotated dialogue, with the spans of its gold mentions."""
    dialogues = snapshot.corpus.dialogues(snapshot.corpus.annotated_ids[:limit])
    if not dialogues:
        raise MdcrError("No dialogue of this corpus is annotated, so there are no gold mentions to link.")
    return [Question(dialogue.id, conversation=conversation_of(dialogue)) for dialogue in dialogues]


def target_mentions(
    snapshot: Snapshot, dialogue_ids: list[str] | None = None
) -> list[tuple[Dialogue, Mention]]:
    """In text order within each dialogue."""
    mentions = [
        (dialogue, mention)
        for dialogue in snapshot.corpus.dialogues(dialogue_ids or None)
        for mention in sorted(dialogue.targets, key=lambda mention: mention.positions[0])
    ]
    if not mentions:
        raise MdcrError("No mention in these dialogues has gold blocks, so there are no targets.")
    return mentions


def questions_for(
    snapshot: Snapshot,
    profile: Profile,
    prompt: Prompt,
    *,
    labelled: bool,
    dialogue_ids: list[str] | None = None,
) -> tuple[list[Question], list[str]]:
    """The questions, and a warning if some targets lack what the runner needs."""
    mentions = target_mentions(snapshot, dialogue_ids)
    views = {(t.dialogue_id, t.mention_id): t.view for t in snapshot.corpus.targets}
    questions = []
    for dialogue, mention in mentions:
        question = Question(dialogue.id, mention.id, mention.text)
        view = views[dialogue.id, mention.id]
        if profile.uses_world_state:
            if view is None:
                continue
            question = replace(question, blocks=view.visible, situation=situation_of(dialogue, mention, view))
        if profile.sees_images:
            # Gold boxes fit the Builder's view alone, so a drawing from the default camera will not do.
            screenshot = snapshot.screenshots.file(dialogue.id, mention.frame, labelled)
            if not (screenshot or view):
                continue
            system, user = prompt.filled(dialogue, mention)
            image = ModelImage(dialogue, mention.frame, labelled, screenshot)
            question = replace(question, system=system, user=user, image=image)
        questions.append(question)

    if profile.uses_world_state:
        lacking, advice = "no game log", "Build the corpus with --logs, or run fetch."
    else:
        lacking = f"neither a {'labelled' if labelled else 'blank'} screenshot nor a game log to draw from"
        advice = "Build with --logs, or fetch the images."
    if not questions:
        raise MdcrError(f"The targets have {lacking}. {advice}")
    left_out = len(mentions) - len(questions)
    warning = f"Left out {left_out} of {len(mentions)} targets, which have {lacking}."
    return questions, [warning] if left_out else []
