"""A run of a served or local model: resumed from its journal, and saved once every target was tried."""

from dataclasses import dataclass
from functools import partial

from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.operations.importing import Imported
from mdcr_explore.operations.predict_options import PredictOptions
from mdcr_explore.operations.questions import questions_about, targets_in
from mdcr_explore.progress import Progress
from mdcr_explore.runs.boxes.answers import answer_to, detect_convention
from mdcr_explore.runs.boxes.claims import Claim
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.boxes.outputs import read_output
from mdcr_explore.runs.boxes.warnings import answer_warnings, listed
from mdcr_explore.runs.model import Run, RunInfo
from mdcr_explore.runs.runners.asking import ask_all
from mdcr_explore.runs.runners.endpoint import Endpoint
from mdcr_explore.runs.runners.huggingface import DETECTOR_THRESHOLD, LocalModel, read_detections
from mdcr_explore.runs.runners.journal import Journal
from mdcr_explore.runs.runners.prompts import Prompt, load_prompt
from mdcr_explore.runs.runners.questions import Question, images_seen
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


@dataclass(frozen=True, slots=True)
class _Plan:
    model: str
    name: str
    options: PredictOptions
    prompt: Prompt
    journal: Journal
    runner: Endpoint | LocalModel

    @property
    def detects(self) -> bool:
        return isinstance(self.runner, LocalModel) and self.runner.is_detector


def run_model(
    workspace: Workspace,
    snapshot: Snapshot,
    model: str,
    name: str,
    options: PredictOptions,
    progress: Progress,
) -> Imported:
    prompt, journal = _prompt_and_journal(workspace, model, name, options)
    askable, warnings = questions_about(snapshot, targets_in(snapshot), prompt, labelled=options.labelled)
    questions = {question.fingerprint(): question for question in askable[: options.limit]}
    plan = _Plan(model, name, options, prompt, journal, _runner(model, options))
    if plan.detects and (options.convention not in (None, "xyxy") or options.prompt != "box"):
        raise MdcrError(
            f"{model} is a detector: it is given the mention alone, and takes no --boxes or --prompt."
        )
    with journal.held():
        reused = len(questions.keys() & journal.replies.keys())
        failures = _ask(plan, questions, progress)
        replied = [(q, journal.replies[key]) for key, q in questions.items() if key in journal.replies]
        if not replied:
            raise MdcrError(f"{model} answered for no target: {next(iter(failures.values()))}")
        run = _run_from(plan, replied)
        workspace.runs.save(run, options.replace)
        if not failures and not journal.holds_more_than(questions):
            journal.discard()
    if reused:
        warnings.append(
            f"Replies kept from an earlier attempt were reused ({reused}). "
            "If the model has changed since, delete the run and make it again."
        )
    if isinstance(plan.runner, Endpoint):
        warnings += listed(
            f"Replies cut short at --max-tokens, which is {options.max_tokens}",
            [q.name for q in plan.runner.cut_short],
        )
    warnings += listed(
        "Targets with no reply, which count as missing; the same command with --replace asks only these",
        [f"{q.name}: {failures[key]}" for key, q in questions.items() if key in failures],
    )
    return Imported(run, warnings + answer_warnings(run, [q.name for q, _ in replied]))


def _prompt_and_journal(
    workspace: Workspace, model: str, name: str, options: PredictOptions
) -> tuple[Prompt, Journal]:
    """--boxes shapes the prompt, unless it only says how to read the replies that are already here."""

    def pair(convention: str | None) -> tuple[Prompt, Journal]:
        prompt = load_prompt(options.prompt, convention, labelled=options.labelled)
        resizing = options.budget if options.endpoint is None else None
        settings = model, prompt, options.labelled, options.max_tokens, resizing
        return prompt, Journal(workspace.root, name, settings)

    named, unnamed = pair(options.convention), pair(None)
    return unnamed if unnamed[1].awaits_convention() else named


def _runner(model: str, options: PredictOptions) -> Endpoint | LocalModel:
    if options.endpoint is None:
        return LocalModel(model, device=options.device, max_tokens=options.max_tokens, budget=options.budget)
    return Endpoint(
        options.endpoint,
        model,
        max_tokens=options.max_tokens,
        retries=options.retries,
        timeout=options.timeout,
    )


def _ask(plan: _Plan, questions: dict[str, Question], progress: Progress) -> dict[str, str]:
    if questions.keys() <= plan.journal.replies.keys():
        return {}
    concurrency = plan.options.concurrency if isinstance(plan.runner, Endpoint) else 1
    with plan.runner.connected() as ask:
        return ask_all(questions, ask, plan.journal, concurrency, progress)


def _run_from(plan: _Plan, replied: list[tuple[Question, str]]) -> Run:
    options = plan.options
    convention = "xyxy" if plan.detects else LABELS if plan.prompt.asks_for_labels else options.convention
    read = read_detections if plan.detects else partial(read_output, as_labels=convention == LABELS)
    claims = [Claim(q.dialogue_id, q.mention_id, read(reply), reply) for q, reply in replied]
    try:
        convention = convention or detect_convention(plan.model, claims)
    except ConventionNeededError as error:
        plan.journal.mark_awaiting_convention()
        source = f"{plan.model} (its replies are kept, and will not be asked for again)"
        raise ConventionNeededError(source, error.candidates) from error
    answers = [answer_to(claim, convention, options.budget) for claim in claims]
    usual_threshold = DETECTOR_THRESHOLD if plan.detects else 0.0
    info = RunInfo(
        plan.name,
        convention,
        plan.model,
        threshold=usual_threshold if options.threshold is None else options.threshold,
        has_scores=any(answer.scores for answer in answers),
        images=images_seen([question for question, _ in replied]),
        settings={"labelled": options.labelled, "limit": options.limit},
    )
    if not plan.detects:
        prompt = plan.prompt
        info.settings |= {"system_prompt": prompt.system, "user_prompt": prompt.user}
        info.settings |= {"answer_format": prompt.answer_format, "max_tokens": options.max_tokens}
    if convention == "qwen2.5-vl":
        info.settings |= {"min_pixels": options.min_pixels, "max_pixels": options.max_pixels}
    if isinstance(plan.runner, Endpoint):
        info.settings["endpoint"] = plan.runner.address
    return Run(info, answers)
