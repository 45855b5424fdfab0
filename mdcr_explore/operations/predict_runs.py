"""Makes a run of a model's replies, or adds them to the run that it made before."""

from dataclasses import replace
from typing import Any

from mdcr_explore.errors import ConflictError, FileError
from mdcr_explore.operations.predict_options import PredictOptions
from mdcr_explore.operations.predict_result import AskingResult
from mdcr_explore.operations.predict_settings import parameters_sent, settings_of
from mdcr_explore.progress import Progress
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.boxes.replies import answers_from
from mdcr_explore.runs.links.answer import CONVENTION, LinksAnswer
from mdcr_explore.runs.run import LINKS, Run, RunInfo
from mdcr_explore.runs.runners.images import ModelImage, images_seen
from mdcr_explore.runs.runners.prompts import Prompt
from mdcr_explore.runs.runners.protocol import Profile, Question, Reply
from mdcr_explore.store.sent_files import SentArchive, SentPrompt
from mdcr_explore.store.workspace import Workspace


def links_run(name: str, result: AskingResult, profile: Profile, options: PredictOptions) -> Run[LinksAnswer]:
    info = RunInfo(
        name,
        CONVENTION,
        profile.source,
        settings=settings_of(options, profile, None, CONVENTION, result.replies),
        task=LINKS,
        gold_mentions=not profile.is_function or result.has_used("mentions"),
        group=options.group,
    )
    return Run(info, [reply.links for reply in result.replies if reply.links])


def box_run(
    name: str, result: AskingResult, profile: Profile, prompt: Prompt, options: PredictOptions
) -> Run[Answer]:
    asked_for = LABELS if prompt.asks_for_labels else options.convention
    convention, answers = answers_from(result.replied, profile, asked_for, options.budget)
    # A label is scored with the box that the world state gives it.
    names_blocks = profile.is_function and any(answer.labels for answer in answers)
    info = RunInfo(
        name,
        convention,
        profile.source,
        threshold=(profile.threshold or 0.0) if options.threshold is None else options.threshold,
        has_scores=any(answer.scores for answer in answers),
        uses_world_state=profile.uses_world_state or result.has_used("blocks") or names_blocks,
        images=images_seen(
            [image for q, reply in result.replied if (image := _image_seen(profile, q, reply))]
        ),
        settings=settings_of(options, profile, prompt, convention, result.replies),
        group=options.group,
    )
    return Run(info, answers)


def sent_archive(
    result: AskingResult, profile: Profile, progress: Progress, earlier: SentArchive | None = None
) -> SentArchive | None:
    """Collects the prompts and images of all the questions, answered or not. None if the model is sent no prompt."""
    if not profile.sees_images:
        return None
    archive = earlier or SentArchive()
    asked = [*result.replied, *((question, None) for question, _ in result.failed)]
    has_to_draw = any(
        image and not image.is_encoded for image in (_image_seen(profile, *each) for each in asked)
    )
    for done, (question, reply) in enumerate(asked, 1):
        system, prompt = (
            ("", profile.query(question.phrase)) if profile.query else (question.system, question.user)
        )
        image = _image_seen(profile, question, reply)
        sent = SentPrompt(question.dialogue_id, question.mention_id, system, prompt)
        sent.image_source = image.kind if image else None
        archive.add(sent, image.png() if image else None)
        if has_to_draw:
            progress("Keeping the images", done, len(asked))
    return archive


def added_to(
    workspace: Workspace,
    earlier: RunInfo,
    more: Run[Any],
    result: AskingResult,
    profile: Profile,
    progress: Progress,
) -> tuple[Run[Any], SentArchive | None]:
    """Adds the new answers to the earlier run. That is read again, as it may have changed while the model ran."""
    run, new = workspace.runs.load(earlier.id), more.info
    info = run.info
    if (info.created, info.source, info.settings, info.sent_file) != (
        earlier.created,
        earlier.source,
        earlier.settings,
        earlier.sent_file,
    ):
        raise ConflictError(f"The run '{info.name}' was changed meanwhile, so nothing was added to it.")
    settings = info.settings | {"gold": new.settings["gold"]}
    if "limit" in settings:
        settings["limit"] = None
    if profile.parameters and "sent" in settings:
        settings["sent"] = parameters_sent(result.replies, profile, settings["sent"])
    kinds = {info.images, new.images} - {None}
    info = replace(
        info,
        convention=new.convention,
        has_scores=info.has_scores or new.has_scores,
        uses_world_state=info.uses_world_state or new.uses_world_state,
        images="both" if len(kinds) > 1 else info.images or new.images,
        settings=settings,
        group=new.group or info.group,
    )
    answers = {answer.key: answer for answer in run.answers}
    answers |= {answer.key: answer for answer in more.answers if answer.key not in answers}
    return Run(info, list(answers.values())), sent_archive(
        result, profile, progress, _sent_before(workspace, info)
    )


def _sent_before(workspace: Workspace, info: RunInfo) -> SentArchive | None:
    """Returns None if the archive cannot be read, so that the new answers are still saved."""
    try:
        return workspace.runs.sent.read(info) if info.sent_file else None
    except FileError:
        return None


def _image_seen(profile: Profile, question: Question, reply: Reply | None) -> ModelImage | None:
    return None if profile.is_function and reply and "image" not in reply.used else question.image
