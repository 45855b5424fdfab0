"""Asks a runner about the workspace's targets or dialogues, and saves its replies as a run."""

import json
import re
from collections import Counter
from typing import Any

from mdcr_explore import limits
from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.operations.importing import MadeRun
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.predict_options import PredictOptions
from mdcr_explore.operations.questions import link_questions, questions_for
from mdcr_explore.operations.runners import runner_for
from mdcr_explore.progress import Progress, silent
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.boxes.replies import answers_from
from mdcr_explore.runs.boxes.warnings import answer_warnings, listed
from mdcr_explore.runs.links.answer import CONVENTION
from mdcr_explore.runs.run import LINKS, Run, RunInfo
from mdcr_explore.runs.runners.asking import ask_all
from mdcr_explore.runs.runners.images import images_seen
from mdcr_explore.runs.runners.journal import Journal, JournalFile, tie_journals_to_id
from mdcr_explore.runs.runners.prompts import Prompt, load_prompt
from mdcr_explore.runs.runners.protocol import Profile, Question, Reply, Runner
from mdcr_explore.store.workspace import Workspace

__all__ = ["PredictOptions", "predict"]

_FLAGS_OF_LINKS = ("--name", "--limit", "--replace")


def predict(
    workspace: Workspace, model: str, options: PredictOptions, progress: Progress = silent
) -> MadeRun:
    """`model` is a built-in's name, a name served at the endpoint, or a Hugging Face id or folder."""
    name = _default_name(model) if options.name is None else options.name
    name = workspace.runs.check_name(name, options.replace)
    options.check()
    runner = runner_for(model, options)
    _refuse_unused_options(model, runner.profile, options)
    predict_task = _predict_links if runner.profile.task == LINKS else _predict_boxes
    return predict_task(workspace, model, name, runner, options, progress)


def _predict_links(
    workspace: Workspace, model: str, name: str, runner: Runner, options: PredictOptions, progress: Progress
) -> MadeRun:
    snapshot = open_snapshot(workspace, progress)
    questions = {question.fingerprint(): question for question in link_questions(snapshot, options.limit)}
    replied, _ = _ask(model, runner, questions, Journal(), progress)
    info = RunInfo(
        name,
        CONVENTION,
        runner.profile.source,
        settings=dict(runner.profile.settings),
        task=LINKS,
        gold_mentions=True,
    )
    run = Run(info, [reply.links for _, reply in replied if reply.links])
    save_run(workspace, run, options.replace)
    annotated = len(snapshot.corpus.annotated_ids)
    warning = f"Linked {len(run.answers)} of {annotated} annotated dialogues. The others count as empty."
    return MadeRun(run, [warning] if len(run.answers) < annotated else [])


def _predict_boxes(
    workspace: Workspace, model: str, name: str, runner: Runner, options: PredictOptions, progress: Progress
) -> MadeRun:
    profile = runner.profile
    prompt, journal = _prompt_and_journal(workspace, model, name, profile, options)
    snapshot = open_snapshot(workspace, progress)
    askable, warnings = questions_for(snapshot, profile, prompt, labelled=options.labelled)
    questions = {question.fingerprint(): question for question in askable[: options.limit]}

    with journal.held():
        reused = len(questions.keys() & journal.replies.keys())
        replied, failures = _ask(model, runner, questions, journal, progress)
        try:
            run = _run_from(name, replied, profile, prompt, options)
        except ConventionNeededError as error:
            journal.mark_awaiting_convention()
            error.args = (f"{error} The replies are kept, and will not be asked for again.",)
            raise
        save_run(workspace, run, options.replace)
        if not failures and not journal.holds_more_than(questions):
            journal.discard()

    if reused:
        warnings.append(
            f"Replies kept from an earlier attempt were reused ({reused}). "
            "If the model has changed since, delete the run and make it again."
        )
    warnings += _parameter_warnings(replied, profile)
    warnings += listed(
        f"Replies cut short at --max-tokens, which is {options.max_tokens}",
        [question.name for question, reply in replied if reply.is_cut_short],
    )
    warnings += listed(
        "Targets with no reply, which count as missing; the same command with --replace asks only these",
        [f"{question.name}: {failures[key]}" for key, question in questions.items() if key in failures],
    )
    return MadeRun(run, warnings + answer_warnings(run, [question.name for question, _ in replied]))


def _ask(
    model: str, runner: Runner, questions: dict[str, Question], journal: Journal, progress: Progress
) -> tuple[list[tuple[Question, Reply]], dict[str, str]]:
    """The replies, and by fingerprint why other questions got none."""
    failures = {}
    if questions.keys() - journal.replies.keys():
        with runner.connected() as ask:
            failures = ask_all(questions, ask, journal, runner.profile.concurrency, progress)
    replied = [(q, journal.replies[key]) for key, q in questions.items() if key in journal.replies]
    if not replied:
        raise MdcrError(f"{model} answered for no target: {next(iter(failures.values()))}")
    return replied, failures


def _default_name(model: str) -> str:
    last_part = re.split(r"[/\\]", model.rstrip("/\\"))[-1]
    return re.sub(r"[^\w.-]+", "-", last_part).strip("-._")[: limits.NAME_CHARACTERS]


def _refuse_unused_options(model: str, profile: Profile, options: PredictOptions) -> None:
    unused = [flag for flag in options.flags_given() if flag not in _FLAGS_OF_LINKS]
    if profile.task == LINKS and unused:
        raise MdcrError(
            f"{model} predicts links, and takes no {' or '.join(unused)}. Its options: {', '.join(_FLAGS_OF_LINKS)}."
        )
    if profile.convention and (
        options.convention not in (None, profile.convention) or options.prompt != "box"
    ):
        raise MdcrError(f"{model} answers in a form of its own, and takes no --boxes or --prompt.")
    if profile.threshold is None and options.threshold is not None:
        raise MdcrError(f"{model} gives no confidences, and takes no --threshold.")


def _prompt_and_journal(
    workspace: Workspace, model: str, name: str, profile: Profile, options: PredictOptions
) -> tuple[Prompt, Journal]:
    """--boxes shapes the prompt, unless it only says how to read the replies that are already here."""
    if not profile.is_slow:
        return load_prompt(options.prompt, None, labelled=options.labelled), Journal()
    if run_id := workspace.runs.find(name):
        tie_journals_to_id(workspace.root, name, run_id)

    def pair(convention: str | None) -> tuple[Prompt, JournalFile]:
        prompt = load_prompt(options.prompt, convention, labelled=options.labelled)
        resizing = options.budget if options.endpoint is None else None
        # Journals on users' disks are named after the text of these, and so of Prompt and PixelBudget.
        settings = model, prompt, options.labelled, options.max_tokens, resizing
        return prompt, JournalFile(workspace.root, run_id or name, settings)

    named, unnamed = pair(options.convention), pair(None)
    return unnamed if unnamed[1].awaits_convention() else named


def _run_from(
    name: str,
    replied: list[tuple[Question, Reply]],
    profile: Profile,
    prompt: Prompt,
    options: PredictOptions,
) -> Run[Answer]:
    asked_for = LABELS if prompt.asks_for_labels else options.convention
    convention, answers = answers_from(replied, profile, asked_for, options.budget)
    settings: dict[str, Any] = {}
    if profile.sees_images:
        settings |= {"labelled": options.labelled, "limit": options.limit}
    if not profile.convention:
        settings |= {"system_prompt": prompt.system, "user_prompt": prompt.user}
        settings |= {"answer_format": prompt.answer_format, "max_tokens": options.max_tokens}
    if profile.parameters:
        settings["sent"] = _parameters_sent(replied, profile)
    if convention == "qwen2.5-vl":
        settings |= {"min_pixels": options.min_pixels, "max_pixels": options.max_pixels}
    info = RunInfo(
        name,
        convention,
        profile.source,
        threshold=(profile.threshold or 0.0) if options.threshold is None else options.threshold,
        has_scores=any(answer.scores for answer in answers),
        uses_world_state=profile.uses_world_state,
        images=images_seen([question.image for question, _ in replied if question.image]),
        settings={**settings, **profile.settings},
    )
    return Run(info, answers)


def _parameters_sent(replied: list[tuple[Question, Reply]], profile: Profile) -> list[dict[str, Any]]:
    """Each set of parameters with the number of its replies. A run resumed on another server may have two."""
    counts = Counter(tuple((reply.parameters or profile.parameters).items()) for _, reply in replied)
    return [{"parameters": dict(parameters), "replies": count} for parameters, count in counts.items()]


def _parameter_warnings(replied: list[tuple[Question, Reply]], profile: Profile) -> list[str]:
    warnings = []
    for sent in _parameters_sent(replied, profile):
        if refused := [name for name in profile.parameters if name not in sent["parameters"]]:
            varies = " Another run may get other replies." if "temperature" in refused else ""
            warnings.append(
                f"The server refused {' and '.join(refused)}, so targets were asked with "
                f"{json.dumps(sent['parameters'])} ({sent['replies']:,}).{varies}"
            )
    return warnings
