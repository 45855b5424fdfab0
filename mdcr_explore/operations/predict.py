"""Asks a runner about the workspace's targets or dialogues, and saves its replies as a run."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from mdcr_explore import limits
from mdcr_explore.corpus.decisions import PUBLISHED
from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.operations.made_run import MadeRun
from mdcr_explore.operations.manage_runs import save_run, set_group
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.predict_options import PredictOptions
from mdcr_explore.operations.predict_result import AskingResult
from mdcr_explore.operations.predict_runs import added_to, box_run, links_run, sent_archive
from mdcr_explore.operations.predict_settings import (
    check_same_model,
    options_for_adding,
    prompt_for_adding,
    varied_settings,
)
from mdcr_explore.operations.predict_targets import chosen_dialogues, chosen_targets
from mdcr_explore.operations.predict_warnings import asking_warnings
from mdcr_explore.operations.questions import link_questions, questions_about
from mdcr_explore.operations.runners import runner_for
from mdcr_explore.progress import Progress, silent
from mdcr_explore.runs.boxes.warnings import answer_warnings
from mdcr_explore.runs.run import LINKS, Run
from mdcr_explore.runs.runners.asking import ask_all
from mdcr_explore.runs.runners.function import Function, name_of
from mdcr_explore.runs.runners.journal import Journal, JournalFile, tie_journals_to_id
from mdcr_explore.runs.runners.prompts import Prompt, load_prompt
from mdcr_explore.runs.runners.protocol import Question, Runner
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

__all__ = ["PredictOptions", "predict"]


def predict(
    workspace: Workspace, model: str | Function, options: PredictOptions, progress: Progress = silent
) -> MadeRun:
    """`model` is a function, a built-in's name, a name served at the endpoint, or a Hugging Face id or folder.

    Under a coder's gold, a run that has the name already is added to, unless it is to be replaced.
    """
    title = model if isinstance(model, str) else name_of(model)
    name = _default_name(title) if options.name is None else options.name
    name = workspace.runs.check_name(name, options.replace or options.gold is not None)
    options.check()
    snapshot = open_snapshot(workspace, progress, options.gold)
    if options.gold is not None:
        options = replace(options, gold=snapshot.coder or PUBLISHED)
    run_id = None if options.replace else workspace.runs.find(name)
    earlier = workspace.runs.load(run_id) if run_id else None
    settled = options_for_adding(earlier.info, options) if earlier else options
    runner = runner_for(model, settled, snapshot)
    warnings = options.check_against(title, runner.profile)
    if earlier:
        check_same_model(earlier.info, runner.profile)
    job = _Job(workspace, snapshot, title, name, runner, settled, progress, earlier)
    made = job.links() if runner.profile.task == LINKS else job.boxes()
    made.warnings[:0] = warnings
    return made


@dataclass(frozen=True, slots=True)
class _Job:
    workspace: Workspace
    snapshot: Snapshot
    model: str
    name: str
    runner: Runner
    options: PredictOptions
    progress: Progress
    earlier: Run[Any] | None
    """The existing run that the answers are added to, if any."""

    def links(self) -> MadeRun:
        options, profile = self.options, self.runner.profile
        dialogue_ids = chosen_dialogues(self.workspace, self.snapshot, options.filters)
        questions = _by_fingerprint(link_questions(self.snapshot, dialogue_ids[: options.limit]))
        journal = self._journal(None)
        with journal.held():
            result = self._ask(questions, journal)
            run = links_run(self.name, result, profile, options)
            save_run(self.workspace, run, options.replace)
            _discard_if_spent(journal, questions, result)
        warnings = asking_warnings(result, profile, options, is_adding=False)
        if len(run.answers) < (annotated := len(self.snapshot.corpus.annotated_ids)):
            warnings.append(
                f"Linked {len(run.answers)} of {annotated} annotated dialogues. The others count as empty."
            )
        return MadeRun(run, warnings)

    def boxes(self) -> MadeRun:
        options, profile, earlier = self.options, self.runner.profile, self.earlier
        prompt, journal = self._prompt_and_journal()
        targets = chosen_targets(self.workspace, self.snapshot, options.filters)
        if earlier:
            answered = {answer.key for answer in earlier.answers}
            targets = [(d, m) for d, m in targets if (d.id.lower(), m.id.lower()) not in answered]
        askable, warnings = questions_about(
            self.snapshot,
            targets,
            profile,
            prompt,
            labelled=options.labelled,
            context=options.context,
            may_be_none=earlier is not None,
        )
        if earlier and not askable:
            if options.group:
                set_group(self.workspace, earlier.info.id, options.group)
            return MadeRun(earlier, warnings, added=0)
        questions = _by_fingerprint(askable[: options.limit])

        with journal.held():
            result = self._ask(questions, journal)
            try:
                new = box_run(self.name, result, profile, prompt, options)
            except ConventionNeededError as error:
                journal.mark_awaiting_convention()
                said = str(error).replace("--boxes", "boxes=") if profile.is_function else str(error)
                error.args = (f"{said} The replies are kept, and will not be asked for again.",)
                raise
            if earlier:
                run, sent = added_to(self.workspace, earlier.info, new, result, profile, self.progress)
            else:
                run, sent = new, sent_archive(result, profile, self.progress)
            save_run(self.workspace, run, options.replace or earlier is not None, sent=sent)
            _discard_if_spent(journal, questions, result)

        warnings += asking_warnings(result, profile, options, is_adding=earlier is not None)
        warnings += answer_warnings(
            Run(run.info, new.answers), [question.name for question, _ in result.replied]
        )
        return MadeRun(run, warnings, added=len(new.answers) if earlier else None)

    def _ask(self, questions: dict[str, Question], journal: Journal) -> AskingResult:
        profile, reused, failures = self.runner.profile, len(questions.keys() & journal.replies.keys()), {}
        if reused < len(questions):
            # A function may rely on its caller's thread, as `torch.no_grad` and a debugger do.
            threads = 0 if profile.is_function and profile.concurrency == 1 else profile.concurrency
            with self.runner.connected() as ask:
                failures = ask_all(questions, ask, journal, threads, self.progress)
        replied = [(q, journal.replies[key]) for key, q in questions.items() if key in journal.replies]
        if not replied:
            what = "dialogue" if profile.task == LINKS else "target"
            raise MdcrError(f"{self.model} answered for no {what}: {next(iter(failures.values()))}")
        return AskingResult(
            replied, [(q, failures[key]) for key, q in questions.items() if key in failures], reused
        )

    def _prompt_and_journal(self) -> tuple[Prompt, Journal]:
        """Chooses the prompt and its journal.

        --boxes normally changes the prompt. If kept replies are only waiting for their convention to be named, it
        does not, so that they are reused.
        """
        options, profile = self.options, self.runner.profile
        if self.earlier:
            prompt = prompt_for_adding(self.earlier.info, options)
            return prompt, self._journal(prompt)
        conventions = (options.convention, None) if profile.is_slow else (None, None)
        named, unnamed = (
            load_prompt(options.prompt or "box", each, labelled=options.labelled) for each in conventions
        )
        if options.history and not (profile.is_function or named.has_dialogue):
            raise MdcrError(
                f"The template {options.prompt} has no {{dialogue}}, so --history would change nothing."
            )
        prompt = unnamed if self._journal(unnamed).awaits_convention() else named
        return prompt, self._journal(prompt)

    def _journal(self, prompt: Prompt | None) -> Journal:
        options, profile, root = self.options, self.runner.profile, self.workspace.root
        if not profile.is_slow:
            return Journal()
        if run_id := self.workspace.runs.find(self.name):
            tie_journals_to_id(root, self.name, run_id)
        resizing = options.budget if options.endpoint is None else None
        # A journal is named after the repr of these. Changing that of Prompt or PixelBudget would orphan it.
        settings: tuple[object, ...] = self.model, prompt, options.labelled, options.max_tokens, resizing
        if more := varied_settings(options) | (dict(profile.settings) if profile.is_function else {}):
            settings += (json.dumps(more, sort_keys=True),)
        return JournalFile(root, run_id or self.name, settings)


def _by_fingerprint(questions: list[Question]) -> dict[str, Question]:
    return {question.fingerprint(): question for question in questions}


def _discard_if_spent(journal: Journal, questions: dict[str, Question], result: AskingResult) -> None:
    if not result.failed and not journal.holds_more_than(questions):
        journal.discard()


def _default_name(model: str) -> str:
    last_part = re.split(r"[/\\]", model.rstrip("/\\"))[-1]
    return re.sub(r"[^\w.-]+", "-", last_part).strip("-._")[: limits.NAME_CHARACTERS]
