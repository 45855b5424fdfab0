"""Turns a corpus's targets or dialogues into questions for a runner."""

from collections import Counter
from dataclasses import replace

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.targets import target_mentions
from mdcr_explore.runs.boxes.resolver import situation_of
from mdcr_explore.runs.links.conversation import conversation_of
from mdcr_explore.runs.runners.context import EVERYTHING, Context
from mdcr_explore.runs.runners.images import ModelImage
from mdcr_explore.runs.runners.prompts import Prompt
from mdcr_explore.runs.runners.protocol import Profile, Question
from mdcr_explore.store.snapshot import Snapshot


def link_questions(snapshot: Snapshot, dialogue_ids: list[str]) -> list[Question]:
    """Makes a question of each annotated dialogue, with the spans of its gold mentions."""
    dialogues = snapshot.corpus.dialogues(dialogue_ids)
    if not dialogues:
        raise MdcrError("No dialogue of this corpus is annotated, so there are no gold mentions to link.")
    return [Question(dialogue.id, conversation=conversation_of(dialogue)) for dialogue in dialogues]


def questions_for(
    snapshot: Snapshot,
    profile: Profile,
    prompt: Prompt,
    *,
    labelled: bool,
    dialogue_ids: list[str] | None = None,
) -> tuple[list[Question], list[str]]:
    """Makes a question of every target in the dialogues, by default in all of MDC-R."""
    targets = target_mentions(snapshot, dialogue_ids)
    return questions_about(snapshot, targets, profile, prompt, labelled=labelled)


def questions_about(
    snapshot: Snapshot,
    targets: list[tuple[Dialogue, Mention]],
    profile: Profile,
    prompt: Prompt,
    *,
    labelled: bool,
    context: Context = EVERYTHING,
    may_be_none: bool = False,
) -> tuple[list[Question], list[str]]:
    """Makes a question of each target, and warns of those left out because they lack what the runner needs.

    A target may come from the snapshot's gold or from the published gold.
    """
    views = {
        (t.dialogue_id, t.mention_id): t.view
        for t in snapshot.corpus.targets + snapshot.published.corpus.targets
    }
    images: dict[tuple[str, int], ModelImage] = {}
    questions: list[Question] = []
    left_out: Counter[tuple[str, str]] = Counter()
    for dialogue, mention in targets:
        question = Question(dialogue.id, mention.id, context.phrase(dialogue, mention))
        view = views[dialogue.id, mention.id]
        if not question.phrase and not context.has_actions:
            left_out["no words but actions", "Leave out --no-actions."] += 1
            continue
        if profile.uses_world_state:
            if view is None:
                left_out["no game log", "Build the corpus with --logs, or run fetch."] += 1
                continue
            question = replace(question, blocks=view.visible, situation=situation_of(dialogue, mention, view))
        if profile.is_function:
            question = replace(
                question, blocks=view.visible if view else {}, lines=tuple(context.lines(dialogue, mention))
            )
        if profile.sees_images:
            system, user = prompt.filled(dialogue, mention, context)
            question = replace(question, system=system, user=user)
        if profile.sees_images and context.has_image:
            # Gold boxes fit the Builder's view alone, so a drawing from the default camera will not do.
            screenshot = snapshot.screenshots.file(dialogue.id, mention.frame, labelled)
            if screenshot or view:
                image = ModelImage(dialogue, mention.frame, labelled, screenshot)
                question = replace(question, image=images.setdefault((dialogue.id, mention.frame), image))
            elif not profile.is_function:
                lacking = (
                    f"neither a {'labelled' if labelled else 'blank'} screenshot nor a game log to draw from"
                )
                left_out[lacking, "Build with --logs, or fetch the images."] += 1
                continue
        questions.append(question)

    if left_out and not questions and not may_be_none:
        raise MdcrError(" ".join(f"The targets have {lacking}. {advice}" for lacking, advice in left_out))
    return questions, [
        f"Left out {count} of {len(targets)} targets, which have {lacking}."
        for (lacking, _), count in left_out.items()
    ]
